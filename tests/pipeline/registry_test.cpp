#include "engine/convert.h"
#include "engine/world.h"
#include "harness/cutting.h"
#include "support/oracle.h"
#include "world/registry.h"

namespace b2cut::test
{
namespace
{

struct Finding : Cutting
{
	Registry registry{world.Id(), engine::GetTolerances()};

	Span<Registry::Record> Cast(Point from, Point to)
	{
		Path stroke;
		stroke.AssignStroke(std::vector<Vec>{ToVec(from), ToVec(to)}, engine::GetTolerances(), 0);
		registry.FindAlong(stroke, std::nullopt, std::numeric_limits<CategoryBits>::max());
		return registry.Records();
	}

	/// Each entry and then its exit, in metres from the stroke's start.
	void ExpectCrossings(const Registry::Record& record, const std::vector<double>& expected) const
	{
		const Span<Registry::Crossing> crossings = record.crossings.Of(registry.Crossings());
		ASSERT_EQ(2 * crossings.size(), expected.size());
		for (std::size_t i = 0; i < crossings.size(); ++i)
		{
			EXPECT_NEAR(crossings[i].entry / UnitsPerMetre(), expected[2 * i], rounding) << i;
			EXPECT_NEAR(crossings[i].exit / UnitsPerMetre(), expected[2 * i + 1], rounding) << i;
			EXPECT_TRUE(Same(Read(crossings[i].fixture).body, record.body));
		}
	}
};

TEST_F(Finding, EachBodyHasItsEntriesAndExitsInOrder)
{
	const BodyId last = AddSquare(At({20, 0}));
	const BodyId inner = world.AddBody(BoxShape({-0.25, -0.25}, {0.25, 0.25}));
	const BodyId frame = world.AddBody(FrameShape({-2, -2}, {2, 2}, 0.5));

	Span<Registry::Record> records = Cast({-5, 0}, {25, 0});
	ASSERT_EQ(records.size(), 3U);
	EXPECT_TRUE(Same(records[0].body, frame) && Same(records[1].body, inner) && Same(records[2].body, last));
	ExpectCrossings(records[0], {3, 3.5, 6.5, 7});
	ExpectCrossings(records[1], {4.75, 5.25});
	ExpectCrossings(records[2], {24, 26});

	records = Cast({25, 0}, {-5, 0});
	ASSERT_EQ(records.size(), 3U);
	EXPECT_TRUE(Same(records[0].body, last));
	ExpectCrossings(records[1], {23, 23.5, 26.5, 27});
}

TEST_F(Finding, ASlantedSeamLeavesNoGapBetweenAnExitAndTheNextEntry)
{
	const BodyId body = world.AddBody();
	AddPolygon(body, {{-4, -0.1}, {4, -0.1}, {4, 0.1}});
	AddPolygon(body, {{-4, -0.1}, {4, 0.1}, {-4, 0.1}});
	ASSERT_EQ(Cast({-5, 0}, {5, 0}).size(), 1U);
	ExpectCrossings(registry.Records()[0], {1, 5, 5, 9});
}

TEST_F(Finding, AStrokeThatIsInsideEntersAtItsStartAndLeavesAtItsEnd)
{
	AddSquare();
	for (const auto& [from, to, entry, exit] :
	     std::vector<std::array<double, 4>>{{0, 5, 0, 1}, {-5, 0, 4, 5}, {-0.5, 0.5, 0, 1}, {-1, 1, 0, 2}})
	{
		ASSERT_EQ(Cast({from, 0}, {to, 0}).size(), 1U);
		ExpectCrossings(registry.Records()[0], {entry, exit});
	}
}

TEST_F(Finding, AChainIsFoundFromEitherSide)
{
	AddOpenChain(world.AddBody(At({}, BodyType::Static)), {{-3, 0}, {-1, 0}, {1, 0}, {3, 0}});
	for (const double side : {-2.0, 2.0})
	{
		ASSERT_EQ(Cast({0.5, side}, {0.5, -side}).size(), 1U);
		EXPECT_EQ(registry.Records()[0].hit, Hit::Attachment);
		ExpectCrossings(registry.Records()[0], {2, 2});
	}
}

TEST_F(Finding, AStrokeAlongAHairlineSeamPartsItAtAnyAngle)
{
	for (int i = 0; i < 200; ++i)
	{
		const double gap = 0.004 * slop * i;
		BodySpec spec;
		spec.angle = 0.37 * i;
		spec.position = {20.0 * i, 0};
		const BodyId body =
		    world.AddBody(Joined(BoxShape({-1, -1}, {1, -0.5 * gap}), BoxShape({-1, 0.5 * gap}, {1, 1})), spec);
		EXPECT_TRUE(HasPieces(Slice({ToWorld(body, {-3, 0}), ToWorld(body, {3, 0})}), {2 - gap, 2 - gap})) << i;
	}
}

TEST_F(Finding, WhatIsNarrowerThanTheRaysIsFoundToo)
{
	const BodyId crumb = world.AddBody(DiscShape(0.5 * slop));
	EXPECT_TRUE(Skips(Slice({{-3, 0}, {3, 0}}), crumb, SkipReason::Grazed));
	world.AddBody(BoxShape({-1, -1.2 * slop}, {1, 1.2 * slop}), At({5000, 0}));
	EXPECT_TRUE(HasPieces(Slice({{4997, 0}, {5003, 0}}), {2.4 * slop, 2.4 * slop}));
}

#if B2CUT_BOX2D_MAJOR == 2
TEST_F(Finding, ABodyThatHasRunAwayToNaNStopsNoCutOfAnother)
{
	AddSquare();
	SetVelocity(AddSquare(At({50, 50})), {}, std::numeric_limits<double>::quiet_NaN());
	world.Step();
	EXPECT_TRUE(HasPieces(SliceAt(0.5), {3, 1}));

	Blade blade(cutter);
	blade.Press(Point(-0.5, -2));
	EXPECT_TRUE(HasPieces(blade.MoveTo(Point(-0.5, 2)), {2, 1}));
}
#endif

TEST_F(Finding, SmallCirclesAreFoundAllAlongAVeryLongStroke)
{
	for (int i = 0; i < 50; ++i)
	{
		world.AddBody(DiscShape(0.02), At({-700.0 + 29.0 * i, 0.003}));
	}
	EXPECT_EQ(Cast({-1000, 0}, {1000, 0}).size(), 50U);
	const double limit = static_cast<double>(maxCoordinate) / UnitsPerMetre();
	EXPECT_EQ(Cast({-limit, 0}, {limit, 0}).size(), 50U);
}

TEST_F(Finding, ASmallBodyIsFoundWhereFloatsAreCoarserThanTheRays)
{
	world.AddBody(BoxShape({-0.02, -0.02}, {0.02, 0.02}), At({90000, 90000}));
	EXPECT_EQ(Cast({89998, 90000}, {90002, 90000}).size(), 1U);
}

TEST_F(Finding, FindsJustWhatIsWithinASlop)
{
	Random random(3);
	for (int round = 0; round < 600; ++round)
	{
		const Point place = random.InBox({-50, -50}, {50, 50});
		BodySpec spec = At(place);
		spec.angle = random.Real(0, 7);
		const Shape shape = round % 2 == 0 ? GridShape({-1, -1}, {1, 1}, 2, 3) : FrameShape({-1, -1}, {1, 1}, 0.2);
		const BodyId body = world.AddBody(shape, spec);

		// Each stroke ends near a corner, and many run along an edge.
		const Point end =
		    ToWorld(body, random.Pick(random.Pick(shape.polygons))) + random.Real(0, 3 * slop) * random.Direction();
		const Point way = round % 3 == 0 ? random.Direction()
		                                 : Rotate(random.Pick(Points{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}), spec.angle);
		const Point start = end + random.Pick(std::vector<double>{0.01, 0.5, 3, 40}) * way;
		const double distance = Region(WorldShape(body)).DistanceTo(Region::Line({start, end}));
		if (std::abs(distance - slop) > 0.01 * slop)
		{
			EXPECT_EQ(Cast(start, end).size(), distance < slop ? 1U : 0U) << round;
			EXPECT_EQ(Cast(end, start).size(), distance < slop ? 1U : 0U) << round;
		}
		Destroy(body);
	}
}

TEST_F(Finding, SplitsComeInTheOrderInWhichTheStrokeMeetsThem)
{
	for (const Tag tag : {3U, 0U, 4U, 1U, 2U})
	{
		BodySpec spec = At({3.0 * tag, 0});
		spec.tag = tag;
		AddSquare(spec);
	}
	std::vector<Tag> tags;
	for (const Split& split : Slice({{20, 0}, {-5, 0}}).splits)
	{
		tags.push_back(TagIn(split.userData));
	}
	EXPECT_EQ(tags, (std::vector<Tag>{4, 3, 2, 1, 0}));
}

} // namespace
} // namespace b2cut::test
