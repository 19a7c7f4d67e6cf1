#include "core/predicates.h"
#include "polygon/convex.h"
#include "polygon/decomposer.h"
#include "polygon/rings.h"
#include "support/random.h"

#include <gtest/gtest.h>

#include <numeric>

namespace b2cut
{
namespace
{

using Ring = std::vector<Vec>;
using test::Random;

constexpr Tolerances tolerances{0.005, 8};

RingSet SetOf(const std::vector<Ring>& rings)
{
	RingSet set;
	for (const Ring& ring : rings)
	{
		set.points.insert(set.points.end(), ring.begin(), ring.end());
		set.Close();
	}
	return set;
}

int Winding(Span<Vec> ring, Vec p)
{
	int winding = 0;
	Vec from = ring.back();
	for (const Vec to : ring)
	{
		const double side = Cross(to - from, p - from);
		winding += from.y <= p.y && p.y < to.y && side > 0.0 ? 1 : 0;
		winding -= to.y <= p.y && p.y < from.y && side < 0.0 ? 1 : 0;
		from = to;
	}
	return winding;
}

/// For a ring of whole numbers: all pairs of edges, and then the winding on both sides of every step of every edge.
bool CrossesByBruteForce(const Ring& ring)
{
	const auto edge = [&ring](std::size_t i) { return Segment{ring[i], ring[(i + 1) % ring.size()]}; };
	const auto straddles = [](const Segment& line, const Segment& other) {
		return Cross(line.to - line.from, other.from - line.from) * Cross(line.to - line.from, other.to - line.from) <
		       0.0;
	};
	Interval windings{0.0, 0.0};
	for (std::size_t i = 0; i < ring.size(); ++i)
	{
		for (std::size_t j = 0; j < i; ++j)
		{
			if (straddles(edge(i), edge(j)) && straddles(edge(j), edge(i)))
			{
				return true;
			}
		}
		const Vec along = edge(i).to - edge(i).from;
		const int steps = std::gcd(static_cast<int>(along.x), static_cast<int>(along.y));
		for (int step = 0; step < steps; ++step)
		{
			windings.Add(Winding(ring, edge(i).At((step + 0.5) / steps) + 1.0e-6 * Left(along)));
			windings.Add(Winding(ring, edge(i).At((step + 0.5) / steps) - 1.0e-6 * Left(along)));
		}
	}
	return windings.Length() > 1.0;
}

Vec OnGrid(Random& random, int low, int high)
{
	return {static_cast<double>(random.Int(low, high)), static_cast<double>(random.Int(low, high))};
}

/// All of its teeth are on the sweep line at once.
Ring Comb(int teeth)
{
	Ring ring;
	for (int i = 0; i < teeth; ++i)
	{
		const double y = 2.0 * i;
		const double length = 2.0 + (i * 37) % 101;
		ring.insert(ring.end(), {{1.0, y}, {length, y}, {length, y + 1.0}, {1.0, y + 1.0}});
	}
	ring.insert(ring.end(), {{0.0, 2.0 * teeth}, {0.0, 0.0}});
	return ring;
}

double AreaOf(const RingSet& parts)
{
	double area = 0.0;
	for (const Range part : parts.rings)
	{
		area += Area(part.Of(parts.points));
	}
	return area;
}

TEST(Orient, IsExactWhereDoublesAreNot)
{
	constexpr double ulp = std::numeric_limits<double>::epsilon() / 2.0;
	for (int x = 0; x < 32; ++x)
	{
		for (int y = 0; y < 32; ++y)
		{
			EXPECT_EQ(Orient({0.5 + x * ulp, 0.5 + y * ulp}, {12.0, 12.0}, {24.0, 24.0}), std::clamp(y - x, -1, 1));
		}
	}
}

TEST(Rings, CleaningDropsRepeats)
{
	Ring ring{{0, 0}, {0, 0}, {1, 0}, {1, 1}, {1, 1}, {0, 0}, {0, 0}};
	CleanRing(ring);
	EXPECT_EQ(ring, (Ring{{0, 0}, {1, 0}, {1, 1}}));
}

TEST(Rings, CrossingAtACornerCountsAndTouchingDoesNot)
{
	EXPECT_FALSE(CrossesItself(Ring{}));
	EXPECT_TRUE(CrossesItself(Ring{{0, 0}, {2, 2}, {2, 0}, {0, 2}}));
	EXPECT_TRUE(CrossesItself(Ring{{0, 0}, {1, 1}, {2, 2}, {2, 0}, {0, 2}}));
	EXPECT_TRUE(CrossesItself(Ring{{0, 0}, {1, 1}, {2, 2}, {2, 0}, {1, 1}, {0, 2}}));
	EXPECT_TRUE(CrossesItself(Ring{{0, 0}, {1, 0}, {0, 1}, {0, 0}, {1, 0}, {0, 1}}));
	EXPECT_FALSE(CrossesItself(Ring{{0, 0}, {1, 1}, {2, 0}, {2, 2}, {1, 1}, {0, 2}}));
	EXPECT_FALSE(CrossesItself(Ring{{0, 0}, {4, 0}, {4, 2}, {2, 0}, {0, 2}}));
}

TEST(Rings, CrossingAgreesWithBruteForceOnACoarseGrid)
{
	Random random(1);
	for (int round = 0; round < 3000; ++round)
	{
		Ring ring(4 + random.Index(5));
		std::generate(ring.begin(), ring.end(), [&random] { return OnGrid(random, 0, 3); });
		const bool expected = CrossesByBruteForce(ring);
		ASSERT_EQ(CrossesItself(ring), expected) << "round " << round;
		// Repeats take it past the size for which pairs are tried.
		ring.resize(40, ring.back());
		ASSERT_EQ(CrossesItself(ring), expected) << "round " << round;
	}
}

TEST(Rings, OneCrossingIsFoundInALargeComb)
{
	Ring comb = Comb(20'000);
	EXPECT_FALSE(CrossesItself(comb));
	comb[40'002] = {1.5, 20'002.5};
	EXPECT_TRUE(CrossesItself(comb));
}

OutlineSet OutlineOf(const Ring& ring)
{
	return {SetOf({ring}), {{0, 1}}};
}

TEST(Decomposer, GivesACombOnePartForEachTooth)
{
	RingSet parts;
	const Ring comb = Comb(5000);
	ASSERT_EQ(Decomposer().Decompose(OutlineOf(comb), tolerances, parts), OutlineFault::None);
	EXPECT_LE(parts.rings.size(), 5001U);
	EXPECT_EQ(AreaOf(parts), Area(comb));
}

TEST(Decomposer, CoversRingsThatTouchThemselvesInEveryWay)
{
	Random random(2);
	Decomposer decomposer;
	for (int round = 0; round < 60; ++round)
	{
		Ring ring{{0, 0}, {4, 0}, {4, 4}, {0, 4}};
		for (int edit = 0; edit < 40; ++edit)
		{
			Ring edited = ring;
			const std::size_t place = random.Index(ring.size());
			edited.insert(edited.begin() + static_cast<std::ptrdiff_t>(place), ring[place] + OnGrid(random, -2, 2));
			ring = CrossesItself(edited) || Area(edited) <= 0.0 ? ring : edited;
		}
		RingSet parts;
		ASSERT_EQ(decomposer.Decompose(OutlineOf(ring), tolerances, parts), OutlineFault::None) << "round " << round;
		ASSERT_EQ(AreaOf(parts), Area(ring)) << "round " << round;
		for (int probe = 0; probe < 30; ++probe)
		{
			const Vec p{random.Real(-2.0, 6.0), random.Real(-2.0, 6.0)};
			const auto holds = [&parts, p](Range part) { return Contains(part.Of(parts.points), p); };
			ASSERT_EQ(std::count_if(parts.rings.begin(), parts.rings.end(), holds), Winding(ring, p));
		}
	}
}

TEST(Overlay, KeepsTheWindingRuleWhereManyEdgesCrossOrAllButCoincide)
{
	Random random(3);
	Overlay overlay;
	for (int round = 0; round < 600; ++round)
	{
		Ring ring(3 + random.Index(30));
		const Vec turn = Normalized({1.0, round % 3 == 0 ? 0.0 : random.Real(-2.0, 2.0)});
		for (Vec& p : ring)
		{
			p = Rotate(turn, OnGrid(random, -3, 3));
			p = round % 3 == 1 ? RoundToFloats(p) : p;
		}
		RingSet clean = SetOf({ring});
		ASSERT_TRUE(overlay.Resolve(clean, round % 2 == 0 ? Overlay::Rule::NonZero : Overlay::Rule::Odd)) << round;
		for (int probe = 0; probe < 30; ++probe)
		{
			const Vec p{random.Real(-4.0, 4.0), random.Real(-4.0, 4.0)};
			int winding = 0;
			for (std::size_t i = 0; i < clean.rings.size(); ++i)
			{
				winding += Winding(Ring(clean[i].begin(), clean[i].end()), p);
			}
			ASSERT_EQ(winding, (round % 2 == 0 ? Winding(ring, p) : Winding(ring, p) % 2) != 0 ? 1 : 0) << round;
		}
	}
}

TEST(Decomposer, ShallowDentsDoNotAddUpToADeepOne)
{
	// Teeth pin every point of a hollow that is 4 cm deep, but flat to a micrometre from one point to the next.
	Ring ring{{-2.0, 1.0}, {-2.0, -1.0}, {2.0, -1.0}, {2.0, 1.0}};
	const auto hollow = [](double x) { return 0.01 * x * x; };
	for (int i = 199; i > -199; i -= 2)
	{
		const double x = 0.01 * i;
		ring.insert(ring.end(), {{x, 1.0}, {x, hollow(x)}, {x - 0.01, hollow(x - 0.01)}, {x - 0.01, 1.0}});
	}
	RingSet parts;
	ASSERT_EQ(Decomposer().Decompose(OutlineOf(ring), tolerances, parts), OutlineFault::None);
	EXPECT_NEAR(AreaOf(parts), Area(ring), 1.0e-4);
}

TEST(Simplifier, KeepsABumpThatHoldsAnotherRing)
{
	const Ring bumped{{0, 0}, {20, 0}, {20, 20}, {12, 20}, {10, 20.9}, {8, 20}, {0, 20}};
	RingSet alone = SetOf({bumped});
	Simplifier().Simplify(alone, 1.0, 1.0);
	EXPECT_EQ(alone[0].size(), 4U);

	RingSet holed = SetOf({bumped, {{9.9, 20.6}, {10, 20.8}, {10.1, 20.6}}});
	Simplifier().Simplify(holed, 1.0, 1.0);
	ASSERT_EQ(holed[1].size(), 3U);
	for (const Vec p : holed[1])
	{
		EXPECT_EQ(Winding(holed[0], p), 1);
	}
}

} // namespace
} // namespace b2cut
