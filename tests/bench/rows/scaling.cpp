#include "../heap.h"
#include "../inputs.h"
#include "../report.h"
#include "rows.h"
#include "support/world.h"

#include <b2cut/drawing.h>
#include <b2cut/trace.h>

namespace b2cut::test
{
namespace
{

constexpr int baseCorners = 1000;

/// Makes a contender of one call, for an input that is `scale` times the base size.
using Sized = Contender (*)(Random& random, int scale);

Contender Once(std::function<void()> prepare, std::function<void()> call)
{
	return {"", 1, std::move(prepare), [call = std::move(call)](std::size_t /*index*/) { call(); }};
}

struct IslandBody
{
	IslandBody(Random& random, int scale) : outline(Island(random, scale * baseCorners))
	{
	}

	void Empty()
	{
		world.Step();
		Destroy(body);
		body = world.AddBody();
	}

	void Fill() const
	{
		Require(AddFixtures(body, outline, MakeFixtureDef()));
	}

	Outline outline;
	World world;
	BodyId body = world.AddBody();
};

Contender Filling(Random& random, int scale)
{
	const auto island = std::make_shared<IslandBody>(random, scale);
	return Once([island] { island->Empty(); }, [island] { island->Fill(); });
}

Contender Meshing(Random& random, int scale)
{
	const auto island = std::make_shared<IslandBody>(random, scale);
	island->Fill();
	const double reach = 0.03 * scale * baseCorners;
	const TextureMap map = TextureMap::FromBox(Point(-reach, -reach), Point(reach, reach));
	return Once([] {},
	            [island, map] {
		            Mesh mesh;
		            Require(BuildMesh(island->body, map, mesh));
		            Require(!mesh.indices.empty(), "The mesh is empty");
	            });
}

Contender Outlining(Random& random, int scale)
{
	const auto island = std::make_shared<IslandBody>(random, scale);
	island->Fill();
	return Once([] {},
	            [island] {
		            std::vector<std::vector<b2Vec2>> loops;
		            Require(BuildOutline(island->body, loops));
		            Require(loops.size() > island->outline.holes.size(), "The outline lacks some loops");
	            });
}

/// A picture of blotches, whose size does not depend on the picture's.
Contender TracingBlotches(Random& random, int scale)
{
	TraceDef def;
	def.width = def.height = static_cast<int>(320.0 * std::sqrt(scale));
	const double phase = random.Real(0.0, pi);
	std::vector<std::uint8_t> pixels;
	for (int y = 0; y < def.height; ++y)
	{
		for (int x = 0; x < def.width; ++x)
		{
			const double height = std::sin(0.11 * x + phase) * std::sin(0.13 * y) + 0.5 * std::sin(0.23 * x + 0.07 * y);
			pixels.push_back(height > -0.3 ? 255 : 0);
		}
	}
	return Once([] {},
	            [def, pixels]() mutable {
		            def.alpha = pixels.data();
		            Require(!Trace(def).outlines.empty(), "Nothing was traced");
	            });
}

double PeakHeap(const Contender& contender)
{
	contender.prepare();
	return MeasurePeakHeap([&] { contender.call(0); });
}

void Scale(Row& row, const std::string& work, Sized make)
{
	Contender small = make(row.random, 1);
	Contender large = make(row.random, 10);
	small.name = "b2cut";
	large.name = "ten times the size";
	row.AtMost(15.0, row.Race(work, {small, large}), large.name, small.name);
	row.report.AtMost(15.0, "the same, peak heap", PeakHeap(large) / PeakHeap(small));
}

} // namespace

RowList ScalingRows()
{
	return {
	    {"scaling/AddFixtures", [](Row& row) { Scale(row, "AddFixtures, 1,160 corners", Filling); }},
	    {"scaling/Trace", [](Row& row) { Scale(row, "Trace, 320 by 320 pixels", TracingBlotches); }},
	    {"scaling/BuildMesh", [](Row& row) { Scale(row, "BuildMesh, 1,160 corners", Meshing); }},
	    {"scaling/BuildOutline", [](Row& row) { Scale(row, "BuildOutline, 1,160 corners", Outlining); }},
	};
}

} // namespace b2cut::test
