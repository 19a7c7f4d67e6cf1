#pragma once

#include "kit/stage.h"
#include "scenes/snake/track.h"

#include <vector>

namespace demo::snake
{

/// The kinds of entity.
enum Kind
{
	Head = 1,
	Section,
	Food,
	Scrap,
};

/// A head and round kinematic sections that follow its track.
class Serpent
{
public:
	static constexpr std::size_t startSections = 30;
	static constexpr float startRadius = 0.5f;

	/// Between sections, along the track, in m.
	static constexpr float spacing = 0.55f;

	Serpent(Stage& stage, b2Vec2 position, float heading, Color color, int layer);

	/// Turns toward a direction, and sets the velocities that carry each body to its place in the next step.
	void Slither(b2Vec2 direction, float speed, float seconds);

	/// Queues one section of growth.
	void Feed();

	/// The pieces of a section become scraps. If it was one of this snake's, so do all the sections behind it.
	void OnSplit(const b2cut::Split& split);

	/// The head is first.
	[[nodiscard]] const std::vector<b2Body*>& GetBodies() const;

	[[nodiscard]] float GetRadius() const;

	void DrawFace(Canvas& canvas) const;

private:
	void AddBody(b2Vec2 position, float angle);
	void Grow();
	void FitCircle(b2Body* body);
	void Loosen(b2Body* body);

	Stage& m_stage;
	Track m_track;
	std::vector<b2Body*> m_bodies;
	Color m_color;
	int m_layer;
	float m_heading;
	float m_radius = startRadius;
	int m_growthQueued = 0;
	float m_secondsSinceGrowth = 0.0f;
};

} // namespace demo::snake
