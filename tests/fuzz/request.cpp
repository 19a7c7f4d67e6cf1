#include "request.h"

#include "figures.h"
#include "support/measure.h"

#include <b2cut/limits.h>

#include "support/materials.h"
#include <sstream>

namespace b2cut::test
{

Aim::Aim(Tape& tape, const Grid& grid, const BodyRecord& target) : m_tape(tape), m_grid(grid), m_target(target)
{
	// Pieces shrink and drift away from the grid that their first parent was drawn on.
	const Shape material = target.Material();
	if (m_tape.OneIn(2) && Area(material) > 0.0)
	{
		m_grid = {target.InWorld(Centroid(material)), 0.2 * std::sqrt(Area(material))};
	}
}

Point Aim::DrawTame()
{
	if (m_target.fixtures.empty() || !m_tape.OneIn(3))
	{
		return m_grid.Draw(m_tape);
	}
	const Points& corners = m_tape.Pick(m_target.fixtures).points;
	const std::size_t corner = m_tape.Index(corners.size());
	const Point edge = corners[(corner + 1) % corners.size()] - corners[corner];
	const Point p = m_target.InWorld(corners[corner] + m_tape.Pick({0.0, 0.0, 0.5, -1.0}) * edge);
	return m_tape.OneIn(3) ? p + Point{m_tape.Nudge(), m_tape.Nudge()} : p;
}

b2Vec2 Aim::Draw()
{
	const b2Vec2 p = DrawTame();
	return m_tape.OneIn(128) ? b2Vec2{m_tape.Wild(), m_tape.OneIn(2) ? m_tape.Wild() : p.y} : p;
}

std::vector<b2Vec2> Aim::DrawPath()
{
	std::vector<b2Vec2> path;
	for (int count = m_tape.Pick({2, 2, 2, 2, 2, 2, 3, 3, 4, 4, 5, 6, 8, 14, 1, 0}); count > 0; --count)
	{
		path.push_back(path.size() > 1 && m_tape.OneIn(6) ? b2Vec2(m_tape.Pick(path)) : Draw());
	}
	if (path.size() >= 2 && !m_tape.OneIn(3))
	{
		const auto beyond = [](Point end, Point before) { return end + 4.0 * (end - before); };
		const Point start = beyond(path[0], path[1]);
		const Point end = beyond(path.back(), path[path.size() - 2]);
		if (Length(start) + Length(end) < Metres(maxCoordinate))
		{
			path.front() = start;
			path.back() = end;
		}
	}
	return path;
}

Request Aim::DrawRequest()
{
	using Kind = Request::Kind;
	Request request;
	request.kind = m_tape.Pick({Kind::Slice, Kind::Slice, Kind::Slice, Kind::Slice, Kind::CarvePolygon,
	                            Kind::CarveCircle, Kind::Shatter, Kind::Drill, Kind::Burn});
	if (request.kind == Kind::Shatter || m_tape.OneIn(3))
	{
		request.body = m_tape.OneIn(64) ? BodyId{} : m_target.id;
	}
	switch (request.kind)
	{
	case Kind::Slice:
		request.points = DrawPath();
		break;
	case Kind::CarvePolygon:
		request.points = m_tape.OneIn(3) ? DrawPath() : ToEngine(DrawRing(m_tape, m_grid));
		break;
	case Kind::Burn:
		request.depth = m_tape.MaybeWild(Units(m_grid.cell * m_tape.Pick({0.0, 0.01, 1.0, 4.0, 100.0})));
		[[fallthrough]];
	case Kind::Drill:
		request.points = {Draw()};
		[[fallthrough]];
	case Kind::CarveCircle:
		request.points.push_back(Draw());
		request.radius =
		    Units(m_tape.OneIn(8) ? m_tape.Nudge()
		                          : 0.5 * m_grid.cell * m_tape.Int(0, 12) / (request.points.size() == 1 ? 1 : 4));
		request.radius = m_tape.MaybeWild(request.radius);
		break;
	case Kind::Shatter:
		request.points = {Draw()};
		request.count = m_tape.OneIn(32) ? m_tape.Pick({0, 1, 60, -1, maxShards + 1}) : m_tape.Int(2, 12);
		request.seed = static_cast<std::uint32_t>(m_tape.Byte());
		request.pattern.kind = static_cast<Pattern::Kind>(m_tape.Pick({0, 0, 0, 1, 2, 3, 4, 5}));
		request.pattern.radius =
		    m_tape.OneIn(2) ? m_tape.MaybeWild(Units(0.5 * m_grid.cell * m_tape.Int(0, 12))) : request.pattern.radius;
		request.pattern.grain = m_tape.Pick<Point>({{1.0, 0.0}, {0.0, 1.0}, {0.3, -2.0}, {0.0, 0.0}});
		request.pattern.leastShard = m_tape.OneIn(4) ? Units(m_grid.cell) * Units(m_grid.cell) : 0.0f;
		for (int count = request.pattern.kind == Pattern::Kind::Sites ? std::clamp(request.count, 0, 12) : 0; count > 0;
		     --count)
		{
			request.pattern.sites.push_back(Grid{{}, m_grid.cell}.Draw(m_tape));
		}
		break;
	}
	return request;
}

Cut ToCut(const Request& request)
{
	Cut cut;
	switch (request.kind)
	{
	case Request::Kind::Slice:
		cut = Cut::Slice(request.points);
		break;
	case Request::Kind::CarvePolygon:
		cut = Cut::Carve(request.points);
		break;
	case Request::Kind::CarveCircle:
		cut = Cut::Carve(request.points[0], request.radius);
		break;
	case Request::Kind::Drill:
		cut = Cut::Drill(request.points[0], request.points[1], request.radius);
		break;
	case Request::Kind::Burn:
		cut = Cut::Burn(request.points[0], request.points[1], 2.0f * request.radius, request.depth);
		break;
	case Request::Kind::Shatter:
		cut = Cut::Shatter({}, request.points[0], request.pattern, request.seed);
		cut.pattern.count = request.count;
		break;
	}
	cut.body = request.body;
	return cut;
}

Points DrawRing(Tape& tape, const Grid& grid)
{
	const Point center = grid.origin + 0.25 * (grid.Draw(tape) - grid.origin);
	const int skipped = tape.Byte() & tape.Byte();
	unsigned bit = 1;
	Points ring;
	for (const Point spoke : Points{{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}})
	{
		if ((static_cast<unsigned>(skipped) & bit) == 0)
		{
			const Point corner = center + grid.cell * tape.Int(1, 6) * spoke;
			ring.push_back(Rounded(tape.OneIn(6) ? corner + Point{tape.Nudge(), tape.Nudge()} : corner));
		}
		bit <<= 1U;
	}
	if (tape.OneIn(2))
	{
		std::reverse(ring.begin(), ring.end());
	}
	return ring;
}

Options DrawOptions(Tape& tape, const Grid& grid)
{
	Options options;
	options.cutStatic = !tape.OneIn(8);
	options.cutKinematic = !tape.OneIn(8);
	options.reuseBody = tape.OneIn(2);
	options.keepParent = tape.OneIn(4);
	options.measureReused = !tape.OneIn(4);
	options.maskBits = tape.OneIn(8) ? CategoryBits{1} : options.maskBits;
	const double kerf = tape.OneIn(2) ? std::abs(tape.Nudge()) : grid.cell * tape.Pick({0.1, 0.5, 1.0, 2.0});
	options.kerf = tape.MaybeWild(tape.OneIn(3) ? Units(kerf) : 0.0f);
	options.separation = tape.MaybeWild(Units(tape.Pick({0.0, 0.0, 0.5, 10.0})));
	options.defaultDensity = DensityUnits(tape.Pick({1.0, 1.0, 20.0, 0.0, 0.01, 1.0, 1.0, -1.0}));
	for (int count = tape.Pick({0, 0, 1, 3}); count > 0; --count)
	{
		options.anchors.push_back(grid.Draw(tape));
	}
	if (tape.OneIn(8))
	{
		options.canCut = [](BodyId body) { return Read(body).tag % 4 != 0; };
	}
	if (tape.OneIn(2))
	{
		options.canCutJoint = [](JointId joint) { return Read(joint).tag % 4 != 0; };
	}
	if (tape.OneIn(6))
	{
		const double level = grid.Draw(tape).y;
		options.staysStatic = [level](const PieceInfo& piece) { return Point(piece.centroid).y < level; };
	}
	options.looseGround = tape.Pick(
	    {LooseGround::Falls, LooseGround::Falls, LooseGround::Falls, LooseGround::Stays, LooseGround::Vanishes});
	if (tape.OneIn(4))
	{
		options.canCutHinge = [](JointId) { return true; };
	}
	if (tape.OneIn(3))
	{
		options.materialOf = MaterialByTag;
	}
	return options;
}

bool HasBadNumber(const Request& request)
{
	const auto isBad = [](float value) { return !(std::abs(value) <= maxCoordinate); };
	const auto isBadPoint = [isBad](b2Vec2 p) { return isBad(p.x) || isBad(p.y); };
	return std::any_of(request.points.begin(), request.points.end(), isBadPoint) || isBad(request.radius) ||
	       request.radius < 0.0f || !(request.depth >= 0.0f) || request.count < 0 || request.count > maxShards;
}

std::string Describe(const Request& request)
{
	constexpr const char* names[] = {"slice ", "carve polygon ", "carve circle ", "shatter ", "drill ", "burn "};
	std::ostringstream text;
	text.precision(9);
	text << names[static_cast<int>(request.kind)] << Describe(FromEngine(request.points)) << " radius "
	     << Metres(request.radius) << " depth " << Metres(request.depth) << " count " << request.count << " seed "
	     << request.seed << " pattern " << static_cast<int>(request.pattern.kind) << " within "
	     << request.pattern.radius << " least " << request.pattern.leastShard
	     << (request.body ? " of one body\n" : "\n");
	return text.str();
}

std::string Describe(const Options& options)
{
	std::ostringstream text;
	text.precision(9);
	text << "kerf " << Metres(options.kerf) << " separation " << Metres(options.separation) << " defaultDensity "
	     << options.defaultDensity << " reuseBody " << options.reuseBody << " measureReused " << options.measureReused
	     << " looseGround " << static_cast<int>(options.looseGround) << " keepParent " << options.keepParent
	     << " anchors " << Describe(FromEngine(options.anchors)) << (options.materialOf ? " materialOf" : "")
	     << (options.staysStatic ? " staysStatic\n" : "\n");
	return text.str();
}

} // namespace b2cut::test
