#include "world/reader.h"

#include "engine/bodies.h"
#include "engine/world.h"

namespace b2cut
{
namespace
{

/// Up to this many fixtures, reading them all costs less than finding the near ones and perhaps starting again.
constexpr std::size_t smallBody = 48;

/// Returns false if the fixture has no area.
bool AddCell(const Source& source, std::size_t index, Workpiece& work)
{
	const Convex corners = source.corners.Of(work.set.points);
	const auto [box, area] = BoxAndArea(corners);
	if (!(area > 0.0))
	{
		return false;
	}
	Cell& cell = work.set.cells.emplace_back();
	cell.corners = source.corners;
	cell.box = box;
	cell.source = index;
	cell.curved = source.info.curved;
	work.bounds.Add(box);
	return true;
}

} // namespace

bool ListUnlessLarge(BodyId body, std::vector<FixtureId>& fixtures)
{
	// A disabled body is not in the broad phase.
	return engine::ListFixtures(body, fixtures, engine::IsEnabled(body) ? smallBody : none);
}

void Reader::Read(BodyId body, const Box& window, Workpiece& work)
{
	FindFixtures(body, window);
	work.Clear();
	m_sources.clear();
	m_hasExtras = false;
	for (const FixtureId fixture : m_fixtures)
	{
		const std::size_t first = work.set.points.size();
		Source& source = m_sources.emplace_back();
		source.info = engine::ReadFixture(fixture, work.set.points);
		source.corners = {first, work.set.points.size()};
		if (engine::IsMaterial(source.info.role) && !AddCell(source, m_sources.size() - 1, work))
		{
			source.info.role = engine::Role::Attachment;
			source.info.hasArea = false;
		}
		m_hasExtras = m_hasExtras || source.info.role != engine::Role::Solid;
	}
	work.origin = work.bounds.IsEmpty() ? Vec{0.0, 0.0} : work.bounds.Center();
}

void Reader::FindFixtures(BodyId body, const Box& window)
{
	m_fixtures.clear();
	m_window = everywhere;
	if (window.Contains(everywhere) ? engine::ListFixtures(body, m_fixtures) : ListUnlessLarge(body, m_fixtures))
	{
		return;
	}
	m_window = window;
	m_fixtures.clear();
	m_seen.Clear();
	if (const Box box = engine::GetPose(body).ToWorld(window);
	    !engine::QueryBox(engine::GetWorld(body), box, m_fixtures))
	{
		engine::ListHidden(body, box, m_fixtures);
	}
	std::size_t count = 0;
	for (const FixtureId fixture : m_fixtures)
	{
		if (engine::KeyOf(engine::GetBody(fixture)) == engine::KeyOf(body) && m_seen.Add(engine::KeyOf(fixture)))
		{
			m_fixtures[count++] = fixture;
		}
	}
	m_fixtures.resize(count);
}

} // namespace b2cut
