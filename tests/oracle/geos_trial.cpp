#include "geos_trial.h"

#include "support/strokes.h"

#include <map>

namespace b2cut::test
{
namespace
{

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

/// The pieces move as their material did in the parent, however much else has gone.
void ExpectMomentumOfWhatIsLeft(const Trial& trial, double slack, double lever)
{
	const BodyState& parent = trial.parent;
	Point gained;
	double angularGained = 0;
	for (const BodyId body : trial.world.Bodies())
	{
		const BodyState piece = Read(body);
		const Shape shape = WorldShape(body);
		const Point arm = Centroid(shape) - parent.center;
		const Point push = piece.velocity - parent.velocity - parent.spin * Point(-arm.y, arm.x);
		gained = gained + piece.mass * push;
		angularGained += Inertia(shape) * (piece.spin - parent.spin) + piece.mass * Cross(arm, push);
	}
	EXPECT_TRUE(Near(gained, {}, slack));
	EXPECT_NEAR(angularGained, 0, slack * lever);
}

/// The gap, and slivers under a slop wide beside it. Each of several overlapping fixtures makes its own dust.
double MostDust(const Trial& trial, const Division& division)
{
	const Region strip = division.edge.Grown(0.5 * division.gap + 0.5 * Slop());
	const Region near = division.edge.Grown(0.5 * division.gap + trial.Margin());
	double dust = speck;
	for (const Region& fixture : Region::EachOf(trial.shape))
	{
		dust += fixture.Intersection(strip).Area() + 0.25 * Slop() * fixture.Intersection(near).Length();
	}
	return dust;
}

} // namespace

Trial::Trial(const Shape& subject, Random& random)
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

double Trial::Margin() const
{
	return 3 * Slop() + roundness;
}

std::vector<b2Vec2> Trial::InWorld(Points points) const
{
	std::transform(points.begin(), points.end(), points.begin(), [&](Point p) { return ToWorld(body, p); });
	return ToEngine(points);
}

void Trial::Take(Result outcome)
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

// The world does not step, so the pieces of a blade's many cuts stay where they were in the parent.
void Trial::Swipe(const Points& path, int framesPerLeg)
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

double Trial::Carved() const
{
	return result.splits.empty() ? 0 : SquareMetres(result.splits[0].removedArea);
}

std::size_t Trial::HolderOf(const Region& core) const
{
	const auto holder = std::find_if(pieces.begin(), pieces.end(),
	                                 [&](const Region& piece) { return core.Difference(piece).Area() < speck; });
	return static_cast<std::size_t>(holder - pieces.begin());
}

std::size_t Division::CountPieces(const Region& material, double widening) const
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

Division Along(const Points& path, double kerf)
{
	const Region line = Region::Line(path);
	const auto divide = [=](const Region& region, double widening) {
		return widening > 0 ? region.Difference(line.Grown(widening + 0.5 * kerf)).Parts() : region.SplitBy(path);
	};
	return {line, divide, line, std::max(kerf, 2 * Slop()), false};
}

Division Without(const Region& removed)
{
	const auto divide = [=](const Region& region, double widening) {
		return region.Difference(removed.Grown(widening)).Parts();
	};
	return {removed, divide, removed.Boundary(), 0, true};
}

// Whatever went missing as dust may have had any speed and lever that the body has.
void ExpectConserved(const Trial& trial, double mostDust)
{
	EXPECT_LE(trial.result.dustMass, mostDust);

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
	const double lost = trial.result.dustMass + trial.Carved();
	EXPECT_NEAR(TotalMass(trial.world) + lost, parent.mass, rounding * parent.mass);

	const double lever = SizeOf(trial.shape);
	const double speed = Length(parent.velocity) + std::abs(parent.spin) * lever;
	const double slack = (lost + rounding * parent.mass) * speed;
	EXPECT_TRUE(Near(momentum, parent.mass * parent.velocity, slack));
	EXPECT_NEAR(angularMomentum, Inertia(trial.shape) * parent.spin, slack * lever);
	ExpectMomentumOfWhatIsLeft(trial, rounding * parent.mass * speed, lever);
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

void ExpectFaces(const Trial& trial, const Division& division, const Region& surelyGone)
{
	EXPECT_TRUE(division.carves || trial.Carved() == 0) << "a stroke carves nothing";
	ExpectConserved(trial, MostDust(trial, division));
	ExpectNoneAddedAndNoneInTwoParts(trial, trial.material.Grown(trial.Margin()).Difference(surelyGone));
	ExpectCoresParted(trial, division);
}

std::string DescribeCase(const Trial& trial, const Points& path)
{
	return Describe(trial.shape) + " cut along " + Describe(path);
}

} // namespace b2cut::test
