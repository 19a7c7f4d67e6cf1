#pragma once

#include "cells/cell.h"
#include "cells/contact.h"

namespace b2cut
{

/// The static bodies round the one that is being cut, as they were before the cut. All is in that body's frame.
class Neighbors
{
public:
	Neighbors() = default;
	Neighbors(const Neighbors&) = delete;
	Neighbors& operator=(const Neighbors&) = delete;
	virtual ~Neighbors() = default;

	/// Replaces `cells` with their material near a box. An edge counts as a thin strip. Cell::source numbers the
	/// bodies.
	virtual void Find(const Box& box, CellSet& cells) = 0;

	/// Whether a body has this many m², together with the other neighbours that it holds on to.
	virtual bool IsAsLarge(std::size_t body, double area) = 0;

	/// Whether the box round a body has this many m².
	virtual bool HasBoundsAsLarge(std::size_t body, double area) = 0;

	/// The direction of gravity, or zero.
	[[nodiscard]] virtual Vec Down() const = 0;
};

/// How many m² more a polygon overlaps another once it is moved by `shift`.
double Pressure(Convex moved, Convex other, Vec shift);

} // namespace b2cut
