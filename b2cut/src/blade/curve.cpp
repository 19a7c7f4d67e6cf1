#include "blade/curve.h"

namespace b2cut
{
namespace
{

/// The velocity where a chord meets its neighbour, less the chord. It is along the mean of their directions, and
/// slows as the turn tightens, so a hairpin is a cusp and not a loop.
Vec Bend(Vec chord, Vec neighbour)
{
	return neighbour == Vec{0.0, 0.0} ? neighbour : 0.5 * (Length(chord) * Normalized(neighbour) - chord);
}

} // namespace

Curve::Curve(Vec before, Vec from, Vec to, Vec after)
    : m_from(from), m_chord(to - from), m_startBend(Bend(m_chord, from - before)), m_endBend(Bend(m_chord, after - to))
{
}

Vec Curve::At(double t) const
{
	return m_from + t * (m_chord + (1.0 - t) * ((1.0 - t) * m_startBend - t * m_endBend));
}

double Curve::Reaches(double distance) const
{
	// Even from a standstill, it covers t² of its chord.
	const double share = distance / Length(m_chord);
	return std::min(std::sqrt(share), 1.0);
}

int Curve::CountSteps(double t, double spacing) const
{
	constexpr double stepsPerBend = 24.0;
	constexpr double mostSteps = 256.0;
	const double length = Length(m_chord);
	const double bend = (Length(m_startBend) + Length(m_endBend)) / length;
	return 1 + static_cast<int>(std::min(t * std::max(length / spacing, stepsPerBend * bend), mostSteps));
}

Spine::Spine(Vec start, double maxLength) : m_points{start}, m_room(maxLength)
{
}

void Spine::Follow(const Curve& curve, double t, double spacing)
{
	const double end = std::min(t, curve.Reaches(m_room));
	const int steps = curve.CountSteps(end, spacing);
	for (int i = 1; i <= steps && m_room > 0.0; ++i)
	{
		const Vec next = curve.At(end * i / steps);
		const double length = Length(next - m_points.back());
		const Vec reached = length > m_room ? Lerp(m_points.back(), next, m_room / length) : next;
		m_room = std::max(m_room - length, 0.0);
		if (reached != m_points.back())
		{
			m_points.push_back(reached);
		}
	}
}

} // namespace b2cut
