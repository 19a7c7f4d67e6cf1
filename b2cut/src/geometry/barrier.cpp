#include "geometry/barrier.h"

namespace b2cut
{

Barrier::Finding Barrier::Examine(const KnifeSet& stroke, Vec inOne, const Segment& contact, Vec inOther, double slop)
{
	const std::size_t crossings = Walk(stroke, inOne, contact.At(0.5), inOther, slop);
	Finding finding{crossings > 0 ? m_crossings[0].knife : nullptr, crossings == 0};

	// A stroke has no end in the material, so an odd count is odd all along the contact. But two strands that are too
	// close to leave a cell between them may meet and stop anywhere on it.
	if (crossings > 0 && crossings % 2 == 0)
	{
		const double inset = std::min(0.5 * slop / Length(contact.to - contact.from), 0.5);
		finding.holds = Walk(stroke, inOne, contact.At(inset), inOther, slop) == 0 ||
		                Walk(stroke, inOne, contact.At(1.0 - inset), inOther, slop) == 0;
	}
	return finding;
}

std::size_t Barrier::Walk(const KnifeSet& stroke, Vec inOne, Vec contact, Vec inOther, double slop)
{
	// The contact is often right on the stroke, or on a bend of it. An odd nudge puts the walk in general position.
	const Vec nudge = slop * Vec{7.548776662e-5, 5.698402910e-5};
	m_crossings.clear();
	AddCrossings(stroke, {inOne + nudge, contact + nudge});
	AddCrossings(stroke, {contact + nudge, inOther + nudge});
	if (m_crossings.size() < 2)
	{
		return m_crossings.size();
	}

	// Over and straight back is no crossing. Over one strand and back over another is.
	std::sort(m_crossings.begin(), m_crossings.end(), [](const Crossing& a, const Crossing& b) {
		return a.arc != b.arc ? a.arc < b.arc : !a.leftward && b.leftward;
	});
	std::size_t count = 0;
	for (const Crossing& next : m_crossings)
	{
		const Crossing* last = count > 0 ? &m_crossings[count - 1] : nullptr;
		if (last != nullptr && last->leftward != next.leftward &&
		    next.arc - last->arc <= 2.0 * Length(next.point - last->point) + 4.0 * slop)
		{
			--count;
		}
		else
		{
			m_crossings[count++] = next;
		}
	}
	return count;
}

void Barrier::AddCrossings(const KnifeSet& stroke, const Segment& walk)
{
	stroke.tree.Query(walk.Bounds(), [&](std::size_t i) {
		const Knife& knife = stroke.knives[i];
		const double before = knife.Height(walk.from);
		const double after = knife.Height(walk.to);
		const Vec along = walk.to - walk.from;
		if ((before > 0.0) != (after > 0.0) &&
		    (Cross(along, knife.line.from - walk.from) > 0.0) != (Cross(along, knife.line.to - walk.from) > 0.0))
		{
			const Vec point = walk.At(before / (before - after));
			m_crossings.push_back({&knife, point, knife.ArcAt(point), after > 0.0});
		}
	});
}

} // namespace b2cut
