#include "geometry/group/barrier.h"

#include "geometry/convex.h"

namespace b2cut
{
namespace
{

constexpr unsigned left = 1;
constexpr unsigned right = 2;

/// In slops. A contact is often right on the stroke, or on a bend of it; an odd nudge puts a walk in general position.
constexpr Vec nudge{7.548776662e-5, 5.698402910e-5};

} // namespace

void Barrier::Begin(const KnifeSet* stroke, const CellSet& set, double slop)
{
	m_stroke = stroke;
	m_slop = slop;
	m_seats.resize(stroke != nullptr ? set.cells.size() : 0);
	for (std::size_t i = 0; i < m_seats.size(); ++i)
	{
		m_seats[i] = {};
		if (set.cells[i].nearStroke)
		{
			// Only a straight stroke has sides that are plain to see.
			const Vec point = InnerPoint(set.Corners(set.cells[i])) + slop * nudge;
			const bool isLeft = stroke->knives[0].Height(point) > 0.0;
			m_seats[i] = stroke->knives.size() == 1 ? Seat{point, isLeft ? left : right, isLeft ? right : left}
			                                        : Seat{point, left | right, left | right};
		}
	}
}

Barrier::Finding Barrier::Examine(std::size_t one, std::size_t other, const Segment& contact)
{
	const auto walkAt = [&](double fraction) {
		return Walk(m_seats[one].point, contact.At(fraction) + m_slop * nudge, m_seats[other].point);
	};
	const std::size_t crossings = walkAt(0.5);
	Finding finding{crossings > 0 ? m_crossings[0].knife : nullptr, crossings == 0};

	// A stroke has no end in the material, so an odd count is odd all along the contact. But two strands that are too
	// close to leave a cell between them may meet and stop anywhere on it.
	if (crossings > 0 && crossings % 2 == 0)
	{
		const double inset = std::min(0.5 * m_slop / Length(contact.to - contact.from), 0.5);
		finding.holds = walkAt(inset) == 0 || walkAt(1.0 - inset) == 0;
	}
	return finding;
}

std::size_t Barrier::Walk(Vec start, Vec contact, Vec end)
{
	m_crossings.clear();
	Box box = Segment{start, end}.Bounds();
	box.Add(contact);
	m_stroke->tree.Query(box, [&](std::size_t i) {
		const Knife& knife = m_stroke->knives[i];
		const double middle = knife.Height(contact);
		AddCrossing(knife, {start, contact}, knife.Height(start), middle);
		AddCrossing(knife, {contact, end}, middle, knife.Height(end));
	});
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
		    next.arc - last->arc <= 2.0 * Length(next.point - last->point) + 4.0 * m_slop)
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

inline void Barrier::AddCrossing(const Knife& knife, const Segment& walk, double before, double after)
{
	const Vec along = walk.to - walk.from;
	if ((before > 0.0) != (after > 0.0) &&
	    (Cross(along, knife.line.from - walk.from) > 0.0) != (Cross(along, knife.line.to - walk.from) > 0.0))
	{
		const Vec point = walk.At(before / (before - after));
		m_crossings.push_back({&knife, point, knife.ArcAt(point), after > 0.0});
	}
}

} // namespace b2cut
