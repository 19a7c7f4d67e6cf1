#include "harness/cutting.h"

#include <algorithm>
#include <stdexcept>

namespace b2cut::test
{
namespace
{

using ::testing::AssertionFailure;
using ::testing::AssertionResult;
using ::testing::AssertionSuccess;

Result Checked(Result result)
{
	EXPECT_TRUE(IsSound(result));
	return result;
}

std::string Summary(const Result& result)
{
	std::ostringstream out;
	out << ToString(result.status) << " Dust " << result.dustMass << ", ropes " << result.ropes.size();
	for (const Split& split : result.splits)
	{
		out << ", split into";
		for (const Piece& piece : split.pieces)
		{
			out << ' ' << SquareMetres(piece.area);
		}
	}
	for (const Skipped& skipped : result.skipped)
	{
		out << ", skipped: " << ToString(skipped.reason);
	}
	return out.str();
}

AssertionResult IsSound(const Piece& piece)
{
	if (const std::string fault = FindBadPolygon(piece.body); !fault.empty())
	{
		return AssertionFailure() << fault;
	}
	const Shape shape = LocalShape(piece.body);
	const double area = Area(shape);
	const Bounds bounds = BoundsOf(shape);

	// Polishing may shave a quarter of a slop off the outline after the piece was measured.
	const double shaved = 0.25 * Slop() * Distance(bounds.lower, bounds.upper);
	if (!(area > 0.0 && std::abs(SquareMetres(piece.area) - area) <= shaved + rounding * area))
	{
		return AssertionFailure() << "a piece of " << area << " claims " << SquareMetres(piece.area);
	}
	return Near(piece.centroid, ToWorld(piece.body, Centroid(shape)), Slop()) << " for a centroid";
}

} // namespace

Cutter& Cutting::Configured()
{
	EXPECT_EQ(cutter.SetOptions(options), Status::Ok);
	return cutter;
}

Result Cutting::Slice(const Points& path)
{
	return Checked(path.size() == 2 ? Configured().Slice(path[0], path[1]) : Configured().Slice(ToEngine(path)));
}

Result Cutting::Carve(const Points& polygon)
{
	return Checked(Configured().Carve(ToEngine(polygon)));
}

Result Cutting::Carve(Point center, double radius)
{
	return Checked(Configured().Carve(center, Units(radius)));
}

Result Cutting::Shatter(BodyId body, Point impact, int count, std::uint32_t seed)
{
	return Checked(Configured().Shatter(body, impact, count, seed));
}

Result Cutting::Drill(Point from, Point to, double radius)
{
	Result result = Configured().Drill(from, to, Units(radius));
	EXPECT_TRUE(IsSound(result));
	return result;
}

Result Cutting::Burn(Point from, Point to, double width, double depth)
{
	Result result = Configured().Burn(from, to, Units(width), Units(depth));
	EXPECT_TRUE(IsSound(result));
	return result;
}

Result Cutting::SliceAt(double x)
{
	return Slice({{x, -20.0}, {x, 20.0}});
}

BodyId Cutting::AddSquare(const BodySpec& spec, const FixtureSpec& fixture)
{
	return world.AddBody(BoxShape({-1, -1}, {1, 1}), spec, fixture);
}

BodySpec At(Point position, BodyType type)
{
	return {type, position};
}

FixtureSpec Tagged(Tag tag)
{
	FixtureSpec spec;
	spec.tag = tag;
	return spec;
}

AssertionResult IsSound(const Result& result)
{
	if (result.status != Status::Ok || !(result.dustMass >= 0.0f))
	{
		return AssertionFailure() << Summary(result);
	}
	for (const Split& split : result.splits)
	{
		if (!std::is_sorted(split.pieces.begin(), split.pieces.end(),
		                    [](const Piece& a, const Piece& b) { return a.area > b.area; }))
		{
			return AssertionFailure() << "not largest first: " << Summary(result);
		}
		for (const Piece& piece : split.pieces)
		{
			if (AssertionResult sound = IsSound(piece); !sound)
			{
				return sound;
			}
		}
	}
	return AssertionSuccess();
}

AssertionResult HasPieces(const Result& result, const std::vector<double>& areas, double tolerance)
{
	const std::vector<Piece> pieces = PiecesOf(result);
	const bool matches =
	    std::equal(pieces.begin(), pieces.end(), areas.begin(), areas.end(), [&](const Piece& piece, double area) {
		    return std::abs(SquareMetres(piece.area) - area) <= tolerance;
	    });
	return AssertionResult(result.status == Status::Ok && result.splits.size() == 1 && matches) << Summary(result);
}

AssertionResult CutsNothing(const Result& result)
{
	return AssertionResult(result.status == Status::Ok && result.splits.empty() && result.ropes.empty() &&
	                       result.dustMass == 0.0f)
	       << Summary(result);
}

AssertionResult Skips(const Result& result, BodyId body, SkipReason reason)
{
	return AssertionResult(CutsNothing(result) && result.skipped.size() == 1 && Same(result.skipped[0].body, body) &&
	                       result.skipped[0].reason == reason)
	       << Summary(result);
}

AssertionResult Near(Point actual, Point expected, double tolerance)
{
	if (Distance(actual, expected) <= tolerance)
	{
		return AssertionSuccess();
	}
	return AssertionFailure() << "actual and expected are " << Describe(Points{actual, expected});
}

std::vector<Piece> PiecesOf(const Result& result)
{
	std::vector<Piece> pieces;
	for (const Split& split : result.splits)
	{
		pieces.insert(pieces.end(), split.pieces.begin(), split.pieces.end());
	}
	return pieces;
}

Piece PieceAt(const Result& result, Point point)
{
	for (const Piece& piece : PiecesOf(result))
	{
		if (Contains(WorldShape(piece.body), point))
		{
			return piece;
		}
	}
	throw std::runtime_error("No piece holds " + Describe(Points{point}) + ". " + Summary(result));
}

Shape InParentFrame(const Piece& piece)
{
	return Moved(LocalShape(piece.body), piece.offset);
}

std::vector<std::function<void(BodyId)>> HarmlessEdits()
{
	FixtureSpec sensor;
	sensor.sensor = true;
	return {[](BodyId body) { SetTag(body, 7); }, [](BodyId body) { SetMass(body, 40, 8, {}); },
	        [](BodyId body) { SetType(body, BodyType::Kinematic); },
	        [sensor](BodyId body) {
		        AddCircle(body, {{1, 0}, 1.5}, sensor);
	        },
	        [](BodyId body) {
		        AddCircle(body, {{0, -1.2}, 0.3});
	        }};
}

Points Closed(Points ring)
{
	ring.push_back(ring.front());
	return ring;
}

double TotalMass(const World& world)
{
	double mass = 0.0;
	for (const BodyId body : world.Bodies())
	{
		mass += Read(body).mass;
	}
	return mass;
}

double CutLength(const Split& split)
{
	double length = 0.0;
	for (const CutEdge& edge : split.cutEdges)
	{
		length += Distance(edge.from, edge.to);
	}
	return length;
}

std::size_t CountTagged(BodyId body, Tag fixtureTag)
{
	const std::vector<FixtureState> fixtures = Fixtures(body);
	return static_cast<std::size_t>(std::count_if(
	    fixtures.begin(), fixtures.end(), [&](const FixtureState& fixture) { return fixture.tag == fixtureTag; }));
}

Outline BoxOutline(Point lower, Point upper)
{
	return {ToEngine(Rectangle(lower, upper)), {}};
}

} // namespace b2cut::test
