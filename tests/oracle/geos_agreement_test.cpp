#include "geos_trial.h"
#include "harness/subjects.h"
#include "support/strokes.h"

namespace b2cut::test
{
namespace
{

struct AgreesWithGeos : ::testing::TestWithParam<Source>
{
	int cases = 0;
	int counted = 0;

	void CompareCount(const Trial& trial, const Division& division, bool mayLoop = false)
	{
		++cases;
		const std::size_t count = division.CountPieces(trial.material, 0);
		const auto agrees = [&](double share) {
			const double stray = share * trial.Margin();
			return count == division.CountPieces(trial.material.Grown(-stray), stray) &&
			       count == division.CountPieces(trial.material, stray);
		};

		// A face counts if it is thicker than dust between the gaps, which are widest round a loop.
		const double widest = 0.5 * (RestingGap() + Slop()) / trial.Margin();
		if (agrees(-0.5) && agrees(0.05) && agrees(0.15) && agrees(0.3) && agrees(0.5) &&
		    (!mayLoop || agrees(std::max(widest, 0.5))))
		{
			++counted;
			EXPECT_GE(trial.pieces.size(), count);

			// A corner of a circle's polygon may pinch off the thin tail of a face.
			const auto isThick = [&](const Region& piece) {
				return trial.roundness == 0 || !piece.Grown(-Slop() - trial.roundness).IsEmpty();
			};
			EXPECT_LE(static_cast<std::size_t>(std::count_if(trial.pieces.begin(), trial.pieces.end(), isThick)),
			          count);
		}
	}

	void CompareSlice(Trial& trial, const Points& path)
	{
		SCOPED_TRACE(DescribeCase(trial, path));
		const std::vector<b2Vec2> stroke = trial.InWorld(path);
		trial.Take(path.size() == 2 ? trial.cutter.Slice(stroke[0], stroke[1]) : trial.cutter.Slice(stroke));
		ExpectFaces(trial, Along(path));
		CompareCount(trial, Along(path), path.size() > 3);
	}

	void CompareCrater(const Trial& trial, const Region& crater)
	{
		ExpectFaces(trial, Without(crater), crater.Grown(-trial.Margin()));
		CompareCount(trial, Without(crater));
		double area = 0;
		double rim = 0;
		for (const Region& fixture : Region::EachOf(trial.shape))
		{
			const Region bite = fixture.Intersection(crater.Grown(trial.Margin()));
			area += fixture.Intersection(crater).Area();
			rim += bite.Length();
		}
		EXPECT_NEAR(trial.Carved(), area, trial.Margin() * rim / 3 + speck);
	}

