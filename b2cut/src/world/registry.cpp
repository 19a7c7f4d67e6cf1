#include "world/registry.h"

#include "engine/bodies.h"
#include "engine/fixtures.h"
#include "engine/world.h"
#include "polygon/path.h"
#include "world/ray_casts.h"
#include "world/reader.h"

#include <tuple>

namespace b2cut
{
namespace
{

/// Casting along a leg costs about as much as testing this many fixtures.
constexpr std::size_t fixturesPerLeg = 32;

} // namespace

Hit HitOn(FixtureId fixture, CategoryBits maskBits)
{
	if (!IsMaterial(engine::GetRole(fixture)))
	{
		return Hit::Attachment;
	}

	// The default mask allows a category of zero too.
	const bool allowed =
	    maskBits == std::numeric_limits<CategoryBits>::max() || (engine::GetCategory(fixture) & maskBits) != 0;
	return allowed ? Hit::Material : Hit::FilteredMaterial;
}

Registry::Registry(WorldId world, const Tolerances& tolerances) : m_world(world), m_tolerances(tolerances)
{
}

void Registry::FindAlong(const Path& stroke, const std::optional<BodyId>& only, CategoryBits maskBits)
{
	Reset(maskBits);
	if (stroke.Legs().legs.empty())
	{
		return;
	}
	const bool searches = !only || !ListIfFew(*only, m_found);
	if (searches)
	{
		SearchLegs(stroke, stroke.Legs().legs, only);
	}
	NoteStroke(stroke);
	if (engine::hidesFixtures && only && searches && (m_records.empty() || m_records[0].hit != Hit::Material))
	{
		Reset(maskBits);
		engine::QueryBody(*only, stroke.Bounds(), m_found);
		NoteStroke(stroke);
	}
}

void Registry::FindWithin(const Path& ring, const std::optional<BodyId>& only, CategoryBits maskBits)
{
	Reset(maskBits);
	if (!only)
	{
		engine::QueryBox(m_world, ring.Bounds(), m_found);
	}
	else if (!ListIfFew(*only, m_found))
	{
		engine::QueryBody(*only, ring.Bounds(), m_found);
	}
	NoteTouches(ring, true);
}

void Registry::FindWhole(BodyId body, CategoryBits maskBits)
{
	Reset(maskBits);
	engine::ListFixtures(body, m_found);
	Record& record = m_records.emplace_back(Record{body, engine::GetPose(body), Hit::Attachment});
	for (const FixtureId fixture : m_found)
	{
		record.hit = std::max(record.hit, HitOn(fixture, maskBits));
	}
}

void Registry::Reset(CategoryBits maskBits)
{
	m_maskBits = maskBits;
	m_records.clear();
	m_crossings.clear();
	m_recordOfBody.Clear();
	m_found.clear();
}

void Registry::SearchLegs(const Path& stroke, Span<Leg> legs, const std::optional<BodyId>& only)
{
	// One box round many short legs is cheaper than casts for each, unless it holds too much.
	Box box;
	for (const Leg& leg : legs)
	{
		box.Add(leg.line.Bounds());
	}
	if (legs.size() == 1)
	{
		CastBothWays(m_world, legs[0].line, m_tolerances, m_found);
	}
	else if (!engine::QueryBox(m_world, box, m_found, fixturesPerLeg * legs.size()))
	{
		m_found.clear();
		for (const Range half : {Range{0, legs.size() / 2}, Range{legs.size() / 2, legs.size()}})
		{
			SearchLegs(stroke, half.Of(legs), only);
			NoteTouches(stroke, false);
		}
	}
	const auto isOfAnother = [&only](FixtureId fixture) {
		return only && engine::KeyOf(engine::GetBody(fixture)) != engine::KeyOf(*only);
	};
	m_found.erase(std::remove_if(m_found.begin(), m_found.end(), isOfAnother), m_found.end());
}

std::size_t Registry::RecordOf(FixtureId fixture)
{
	const BodyId body = engine::GetBody(fixture);
	const std::size_t index = m_recordOfBody.Emplace(engine::KeyOf(body), m_records.size());
	if (index == m_records.size())
	{
		m_records.push_back({body, engine::GetPose(body)});
	}
	return index;
}

void Registry::NoteTouches(const Path& path, bool isRing)
{
	for (const FixtureId fixture : m_found)
	{
		Record& record = m_records[RecordOf(fixture)];
		const Hit hit = record.hit == Hit::Material ? Hit::Nothing : HitOn(fixture, m_maskBits);
		if (hit > record.hit)
		{
			m_shape.clear();
			const bool hasArea = engine::ReadFixture(fixture, m_shape).hasArea;
			for (Vec& p : m_shape)
			{
				p = record.pose.ToWorld(p);
			}
			const bool touches =
			    (isRing && path.Encloses(m_shape[0])) || Touches(m_shape, hasArea, path, m_tolerances.slop);
			record.hit = touches ? hit : record.hit;
		}
	}
	m_found.clear();
}

void Registry::NoteStroke(const Path& path)
{
	if (path.Legs().legs.size() > 1)
	{
		NoteTouches(path, false);
		return;
	}

	// The rays are rounded and run past the stroke, so its own entry and exit are worked out from each fixture.
	const Leg& stroke = path.Legs().legs[0];
	m_seen.Clear();
	m_unsorted.clear();
	const double length = stroke.arc.Length();
	for (const FixtureId fixture : m_found)
	{
		if (!m_seen.Add(engine::KeyOf(fixture)))
		{
			continue;
		}
		const std::size_t index = RecordOf(fixture);
		Record& record = m_records[index];
		m_shape.clear();
		const bool hasArea = engine::ReadFixture(fixture, m_shape).hasArea;
		const Segment line{record.pose.ToLocal(stroke.line.from), record.pose.ToLocal(stroke.line.to)};
		if (const Interval touch = FindTouch(m_shape, hasArea, line, m_tolerances.slop); touch.Length() >= 0.0)
		{
			m_unsorted.push_back({{fixture, length * touch.lower, length * touch.upper}, index, m_unsorted.size()});
			record.hit = record.hit == Hit::Material ? record.hit : std::max(record.hit, HitOn(fixture, m_maskBits));
			++record.crossings.last;
		}
	}
	SortCrossings();
}

void Registry::SortCrossings()
{
	std::sort(m_unsorted.begin(), m_unsorted.end(), [](const Unsorted& a, const Unsorted& b) {
		return std::tie(a.crossing.entry, a.order) < std::tie(b.crossing.entry, b.order);
	});

	// A counting sort by body. Each old record holds its count, until it gets the place of its new one.
	m_records.swap(m_spareRecords);
	m_records.clear();
	for (const Unsorted& next : m_unsorted)
	{
		Range& place = m_spareRecords[next.record].crossings;
		if (place.Count() > 0)
		{
			m_records.push_back(m_spareRecords[next.record]);
			m_records.back().crossings = {m_crossings.size(), m_crossings.size()};
			m_crossings.resize(m_crossings.size() + place.Count());
			place = {m_records.size() - 1, m_records.size() - 1};
		}
		m_crossings[m_records[place.first].crossings.last++] = next.crossing;
	}
}

} // namespace b2cut
