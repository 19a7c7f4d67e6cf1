#pragma once

#include <box2d/b2_math.h>

#include <deque>
#include <vector>

namespace demo::snake
{

/// The path that a head has taken. It is measured by length, not by frames, so spacing does not depend on speed.
class Track
{
public:
	Track(b2Vec2 tail, b2Vec2 head);

	/// Moves the head, and forgets what is more than `lengthToKeep` metres behind it.
	void Extend(b2Vec2 head, float lengthToKeep);

	/// `count` points at even distances along the path, from the head back. Any past its end are at its end.
	[[nodiscard]] std::vector<b2Vec2> Sample(float spacing, std::size_t count) const;

private:
	/// The head is first.
	std::deque<b2Vec2> m_points;
};

} // namespace demo::snake