	void TearDown() override
	{
		EXPECT_GE(2 * counted, cases) << "most cases must have a known number of pieces";
		RecordProperty("counted", std::to_string(counted) + " of " + std::to_string(cases));
	}
};

TEST_P(AgreesWithGeos, Slices)
{
	ForEachSubject(GetParam(), 4, [&](const Shape& shape, Random& random) {
		Trial trial(shape, random);
		CompareSlice(trial, AimStroke(shape, random));
	});
}

TEST_P(AgreesWithGeos, Paths)
{
	ForEachSubject(GetParam(), 3, [&](const Shape& shape, Random& random) {
		Trial trial(shape, random);
		CompareSlice(trial, AimPath(shape, random, 4));
	});
}

TEST_P(AgreesWithGeos, Drills)
{
	ForEachSubject(GetParam(), 2, [&](const Shape& shape, Random& random) {
		Trial trial(shape, random);
		const Points line = AimStroke(shape, random);
		const Points path{line[0] + random.Real(0.0, 0.5) * (line[1] - line[0]),
		                  line[1] + random.Real(0.0, 0.5) * (line[0] - line[1])};
		const double radius = random.Real(0.02, 0.2) * std::sqrt(Area(shape));
		SCOPED_TRACE(DescribeCase(trial, path) + " radius " + std::to_string(radius));
		const std::vector<b2Vec2> ends = trial.InWorld(path);
		trial.roundness += 0.01 * radius;
		trial.Take(trial.cutter.Drill(ends[0], ends[1], Units(radius)));
		CompareCrater(trial, Region::Line(path).Grown(radius));
	});
}

TEST_P(AgreesWithGeos, Beams)
{
	ForEachSubject(GetParam(), 2, [&](const Shape& shape, Random& random) {
		Trial trial(shape, random);
		const Points line = AimStroke(shape, random);
		const auto thicknessTo = [&](Point end, double margin) {
			// A hairline gap is no surface to keep away from, but the beam crosses it for nothing.
			const Region closed = Region::Around(shape, Slop()).Grown(margin - Slop());
			return Region::Line({line[0], end})
			    .Intersection(margin < 0 ? closed.Intersection(Region(shape)) : closed)
			    .Length();
		};
		const double depth = random.Real(0.1, 1.2) * thicknessTo(line[1], 0) + Slop();
		const double width = random.Real(0.02, 0.2);
		SCOPED_TRACE(DescribeCase(trial, line) + " depth " + std::to_string(depth) + " width " + std::to_string(width));
		const std::vector<b2Vec2> ends = trial.InWorld(line);
		const Point start = ends[0];
		trial.Take(trial.cutter.Burn(ends[0], ends[1], Units(width), Units(depth)));
		const Point along = (1 / Distance(line[0], line[1])) * (line[1] - line[0]);
		const Point end = line[0] + Distance(start, trial.result.beamEnd) * along;
		const double margin = Slop() + trial.roundness;
		EXPECT_LE(thicknessTo(end, -margin), depth + rounding);
		EXPECT_TRUE(Distance(end, line[1]) < Slop() || thicknessTo(end, margin) >= depth);
		if (!trial.result.splits.empty())
		{
			const Point side = 0.5 * width * Point(-along.y, along.x);
			CompareCrater(trial, Region({line[0] - side, end - side, end + side, line[0] + side}));
		}
	});
}

TEST_P(AgreesWithGeos, PathsFromCornerToCorner)
{
	ForEachSubject(GetParam(), 2, [&](const Shape& shape, Random& random) {
		Trial trial(shape, random);
		const Points path = AimPath(shape, random, 6, 1.0);
		SCOPED_TRACE(DescribeCase(trial, path));
		trial.Take(trial.cutter.Slice(trial.InWorld(path)));
		ExpectFaces(trial, Along(path));
	});
}

TEST_P(AgreesWithGeos, PathsWithAKerf)
{
	ForEachSubject(GetParam(), 1, [&](const Shape& shape, Random& random) {
		Trial trial(shape, random);
		const double kerf = random.Real(0.01, 0.2);
		Options options = trial.cutter.GetOptions();
		options.kerf = Units(kerf);
		trial.cutter.SetOptions(options);
		const Points path = AimPath(shape, random, 3);
		SCOPED_TRACE("kerf " + std::to_string(kerf));
		SCOPED_TRACE(DescribeCase(trial, path));
		trial.Take(trial.cutter.Slice(trial.InWorld(path)));
		const Region cuts = Region::Line(path).Intersection(trial.material.Grown(-trial.Margin()));

		// A kerf that swallows all that it parts from a body leaves the body untouched.
		ExpectFaces(trial, Along(path, kerf),
		            trial.result.splits.empty() ? Region() : cuts.Grown(0.5 * kerf - trial.Margin()));
	});
}

TEST_P(AgreesWithGeos, Swipes)
{
	ForEachSubject(GetParam(), 2, [&](const Shape& shape, Random& random) {
		Trial trial(shape, random);
		const Points path = AimPath(shape, random, 3);
		SCOPED_TRACE(DescribeCase(trial, path));
		const int frames = random.Int(1, 12);
		trial.Swipe(FromEngine(trial.InWorld(path)), frames);
		ExpectFaces(trial, Along(path));
	});
}

TEST_P(AgreesWithGeos, Loops)
{
	ForEachSubject(GetParam(), 2, [&](const Shape& shape, Random& random) {
		Trial trial(shape, random);
		const Point center = AimPoint(shape, random);
		Points loop = Star(random, random.Int(4, 9), 0.25 * SizeOf(shape), center);
		loop.push_back(loop[0]);
		CompareSlice(trial, loop);
	});
}

TEST_P(AgreesWithGeos, RoundCraters)
{
	ForEachSubject(GetParam(), 2, [&](const Shape& shape, Random& random) {
		Trial trial(shape, random);
		const Circle circle{AimPoint(shape, random), random.Real(0.03, 0.4) * SizeOf(shape)};
		SCOPED_TRACE(Describe(trial.shape) + " without " + Describe(Shape{{}, {circle}}));
		trial.roundness += 0.01 * circle.radius;
		trial.Take(trial.cutter.Carve(ToWorld(trial.body, circle.center), Units(circle.radius)));
		CompareCrater(trial, Region(Shape{{}, {circle}}));
	});
}

TEST_P(AgreesWithGeos, PolygonalCraters)
{
	ForEachSubject(GetParam(), 2, [&](const Shape& shape, Random& random) {
		Trial trial(shape, random);
		const Point center = AimPoint(shape, random);
		const bool ownFixture = !shape.polygons.empty() && random.Chance(0.2);
		const Points polygon =
		    ownFixture ? random.Pick(shape.polygons) : Star(random, random.Int(4, 12), 0.3 * SizeOf(shape), center);
		SCOPED_TRACE(Describe(trial.shape) + " without " + Describe(polygon));
		trial.Take(trial.cutter.Carve(trial.InWorld(polygon)));
		CompareCrater(trial, Region(polygon));
	});
}

TEST_P(AgreesWithGeos, Shards)
{
	ForEachSubject(GetParam(), 1, [&](const Shape& shape, Random& random) {
		Trial trial(shape, random);
		const Point impact = ToWorld(trial.body, AimPoint(shape, random));
		const int count = random.Int(3, 25);
		SCOPED_TRACE(Describe(trial.shape) + " into " + std::to_string(count));
		trial.Take(trial.cutter.Shatter(trial.body, impact, count, random.Bits()));

		// Islands that no crack meets join a shard, so they may lower the count.
		const bool connected = trial.material.Parts().size() == 1;
		EXPECT_GE(static_cast<double>(trial.pieces.size()), connected ? std::max(2.0, 0.9 * count - 1) : 2.0);
		EXPECT_EQ(trial.Carved(), 0);

		// Cracks have no width, so the only dust is the odd sliver, under a slop wide.
		ExpectConserved(trial, Slop() * SizeOf(shape));
		ExpectNoneAddedAndNoneInTwoParts(trial, trial.material.Grown(trial.Margin()));

		// Shards fill the body, and overlap only where a crack was moved onto a vertex.
		Region filled;
		for (const Region& shard : trial.pieces)
		{
			EXPECT_LT(shard.Grown(-trial.Margin()).Intersection(filled).Area(), speck);
			filled = filled.Union(shard);
		}
		EXPECT_LT(trial.material.Grown(-trial.Margin()).Difference(filled).Area(), speck);
	});
}

INSTANTIATE_TEST_SUITE_P(Bodies, AgreesWithGeos, ::testing::Values(Source::Generated, Source::Corpus),
                         ::testing::PrintToStringParamName());

} // namespace
} // namespace b2cut::test
