#pragma once

#include "kit/picture.h"

#include <array>

namespace demo::fruit
{

/// The two pictures have the same outline.
struct Variety
{
	Picture skin;
	Picture flesh;
	Color juice;

	/// The side of the pictures, in m.
	float size;
};

extern const std::array<Variety, 6> varieties;
extern const Picture bomb;
extern const Picture heart;
extern const Picture splash;
extern const Picture boards;

} // namespace demo::fruit
