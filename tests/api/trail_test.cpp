#include "support/random.h"

#include <b2cut/trail.h>

#include <gtest/gtest.h>

#include <algorithm>
#include <limits>

namespace b2cut::test
{
namespace
{

/// A strip's middle line from tail to tip, and its width at each point.
struct Streak
{
	explicit Streak(const Trail& trail)
	{
		EXPECT_EQ(trail.BuildStrip(strip), Status::Ok);
		for (std::size_t i = 0; i + 1 < strip.size(); i += 2)
		{
			const Point left = strip[i].position;
			const Point right = strip[i + 1].position;
			length += spine.empty() ? 0.0 : Distance(spine.back(), 0.5 * (left + right));
			spine.push_back(0.5 * (left + right));
			widths.push_back(Distance(left, right));
		}
	}

	std::vector<MeshVertex> strip;
	Points spine;
	std::vector<double> widths;
	double length = 0.0;
};

Trail Through(const Points& points, double maxLength = 100.0)
{
	Trail trail({Units(0.5), 1.0f, Units(maxLength)});
	for (const Point p : points)
	{
		EXPECT_EQ(trail.Add(p), Status::Ok);
	}
	return trail;
}

TEST(Trail, ShowsNothingUntilItMovesOrAfterClear)
{
	EXPECT_TRUE(Streak(Through({})).strip.empty());
	EXPECT_TRUE(Streak(Through({{1, 1}, {1, 1}})).strip.empty());
	Trail trail = Through({{0, 0}, {1, 1}});
	EXPECT_FALSE(Streak(trail).strip.empty());
	trail.Clear();
	EXPECT_TRUE(Streak(trail).strip.empty());
}

TEST(Trail, IsThinAtBothEndsAndWidestNearTheTip)
{
	const Streak streak(Through({{0, 0}, {10, 0}}));
	ASSERT_GT(streak.spine.size(), 10U);
	EXPECT_NEAR(streak.widths.front(), 0.0, 1.0e-6);
	EXPECT_NEAR(streak.widths.back(), 0.0, 1.0e-6);
	const auto widest = std::max_element(streak.widths.begin(), streak.widths.end());
	const auto place = static_cast<std::size_t>(widest - streak.widths.begin());
	EXPECT_NEAR(*widest, 0.5, 0.005);
	EXPECT_NEAR(streak.spine[place].x, 8.0, 0.3);
	for (const MeshVertex& vertex : streak.strip)
	{
		const Point p = vertex.position;
		EXPECT_NEAR(vertex.uv.x, p.x / 10.0, 1.0e-5);
		EXPECT_TRUE(vertex.uv.y == 0.0f ? p.y >= 0.0 : p.y <= 0.0);
	}
}

TEST(Trail, PassesSmoothlyThroughSparsePoints)
{
	const Points points{{0, 0}, {4, 0}, {4, 3}, {3, 3.5}, {-5, 3}};
	const Points spine = Streak(Through(points)).spine;
	for (const Point p : points)
	{
		EXPECT_TRUE(std::any_of(spine.begin(), spine.end(), [p](Point q) { return Distance(p, q) < 1.0e-5; }));
	}
	for (std::size_t i = 2; i < spine.size(); ++i)
	{
		const Point before = spine[i - 1] - spine[i - 2];
		const Point after = spine[i] - spine[i - 1];
		EXPECT_LT(std::abs(std::atan2(Cross(before, after), Dot(before, after))), 0.3) << i;
	}
}

TEST(Trail, ShrinksWithTimeAtAnyFrameRate)
{
	for (const int rate : {4, 60, 1000})
	{
		SCOPED_TRACE(rate);
		const float frame = 1.0f / static_cast<float>(rate);
		Trail trail = Through({{0, 0}});
		for (int i = 1; i <= 2 * rate; ++i)
		{
			trail.Advance(frame);
			trail.Add(Point{5.0 * i / rate, 0});
		}
		EXPECT_NEAR(Streak(trail).length, 5.0, 1.0e-3);
		trail.Advance(0.3f);
		EXPECT_NEAR(Streak(trail).spine.front().x, 6.5, 1.0e-3);
		EXPECT_NEAR(Streak(trail).spine.back().x, 10.0, 1.0e-5);
		trail.Advance(0.71f);
		EXPECT_TRUE(Streak(trail).strip.empty());
	}
}

TEST(Trail, FadesBehindARestingTipAndStartsAgainFromIt)
{
	Trail trail = Through({{0, 0}, {3, 0}});
	for (int i = 0; i < 30; ++i)
	{
		trail.Advance(0.1f);
		trail.Add(Point{3, 0});
	}
	EXPECT_TRUE(Streak(trail).strip.empty());
	trail.Advance(0.1f);
	trail.Add(Point{5, 0});
	EXPECT_NEAR(Streak(trail).length, 2.0, 1.0e-5);
}

TEST(Trail, IsCappedInLength)
{
	EXPECT_NEAR(Streak(Through({{-5000, 0}, {0, 0}}, 3.0)).length, 3.0, 1.0e-4);
	const Streak bent(Through({{0, 0}, {2, 0}, {2, 2}, {0, 2}}, 3.0));
	EXPECT_NEAR(bent.length, 3.0, 1.0e-4);
	EXPECT_NEAR(Distance(bent.spine.back(), {0, 2}), 0.0, 1.0e-6);
}

TEST(Trail, StaysSmallHoweverManyPointsCome)
{
	Points line;
	for (int i = 0; i <= 20'000; ++i)
	{
		line.emplace_back(0.001 * i, 0.0);
	}
	const Streak dense(Through(line, 8.0));
	EXPECT_NEAR(dense.length, 8.0, 1.0e-3);
	EXPECT_LT(dense.strip.size(), 600U);

	std::transform(line.begin(), line.end(), line.begin(), [](Point p) { return 1000.0 * p; });
	EXPECT_LT(Streak(Through(line, 50'000.0)).strip.size(), 2100U);
}

TEST(Trail, SurvivesRepeatsAndHairpins)
{
	Random random(1);
	Trail trail = Through({}, 6.0);
	for (int i = 0; i < 300; ++i)
	{
		trail.Add(Point{1.0 * random.Int(0, 2), 1.0 * random.Int(0, 1)});
		trail.Advance(random.Chance(0.5) ? 0.0f : 0.2f);
		const Streak streak(trail);
		ASSERT_LE(streak.length, 6.0001);
		for (const MeshVertex& vertex : streak.strip)
		{
			ASSERT_LT(Distance(vertex.position, {1.0, 0.5}), 1.6);
			ASSERT_TRUE(vertex.uv.x >= 0.0f && vertex.uv.x <= 1.0f);
		}
	}
}

TEST(Trail, RefusesBadNumbersAndChangesNothing)
{
	constexpr float nan = std::numeric_limits<float>::quiet_NaN();
	Trail trail = Through({{0, 0}, {2, 0}});
	EXPECT_EQ(trail.Add(b2Vec2{nan, 0.0f}), Status::NotFinite);
	EXPECT_EQ(trail.Advance(nan), Status::NotFinite);
	EXPECT_EQ(trail.Advance(-1.0f), Status::NegativeSize);
	EXPECT_NEAR(Streak(trail).length, 2.0, 1.0e-5);

	Trail bad({-1.0f, 1.0f, 1.0f});
	std::vector<MeshVertex> strip(3);
	EXPECT_EQ(bad.Add(Point{}), Status::NegativeSize);
	EXPECT_EQ(bad.Advance(0.1f), Status::NegativeSize);
	EXPECT_EQ(bad.BuildStrip(strip), Status::NegativeSize);
	EXPECT_TRUE(strip.empty());
}

} // namespace
} // namespace b2cut::test
