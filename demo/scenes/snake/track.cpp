#include "scenes/snake/track.h"

#include "kit/vectors.h"

namespace demo::snake
{

Track::Track(b2Vec2 tail, b2Vec2 head) : m_points{head, tail}
{
}

void Track::Extend(b2Vec2 head, float lengthToKeep)
{
	if (head != m_points.front())
	{
		m_points.push_front(head);
	}
	std::size_t kept = 1;
	for (float length = 0.0f; kept < m_points.size() && length < lengthToKeep; ++kept)
	{
		length += b2Distance(m_points[kept - 1], m_points[kept]);
	}
	m_points.resize(kept);
}

std::vector<b2Vec2> Track::Sample(float spacing, std::size_t count) const
{
	std::vector<b2Vec2> samples;
	float toNext = 0.0f;
	for (std::size_t i = 1; i < m_points.size() && samples.size() < count; ++i)
	{
		const float length = b2Distance(m_points[i - 1], m_points[i]);
		while (toNext < length && samples.size() < count)
		{
			samples.push_back(Lerp(m_points[i - 1], m_points[i], toNext / length));
			toNext += spacing;
		}
		toNext -= length;
	}
	samples.resize(count, m_points.back());
	return samples;
}

} // namespace demo::snake
