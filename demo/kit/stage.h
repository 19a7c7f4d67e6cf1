#pragma once

#include "kit/bodies.h"
#include "kit/camera.h"
#include "kit/entities.h"
#include "kit/particles.h"
#include "kit/random.h"

#include <b2cut/b2cut.h>

#include <SDL_keycode.h>

#include <memory>
#include <set>

namespace demo
{

/// What every scene plays with. A new one is made each time that a scene starts.
struct Stage
{
	explicit Stage(std::uint32_t seed);

	Stage(const Stage&) = delete;
	Stage& operator=(const Stage&) = delete;
	Stage(Stage&&) = delete;
	Stage& operator=(Stage&&) = delete;
	~Stage() = default;

	/// Sets the cutter's options. When their onSplit is called, the pieces already have their entities.
	void Configure(b2cut::Options options);

	/// Steps the world, ages the particles and removes debris.
	void Step(float seconds);

	/// Adds a static floor whose top is at y = 0. It reaches past the sides of the view.
	void AddFloor(Color tint);

	[[nodiscard]] bool IsHeld(SDL_Keycode key) const;

	b2World world{{0.0f, -10.0f}};
	b2cut::Cutter cutter{world};
	Entities entities{world};
	Particles particles;
	Camera camera;
	Random random;

	/// A dynamic body that leaves this box is removed.
	b2AABB bounds{{-60.0f, -20.0f}, {60.0f, 200.0f}};

	/// A dynamic piece of less area, in m², soon fades away.
	float crumbArea = 0.01f;

	int splitCount = 0;
	bool isPaused = false;
	std::set<SDL_Keycode> heldKeys;

	/// The user's own picture, or null.
	std::shared_ptr<const Picture> image;
};

} // namespace demo
