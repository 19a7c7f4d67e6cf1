#include "rim.h"

#include "core/box_tree.h"
#include "engine/convert.h"

#include <sstream>

namespace b2cut::test
{
namespace
{

/// The sine of the angle by which a ghost may be off.
constexpr double ghostError = 0.02;

Segment LineOf(const SurfaceEdge& edge)
{
	return {edge.from, edge.to};
}

BoxTree TreeOf(const Rim& rim)
{
	BoxTree tree;
	tree.Build(rim.size(), [&](std::size_t i) { return LineOf(rim[i]).Bounds(); });
	return tree;
}

std::string Blame(const SurfaceEdge& edge, const char* fault)
{
	std::ostringstream text;
	text.precision(9);
	text << "(" << edge.from.x << ", " << edge.from.y << ") to (" << edge.to.x << ", " << edge.to.y << ") " << fault;
	return text.str();
}

bool Parallel(Vec a, Vec b)
{
	return Dot(a, b) > 0.0 && std::abs(Cross(a, b)) <= ghostError * Dot(a, b);
}

std::string FindStray(const Rim& rim, const BoxTree& tree, const Rim& other, const BoxTree& otherTree, double tolerance)
{
	for (const SurfaceEdge& edge : rim)
	{
		for (const double fraction : {0.0, 0.5, 1.0})
		{
			const Vec p = LineOf(edge).At(fraction);
			bool nearby = false;
			otherTree.Query(Around(p, tolerance), [&](std::size_t i) {
				nearby = nearby || LineOf(other[i]).DistanceSquared(p) <= tolerance * tolerance;
			});
			tree.Query(Around(p, tolerance), [&](std::size_t i) {
				const bool faces = Dot(rim[i].to - rim[i].from, edge.to - edge.from) < 0.0;
				const bool isNeighbour = rim[i].from == p || rim[i].to == p;
				const bool isSharp = Dot(Normalized(rim[i].to - rim[i].from), Normalized(edge.to - edge.from)) < -0.5;
				nearby = nearby || (faces && (isSharp || !isNeighbour) &&
				                    LineOf(rim[i]).DistanceSquared(p) <= tolerance * tolerance);
			});
			if (!nearby)
			{
				return Blame(edge, "is not near the other rim");
			}
		}
	}
	return {};
}

} // namespace

Rim RimOf(BodyId body)
{
	Rim rim;
	for (const FixtureState& fixture : Fixtures(body))
	{
		if (fixture.oneSided)
		{
			rim.push_back({ToVec(fixture.ghostBefore), ToVec(fixture.points[0]), ToVec(fixture.points[1]),
			               ToVec(fixture.ghostAfter), fixture.tag});
		}
	}
	return rim;
}

Rim RimOf(const std::vector<std::vector<b2Vec2>>& loops)
{
	Rim rim;
	for (const std::vector<b2Vec2>& loop : loops)
	{
		const auto at = [&loop](std::size_t i) { return ToVec(loop[i % loop.size()]); };
		for (std::size_t i = 0; i < loop.size(); ++i)
		{
			rim.push_back({at(i), at(i + 1), at(i + 2), at(i + 3), 0});
		}
	}
	return rim;
}

double AreaInside(const Rim& rim)
{
	double twice = 0.0;
	for (const SurfaceEdge& edge : rim)
	{
		twice += Cross(edge.from, edge.to);
	}
	return 0.5 * twice;
}

double LengthOf(const Rim& rim)
{
	double length = 0.0;
	for (const SurfaceEdge& edge : rim)
	{
		length += Length(edge.to - edge.from);
	}
	return length;
}

std::string FindBadEdge(const Rim& rim, double slop)
{
	const BoxTree tree = TreeOf(rim);
	for (const SurfaceEdge& edge : rim)
	{
		int surplus = 0;
		bool linked = false;
		tree.Query(Around(edge.to, 0.0), [&](std::size_t i) {
			const SurfaceEdge& next = rim[i];
			surplus += (next.from == edge.to ? 1 : 0) - (next.to == edge.to ? 1 : 0);
			linked = linked || (next.from == edge.to && Parallel(edge.after - edge.to, next.to - next.from) &&
			                    Parallel(next.from - next.before, edge.to - edge.from));
		});
		if (Length(edge.to - edge.from) <= slop)
		{
			return Blame(edge, "is too short");
		}
		if (surplus != 0)
		{
			return Blame(edge, "leaves its loop open");
		}
		if (!linked)
		{
			return Blame(edge, "and the next edge do not have each other as ghosts");
		}
	}
	return {};
}

std::string FindMismatch(const Rim& a, const Rim& b, double tolerance)
{
	const BoxTree treeOfA = TreeOf(a);
	const BoxTree treeOfB = TreeOf(b);
	const std::string stray = FindStray(a, treeOfA, b, treeOfB, tolerance);
	return stray.empty() ? FindStray(b, treeOfB, a, treeOfA, tolerance) : stray;
}

} // namespace b2cut::test
