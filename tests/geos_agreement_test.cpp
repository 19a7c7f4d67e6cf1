#include "cutting.h"
#include "subjects.h"
#include "support/oracle.h"
#include "support/strokes.h"

#include <map>

// The rules let a cut stray from the exact answer by a margin: a slop for simplifying the path, a slop for moving it
// onto a vertex, a slop for half a slit, and 1% of the radius of a circle. So each cut is held between two answers from
// GEOS, one for the material shrunk by that margin and one for it grown. That leaves no case out. Only the number of
// pieces is left open, where the two answers disagree on it.
namespace b2cut::test
{
namespace
{

/// An area that only rounding explains, in m².
constexpr double speck = 1e-6;

/// One body in a random pose. All regions are in its frame.
struct Trial
{
	World world;
	Cutter cutter{world.Id()};
	BodyId body;
	BodyState parent;
	Shape shape;
	Region material;

	/// How far the polygon for a circle may stray from it.
	double roundness = 0;

	Result result;

	/// Grown by half a slop, which closes their seams.
	std::vector<Region> pieces;

	Trial(const Shape& subject, Random& random)
	    : body(world.AddBody(subject, {BodyType::Dynamic, random.InBox({-50, -50}, {50, 50}), random.Real(-4, 4),
	                                   random.InBox({-3, -3}, {3, 3}), random.Real(-3, 3)})),
	      parent(Read(body)),
	      shape(LocalShape(body)),
	      material(Region(shape).Closed(0.9 * Slop()))
	{
		Options options;
		options.reuseBody = random.Chance(0.3);
		cutter.SetOptions(options);
		for (const Circle& circle : shape.circles)
		{
			roundness = std::max(roundness, 0.01 * circle.radius);
		}
	}

	[[nodiscard]] double Margin() const
	{
		return 3 * Slop() + roundness;
	}

	[[nodiscard]] std::vector<b2Vec2> InWorld(Points points) const
	{
		std::transform(points.begin(), points.end(), points.begin(), [&](Point p) { return ToWorld(body, p); });
		return ToEngine(points);
	}

	void Take(Result outcome)
	{
		result = std::move(outcome);
		EXPECT_TRUE(IsSound(result));
		for (const Piece& piece : PiecesOf(result))
		{
			pieces.push_back(Region::Around(InParentFrame(piece), 0.5 * Slop()));
		}
		if (result.splits.empty())
		{
			pieces.push_back(material);
		}
	}

	/// The world does not step, so the pieces of a blade's many cuts stay where they were in the parent.
	void Swipe(const Points& path, int framesPerLeg)
	{
		Blade blade(cutter);
		blade.Press(path[0]);
		for (std::size_t leg = 1; leg < path.size(); ++leg)
		{
			for (int frame = 1; frame <= framesPerLeg; ++frame)
			{
				const Result moved =
				    blade.MoveTo(path[leg - 1] + (1.0 * frame / framesPerLeg) * (path[leg] - path[leg - 1]), 0);
				EXPECT_TRUE(IsSound(moved));
				result.dustMass += moved.dustMass;
			}
		}
		result.dustMass += blade.Release().dustMass;
		for (const BodyId piece : world.Bodies())
		{
			const Point offset = Rotate(Read(piece).position - parent.position, -parent.angle);
			pieces.push_back(Region::Around(Moved(LocalShape(piece), offset), 0.5 * Slop()));
		}
	}

	[[nodiscard]] std::size_t HolderOf(const Region& core) const
	{
		const auto holder = std::find_if(pieces.begin(), pieces.end(),
		                                 [&](const Region& piece) { return core.Difference(piece).Area() < speck; });
		return static_cast<std::size_t>(holder - pieces.begin());
	}
};

/// What a cut does to a region: the faces that it leaves, when widened by a distance.
struct Division
{
	Region cut;
	std::function<std::vector<Region>(const Region&, double)> divide;

