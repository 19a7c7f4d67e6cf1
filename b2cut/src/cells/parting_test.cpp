#include "cells/parting_test.h"

#include "core/predicates.h"

namespace b2cut
{
void PartingTest::Begin(const LegSet* stroke, std::size_t cellCount, const Box& bounds, double slop)
{
	m_stroke = stroke;
	m_slop = slop;
	m_samples.Reset(cellCount);
	const unsigned either = stroke != nullptr ? left | right : 0;
	m_sidesOfNear = {either, either};
	m_isAcross = false;
	if (stroke != nullptr && stroke->legs.size() == 1)
	{
		m_line = stroke->legs[0];
		m_sidesOfNear = {right, left};
		const Box near = bounds.Grown(slop);
		m_isAcross = !near.Contains({m_line.line.from, m_line.line.from}) &&
		             !near.Contains({m_line.line.to, m_line.line.to}) && m_line.line.MayReach(bounds, 0.0);
	}
}

PartingTest::Finding PartingTest::Examine(std::size_t one, std::size_t other, const Segment& contact)
{
	if (m_isAcross)
	{
		return {m_stroke->legs.data(), false};
	}
	const auto walkAt = [&](double fraction) {
		return Walk(m_samples[one].point, contact.At(fraction) + m_slop * nudge, m_samples[other].point);
	};
	const auto [crossings, leg] = walkAt(0.5);
	Finding finding{leg, crossings == 0};

	// A stroke has no end in the material, so an odd count is odd all along the contact. But two legs that are too
	// close to leave a cell between them may meet and stop anywhere on it.
	if (crossings > 1 && crossings % 2 == 0)
	{
		const double inset = std::min(0.5 * m_slop / Length(contact.to - contact.from), 0.5);
		finding.holds = walkAt(inset).crossings == 0 || walkAt(1.0 - inset).crossings == 0;
	}
	return finding;
}

PartingTest::Tally PartingTest::Walk(Vec start, Vec contact, Vec end)
{
	const Segment there{start, contact};
	const Segment onward{contact, end};
	Box box = there.Bounds();
	box.Add(end);
	m_hits.Clear();
	m_stroke->tree.Query(box, [&](std::size_t i) {
		const Leg& leg = m_stroke->legs[i];
		m_hits.AddIf(Meet(there, leg.line) == Meeting::Cross, {&leg, &there});
		m_hits.AddIf(Meet(onward, leg.line) == Meeting::Cross, {&leg, &onward});
	});
	if (m_hits.size() > 1)
	{
		return CancelReturns();
	}
	return {m_hits.size(), m_hits.empty() ? nullptr : m_hits[0].leg};
}

PartingTest::Tally PartingTest::CancelReturns()
{
	m_crossings.clear();
	for (const auto [leg, walk] : m_hits)
	{
		const double before = leg->Height(walk->from);
		const double after = leg->Height(walk->to);
		const Vec point = walk->At(before / (before - after));
		m_crossings.push_back({leg, point, leg->ArcAt(point), after > 0.0});
	}

	// Over and straight back is no crossing. Over one stretch of the stroke and back over another is.
	std::sort(m_crossings.begin(), m_crossings.end(), [](const Crossing& a, const Crossing& b) {
		return a.arc != b.arc ? a.arc < b.arc : !a.leftward && b.leftward;
	});
	std::size_t count = 0;
	for (const Crossing& next : m_crossings)
	{
		const Crossing* last = count > 0 ? &m_crossings[count - 1] : nullptr;
		if (last != nullptr && last->leftward != next.leftward &&
		    next.arc - last->arc <= 2.0 * Length(next.point - last->point) + 4.0 * m_slop)
		{
			--count;
		}
		else
		{
			m_crossings[count++] = next;
		}
	}
	return {count, count > 0 ? m_crossings[0].leg : nullptr};
}

} // namespace b2cut
