#pragma once

#include "kit/canvas.h"
#include "kit/pointer.h"

#include <box2d/box2d.h>

namespace demo
{

/// Drags bodies with mouse joints. b2cut moves such a joint to the piece that is held, so a body can be cut in
/// mid-drag.
class Grips
{
public:
	explicit Grips(b2World& world);

	/// False if there is no dynamic body under the pointer.
	bool Press(const Pointer& pointer);

	void Move(const Pointer& pointer);
	void Release(const Pointer& pointer);
	void Draw(Canvas& canvas) const;

private:
	/// The joints are looked up rather than kept, because Box2D destroys one with its body.
	[[nodiscard]] b2MouseJoint* Find(const Pointer& pointer) const;

	b2World& m_world;
	b2Body* m_hand;
};

} // namespace demo
