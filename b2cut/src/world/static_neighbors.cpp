#include "world/static_neighbors.h"

#include "engine/bodies.h"
#include "engine/fixtures.h"
#include "engine/world.h"

#include <array>

namespace b2cut
{
namespace
{

/// Like tiles must count as equally large, whatever rounding has done.
constexpr double nearly = 0.999;

} // namespace

void StaticNeighbors::Attach(BodyId body)
{
	m_body = body;
	if (!m_neighbors.empty())
	{
		m_neighbors.clear();
		m_numberOfBody.Clear();
	}
}

void StaticNeighbors::Find(const Box& box, CellSet& cells)
{
	cells.Clear();
	m_fixtures.clear();
	m_seen.Clear();
	engine::QueryBox(engine::GetWorld(m_body), engine::GetPose(m_body).ToWorld(box), m_fixtures);
	for (const FixtureId fixture : m_fixtures)
	{
		const BodyId body = engine::GetBody(fixture);
		if (engine::KeyOf(body) != engine::KeyOf(m_body) && engine::GetType(body) == BodyType::Static &&
		    m_seen.Add(engine::KeyOf(fixture)))
		{
			Read(fixture, box, cells);
		}
	}
}

bool StaticNeighbors::IsAsLarge(std::size_t body, double area)
{
	// A flood fill over the bodies that touch, which stops as soon as it has enough.
	std::vector<std::size_t> found{body};
	KeyMap isFound;
	isFound.Add(body + 1);
	CellSet ours;
	CellSet theirs;
	Size size;
	for (std::size_t done = 0; done < found.size(); ++done)
	{
		ours.Clear();
		size.bounds = {};
		if (ReadUntil(found[done], ours, size, [&] { return size.area >= nearly * area; }))
		{
			return true;
		}
		Find(size.bounds, theirs);
		ForEachContact(ours, theirs, engine::GetTolerances(), [&](const Cell& /*our*/, const Cell& their) {
			if (isFound.Add(their.source + 1))
			{
				found.push_back(their.source);
			}
		});
	}
	return false;
}

bool StaticNeighbors::HasBoundsAsLarge(std::size_t body, double area)
{
	CellSet cells;
	Size size;
	return ReadUntil(body, cells, size, [&] {
		return !size.bounds.IsEmpty() &&
		       std::max(size.area, size.bounds.Size().x * size.bounds.Size().y) >= nearly * area;
	});
}

Vec StaticNeighbors::Down() const
{
	const Vec gravity = engine::GetGravity(engine::GetWorld(m_body));
	return LengthSquared(gravity) > 0.0 ? engine::GetPose(m_body).TurnToLocal(Normalized(gravity)) : Vec{0.0, 0.0};
}

bool StaticNeighbors::ReadUntil(std::size_t body, CellSet& cells, Size& size, const std::function<bool()>& isEnough)
{
	m_fixtures.clear();
	engine::ListFixtures(m_neighbors[body], m_fixtures);
	return std::any_of(m_fixtures.begin(), m_fixtures.end(), [&](FixtureId fixture) {
		const Size more = Read(fixture, everywhere, cells);
		size.area += more.area;
		size.bounds.Add(more.bounds);
		return isEnough();
	});
}

StaticNeighbors::Size StaticNeighbors::Read(FixtureId fixture, const Box& box, CellSet& cells)
{
	m_corners.clear();
	const FixtureInfo info = engine::ReadFixture(fixture, m_corners);
	if (info.role == Role::Surface || engine::IsSensor(fixture))
	{
		return {};
	}
	const BodyId body = engine::GetBody(fixture);
	Cell model;
	model.source = m_numberOfBody.Emplace(engine::KeyOf(body), m_neighbors.size());
	m_neighbors.resize(std::max(m_neighbors.size(), model.source + 1), body);
	const Pose from = engine::GetPose(body);
	const Pose to = engine::GetPose(m_body);
	for (Vec& p : m_corners)
	{
		p = to.ToLocal(from.ToWorld(p));
	}

	const auto [bounds, area] = BoxAndArea(m_corners);
	const Tolerances tolerances = engine::GetTolerances();
	if (info.hasArea && area > 0.0 && bounds.Grown(tolerances.slop).Overlaps(box))
	{
		cells.cells.push_back(cells.Make(m_corners, model));
	}
	for (std::size_t i = 1; !info.hasArea && i < m_corners.size(); ++i)
	{
		if (const Segment link{m_corners[i - 1], m_corners[i]};
		    link.from != link.to && link.MayReach(box, tolerances.slop))
		{
			const Vec side = tolerances.Flat() * Left(Normalized(link.to - link.from));
			const std::array<Vec, 4> strip{link.from - side, link.to - side, link.to + side, link.from + side};
			cells.cells.push_back(cells.Make({strip.data(), strip.size()}, model));
		}
	}
	return {info.hasArea ? area : LengthSquared(bounds.Size()), bounds};
}

} // namespace b2cut
