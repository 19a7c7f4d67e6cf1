#include "siege.h"

#include "support/measure.h"
#include "support/require.h"
#include "support/shapes.h"

namespace b2cut::test
{

Material BreakableByTag(FixtureId fixture)
{
	const Tag tag = Read(fixture).tag;
	Material material;
	if (tag >= glass && tag <= stone)
	{
		material.breakingSpeed = Units(3.0 * tag);
		material.pattern.kind = tag == glass  ? Pattern::Kind::Radial
		                        : tag == wood ? Pattern::Kind::Splinters
		                                      : Pattern::Kind::Voronoi;
	}
	return material;
}

Siege::Siege(Point gravity, const BreakerDef& def)
    : world(gravity), cutter(world.Id()), breaker(std::make_unique<Breaker>(cutter, def))
{
	Options options;
	options.cutStatic = true;
	options.materialOf = BreakableByTag;
	cutter.SetOptions(options);
#if B2CUT_BOX2D_MAJOR == 2
	world.Id()->SetContactListener(breaker.get());
#endif
}

std::size_t Siege::Play(int frames)
{
	std::size_t breaks = 0;
	for (int frame = 0; frame < frames; ++frame)
	{
		world.Step();
		const Result result = breaker->Run();
		Require(result.status == Status::Ok, "A breaker is not refused", ToString(result.status));
		breaks += result.splits.size();
	}
	return breaks;
}

void Siege::AddTower()
{
	world.AddBody(BoxShape({-200.0, -5.0}, {200.0, 0.0}), {BodyType::Static});
	for (int i = 0; i < 300; ++i)
	{
		FixtureSpec spec;
		spec.friction = 0.6;
		spec.tag = glass + static_cast<Tag>(i % 7 % 3);
		spec.density = spec.tag == wood ? 0.7 : 2.5;
		const int row = i / 15;
		const Point place(1.05 * (i % 15) + 0.4 * (row % 2), 0.25 + RestingGap() + (0.5 + RestingGap()) * row);
		world.AddBody(BoxShape({-0.5, -0.25}, {0.5, 0.25}), {BodyType::Dynamic, place}, spec);
	}
	BodySpec ball{BodyType::Dynamic, {-8.0, 2.5}, 0.0, {30.0, 0.0}};
	ball.angularDamping = 2.0;
	ball.linearDamping = 0.3;
	world.AddBody(DiscShape(1.0), ball, {10.0});
}

std::size_t PlayTower(std::uint32_t seed)
{
	BreakerDef def;
	def.seed = seed;
	Siege siege({0.0, -10.0}, def);
	siege.AddTower();
	const std::size_t breaks = siege.Play(600);
	Require(breaks > 50, "The tower breaks", breaks);
	const auto isAwake = [](BodyId body) { return Read(body).type == BodyType::Dynamic && Read(body).awake; };
	std::vector<BodyId> bodies = siege.world.Bodies();
	std::size_t late = 0;
	for (int second = 0; second < 60 && std::any_of(bodies.begin(), bodies.end(), isAwake); ++second)
	{
		late += siege.Play(60);
		bodies = siege.world.Bodies();
	}
	Require(10 * late < breaks, "The cascade ends", breaks, late);
	Require(std::none_of(bodies.begin(), bodies.end(), isAwake), "Everything falls asleep");
	return bodies.size();
}

} // namespace b2cut::test
