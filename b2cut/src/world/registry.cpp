#include "world/registry.h"

#include "engine/bodies.h"
#include "engine/world.h"
#include "world/reader.h"
#include "world/touch.h"

namespace b2cut
{
namespace
{

/// A cast costs about as much as being offered this many fixtures.
constexpr std::size_t fixturesPerCast = 32;

} // namespace

Registry::Registry(WorldId world) : m_world(world), m_slop(engine::GetTolerances().slop)
{
}

void Registry::Reset(CategoryBits maskBits)
{
	m_maskBits = maskBits;
	m_entries.clear();
	m_indexOfBody.Clear();
}

void Registry::FindAlong(const Path& stroke, const std::optional<BodyId>& only)
{
	if (ListIfFew(only))
	{
		TestFound(stroke, false, only);
		return;
	}
	if (!SearchAlong(stroke, stroke.Knives().knives, only) && only)
	{
		m_found.clear();
		engine::ListHidden(*only, stroke.Bounds(), m_found);
		TestFound(stroke, false, only);
	}
}

bool Registry::SearchAlong(const Path& stroke, Span<Knife> part, const std::optional<BodyId>& only)
{
	// One box round many short knives is cheaper than a cast for each, unless it holds too much.
	Box box;
	for (const Knife& knife : part)
	{
		box.Add(knife.line.Bounds());
	}
	m_found.clear();
	if (part.size() > 1 && !engine::QueryFew(m_world, box, fixturesPerCast * part.size(), m_found))
	{
		const std::size_t half = part.size() / 2;
		const bool sawFirstHalf = SearchAlong(stroke, {part.begin(), half}, only);
		return SearchAlong(stroke, {part.begin() + half, part.size() - half}, only) && sawFirstHalf;
	}
	const bool sawAll = part.size() != 1 || engine::CastSegment(m_world, part[0].line, m_found);
	TestFound(stroke, false, only);
	return sawAll;
}

void Registry::FindWithin(const Path& rim, const std::optional<BodyId>& only)
{
	if (!ListIfFew(only))
	{
		m_found.clear();
		if (!engine::QueryBox(m_world, rim.Bounds(), m_found) && only)
		{
			engine::ListHidden(*only, rim.Bounds(), m_found);
		}
	}
	TestFound(rim, true, only);
}

void Registry::FindWhole(BodyId body)
{
	Entry entry{body, engine::GetPose(body), Hit::Attachment};
	m_found.clear();
	engine::ListFixtures(body, m_found);
	for (const FixtureId fixture : m_found)
	{
		entry.hit = std::max(entry.hit, RankOf(fixture));
	}
	m_indexOfBody.Emplace(engine::KeyOf(body), m_entries.size());
	m_entries.push_back(entry);
}

std::size_t Registry::Enter(FixtureId fixture)
{
	const BodyId body = engine::GetBody(fixture);
	const std::size_t index = m_indexOfBody.Emplace(engine::KeyOf(body), m_entries.size());
	if (index == m_entries.size())
	{
		m_entries.push_back({body, engine::GetPose(body), Hit::Nothing});
	}
	return index;
}

void Registry::Test(std::size_t entry, FixtureId fixture, const Segment& segment)
{
	Hit& hit = m_entries[entry].hit;
	if (const Hit rank = RankOf(fixture); rank > hit)
	{
		m_shape.clear();
		const bool hasArea = engine::ReadFixture(fixture, m_shape).hasArea;
		hit = Touches(m_shape, hasArea, segment, m_slop) ? rank : hit;
	}
}

bool Registry::ListIfFew(const std::optional<BodyId>& body)
{
	m_found.clear();
	return body && ListUnlessLarge(*body, m_found);
}

void Registry::TestFound(const Path& path, bool isRim, const std::optional<BodyId>& only)
{
	for (const FixtureId fixture : m_found)
	{
		if (only && engine::KeyOf(engine::GetBody(fixture)) != engine::KeyOf(*only))
		{
			continue;
		}
		Entry& entry = m_entries[Enter(fixture)];
		const Hit rank = entry.hit == Hit::Material ? Hit::Nothing : RankOf(fixture);
		if (rank > entry.hit)
		{
			m_shape.clear();
			const bool hasArea = engine::ReadFixture(fixture, m_shape).hasArea;
			for (Vec& p : m_shape)
			{
				p = entry.pose.ToWorld(p);
			}
			entry.hit = Touches(m_shape, hasArea, path, isRim, m_slop) ? rank : entry.hit;
		}
	}
}

Hit Registry::RankOf(FixtureId fixture) const
{
	if (!engine::IsMaterial(engine::GetRole(fixture)))
	{
		return Hit::Attachment;
	}

	// The default mask allows a category of zero too.
	const bool allowed =
	    m_maskBits == std::numeric_limits<CategoryBits>::max() || (engine::GetCategory(fixture) & m_maskBits) != 0;
	return allowed ? Hit::Material : Hit::FilteredMaterial;
}

} // namespace b2cut
