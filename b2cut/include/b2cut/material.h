#pragma once

#include <b2cut/pattern.h>
#include <limits>

namespace b2cut
{

/// The hardness of a material that no cut changes.
constexpr float indestructible = std::numeric_limits<float>::infinity();

/// How a fixture stands up to cuts: see Options::materialOf.
struct Material
{
	/// At least 1. It divides how far a round crater or a drill reaches into the material, and each metre of the
	/// material uses up this many metres of a beam's depth. Slices, carved polygons and shatters cut any finite
	/// hardness.
	float hardness = 1.0f;

	/// A piece of a static or kinematic body that holds some of it counts as holding one of Options::anchors.
	bool isAnchor = false;

	/// In m/s, and positive. A Breaker breaks it when it meets something immovable faster than this.
	float breakingSpeed = std::numeric_limits<float>::infinity();

	/// How a Breaker breaks it. The count is for three times the breaking speed, and the radius is the widest.
	Pattern pattern{};

	/// For Cut::Collapse, and positive: the pull in N that each metre of a section bears. It bears 20 times as much
	/// push.
	float strength = std::numeric_limits<float>::infinity();
};

} // namespace b2cut
