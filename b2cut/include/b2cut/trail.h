#pragma once

#include <b2cut/drawing.h>

#include <cstddef>
#include <vector>

namespace b2cut
{

struct TrailDef
{
	/// At the widest point, in m. A streak is never wider than half its length.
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

	/// Moves the tip to a world point. The trail remembers 1024 points at the most.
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

		/// Along the straight lines from sample to sample.
		double distance;

		/// When the tip came to the point, and when it was last seen there.
		double arrived;
		double left;
	};

	/// The share of the way back from a sample to the one before it that is still young enough to show.
	/// It is 0 if the sample is too far from the tip.
	[[nodiscard]] double ShownShare(std::size_t sample) const;

	void Forget();

	TrailDef m_def;
	std::vector<Sample> m_samples;
	double m_now = 0.0;
};

} // namespace b2cut
