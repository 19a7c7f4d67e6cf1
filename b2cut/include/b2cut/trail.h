#pragma once

#include <b2cut/drawing.h>

#include <vector>

namespace b2cut
{

struct TrailDef
{
	/// At the widest point, in m.
	float width = 0.3f;

	/// The seconds for which a point stays in the streak.
	float lifetime = 0.25f;

	/// In m.
	float maxLength = 8.0f;
};

/// The streak behind a blade. It only draws: feed it the points that the Blade gets.
class Trail
{
public:
	/// If a setting is bad, every call returns the status that says so.
	explicit Trail(const TrailDef& def = {});

	/// Moves the tip to a world point.
	Status Add(b2Vec2 point);

	/// Lets `elapsed` seconds pass, which shortens the streak from its tail.
	Status Advance(float elapsed);

	/// Forgets the streak. Call it when a new swipe starts.
	void Clear();

	/// Replaces `strip` with a triangle strip in world coordinates: smooth, thin at both ends and widest near the tip.
	/// u runs from 0 at the tail to 1 at the tip, and v from 0 on the left to 1 on the right. Empty if nothing shows.
	Status BuildStrip(std::vector<MeshVertex>& strip) const;

private:
	struct Sample
	{
		b2Vec2 point;
		float age;
	};

	TrailDef m_def;
	std::vector<Sample> m_samples;
};

} // namespace b2cut