	/// Islands that the cut misses are no pieces of their own.
	[[nodiscard]] std::size_t CountPieces(const Region& material, double widening) const
	{
		std::size_t count = 0;
		bool islands = false;
		for (const Region& part : material.Parts())
		{
			const bool missed = part.DistanceTo(cut) > 0;
			islands = islands || missed;
			count += missed ? 0 : divide(part, widening).size();
		}
		return count == 0 && islands ? 1 : count;
	}
};

Division Along(const Points& path, double kerf = 0)
{
	const Region line = Region::Line(path);
	return {line, [=](const Region& region, double widening) {
		        return widening > 0 ? region.Difference(line.Grown(widening + 0.5 * kerf)).Parts()
		                            : region.SplitBy(path);
	        }};
}

Division Without(const Region& removed)
{
	return {removed,
	        [=](const Region& region, double widening) { return region.Difference(removed.Grown(widening)).Parts(); }};
}

/// Whatever went missing as dust may have had any speed and lever that the body has.
void ExpectConserved(const Trial& trial)
{
	const BodyState& parent = trial.parent;
	Point momentum;
	double angularMomentum = 0;
	for (const BodyId body : trial.world.Bodies())
	{
		const BodyState piece = Read(body);
		momentum = momentum + piece.mass * piece.velocity;
		angularMomentum +=
		    Inertia(LocalShape(body)) * piece.spin + piece.mass * Cross(piece.center - parent.center, piece.velocity);
	}
	const double carved = trial.result.splits.empty() ? 0 : SquareMetres(trial.result.splits[0].removedArea);
	const double lost = trial.result.dustMass + carved;
	EXPECT_NEAR(TotalMass(trial.world) + lost, parent.mass, rounding * parent.mass);

	const double lever = SizeOf(trial.shape);
	const double slack = (lost + rounding * parent.mass) * (Length(parent.velocity) + std::abs(parent.spin) * lever);
	EXPECT_TRUE(Near(momentum, parent.mass * parent.velocity, slack));
	EXPECT_NEAR(angularMomentum, Inertia(trial.shape) * parent.spin, slack * lever);
}

void ExpectNoneAddedAndNoneInTwoParts(const Trial& trial, const Region& allowed)
{
	const bool connected = trial.material.Grown(-0.1 * Slop()).Parts().size() == 1;
	for (const Region& piece : trial.pieces)
	{
		EXPECT_LT(piece.Difference(allowed).Area(), speck) << "a piece has material that should not be there";
		EXPECT_TRUE(!connected || piece.Parts().size() == 1) << "a piece is in several parts";
	}
}

/// Each core, a face of the shrunk material, is whole in one piece. Cores that the cut parts even in the grown
/// material are in different pieces.
void ExpectCoresParted(const Trial& trial, const Division& division)
{
	const std::vector<Region> faces = division.divide(trial.material.Grown(trial.Margin()), -trial.Margin());
	for (const Region& part : trial.material.Grown(-trial.Margin()).Parts())
	{
		std::map<std::size_t, std::size_t> faceOfPiece;
		for (const Region& core : division.divide(part, trial.Margin()))
		{
			if (core.Area() < 10 * speck)
			{
				continue;
			}
			const std::size_t piece = trial.HolderOf(core);
			EXPECT_LT(piece, trial.pieces.size()) << "no piece holds a core of " << core.Area();
			const auto face = static_cast<std::size_t>(
			    std::find_if(faces.begin(), faces.end(), [&](const Region& f) { return f.DistanceTo(core) == 0; }) -
			    faces.begin());
			EXPECT_EQ(faceOfPiece.emplace(piece, face).first->second, face) << "one piece spans the cut";
		}
	}
}

void ExpectFaces(const Trial& trial, const Division& division, const Region& removed = {})
{
	ExpectConserved(trial);
	ExpectNoneAddedAndNoneInTwoParts(trial,
	                                 trial.material.Grown(trial.Margin()).Difference(removed.Grown(-trial.Margin())));
	ExpectCoresParted(trial, division);
}

std::string DescribeCase(const Trial& trial, const Points& path)
{
	return Describe(trial.shape) + " cut along " + Describe(path);
}

struct AgreesWithGeos : ::testing::TestWithParam<Source>
{
	int cases = 0;
	int counted = 0;

	void CompareCount(const Trial& trial, const Division& division)
	{
		++cases;
		const std::size_t count = division.CountPieces(trial.material, 0);
		const auto agrees = [&](double share) {
			const double stray = share * trial.Margin();
			return count == division.CountPieces(trial.material.Grown(-stray), stray) &&
			       count == division.CountPieces(trial.material, stray);
		};
		if (agrees(-0.5) && agrees(0.05) && agrees(0.15) && agrees(0.3) && agrees(0.5))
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
		CompareCount(trial, Along(path));
	}

	void CompareCrater(const Trial& trial, const Region& crater)
	{
		ExpectFaces(trial, Without(crater), crater);
		CompareCount(trial, Without(crater));
		double area = 0;
		double rim = 0;
		for (const Region& fixture : Region::EachOf(trial.shape))
		{
			const Region bite = fixture.Intersection(crater.Grown(trial.Margin()));
			area += fixture.Intersection(crater).Area();
			rim += bite.Length();
		}
		const double removed = trial.result.splits.empty() ? 0 : SquareMetres(trial.result.splits[0].removedArea);
		EXPECT_NEAR(removed, area, trial.Margin() * rim / 3 + speck);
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
		ExpectFaces(trial, Along(path, kerf), cuts.Grown(0.5 * kerf));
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
		EXPECT_GE(static_cast<double>(trial.pieces.size()), std::max(2.0, 0.9 * count - 1));
		ExpectConserved(trial);
		ExpectNoneAddedAndNoneInTwoParts(trial, trial.material.Grown(trial.Margin()));

		// Shards fill the body, and overlap only where a crack was moved onto a vertex.
		Region filled;
		for (const Region& shard : trial.pieces)
		{
			EXPECT_LT(shard.Grown(-trial.Margin()).Intersection(filled).Area(), speck);
			filled = filled.Union(shard);
		}
		EXPECT_LT(trial.material.Grown(-trial.Margin()).Difference(filled).Area(), speck + trial.result.dustMass);
	});
}

INSTANTIATE_TEST_SUITE_P(Bodies, AgreesWithGeos, ::testing::Values(Source::Generated, Source::Corpus),
                         ::testing::PrintToStringParamName());

} // namespace
} // namespace b2cut::test
