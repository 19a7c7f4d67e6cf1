#include "blade/parts.h"

#include "core/predicates.h"
#include "engine/world.h"

namespace b2cut
{
namespace
{

/// Where a point would be if it had moved with a rope from one line to another.
Vec CarryAlong(Vec p, const Segment& last, const engine::Rope& rope)
{
	// A hinge is too short to show how it has turned.
	const Segment& now = rope.line;
	const Vec along = last.to - last.from;
	if (rope.isHinge || LengthSquared(along) == 0.0)
	{
		return p + (now.At(0.5) - last.At(0.5));
	}
	const double fraction = Dot(p - last.from, along) / LengthSquared(along);
	return now.At(fraction) + Cross(Normalized(along), p - last.from) * Left(Normalized(now.to - now.from));
}

} // namespace

void RopeCutter::Move(const Frame& frame, Job& job)
{
	m_lastRopes.swap(m_ropes);
	m_ropes.clear();
	m_finder.Find(frame.world, frame.move.Bounds().Grown(frame.tolerances.MaxTranslation()), frame.options, m_ropes);
	m_lastOfJoint.Clear();
	for (std::size_t i = 0; i < m_lastRopes.size(); ++i)
	{
		m_lastOfJoint.Emplace(engine::KeyOf(m_lastRopes[i].joint), i);
	}

	for (const engine::Rope& rope : m_ropes)
	{
		// A rope may swing across a tip that is still. A pulley has two, so look for the one that was near here.
		Segment move = frame.move;
		double nearest = frame.tolerances.MaxTranslation();
		for (std::size_t i = m_lastOfJoint.Find(engine::KeyOf(rope.joint));
		     i < m_lastRopes.size() && engine::KeyOf(m_lastRopes[i].joint) == engine::KeyOf(rope.joint); ++i)
		{
			const Segment& last = m_lastRopes[i].line;
			if (const double moved = std::max(Length(rope.line.from - last.from), Length(rope.line.to - last.to));
			    moved < nearest)
			{
				nearest = moved;
				move.from = moved > 0.0 ? CarryAlong(frame.move.from, last, rope) : frame.move.from;
			}
		}
		const bool isFastEnough =
		    Length(move.to - move.from) >= static_cast<double>(frame.def.minSpeed) * frame.elapsed;
		if (const std::optional<Vec> point = FindCrossing(move, rope.line); point && isFastEnough && frame.mayCut)
		{
			job.ropes.push_back({rope.joint, *point, rope.isHinge});
		}
	}
}

} // namespace b2cut
