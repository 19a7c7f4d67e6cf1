#include "plan/separation.h"

namespace b2cut
{

void Separate(const Division& division, double speed, PlannedPiece* pieces, std::size_t count)
{
	const auto centerOf = [](const PlannedPiece& piece) { return piece.offset + piece.mass.center; };
	Moments all;
	for (std::size_t i = 0; division.IsDynamic() && i < count; ++i)
	{
		all.Add({1.0, centerOf(pieces[i]), 0.0}, division.mass.mass > 0.0 ? pieces[i].mass.mass : pieces[i].area);
	}
	for (const Segment& edge : division.IsDynamic() ? Span<Segment>() : division.work.cutEdges.Items())
	{
		all.Add({1.0, edge.At(0.5), 0.0}, Length(edge.to - edge.from));
	}
	if (!(all.mass > 0.0))
	{
		return;
	}

	// Two pieces part at just this speed.
	double distances = 0.0;
	for (std::size_t i = 0; i < count; ++i)
	{
		distances += Length(centerOf(pieces[i]) - all.Center());
	}
	const double rate = 0.5 * speed * static_cast<double>(count) / std::max(distances, division.work.tolerances.slop);
	for (std::size_t i = 0; i < count; ++i)
	{
		const Vec away = centerOf(pieces[i]) - all.Center();
		if (pieces[i].type == engine::BodyType::Dynamic)
		{
			pieces[i].motion.velocity +=
			    Rotate(division.pose.turn, division.IsDynamic() ? rate * away : speed * Normalized(away));
		}
	}
}

} // namespace b2cut
