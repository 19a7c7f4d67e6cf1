#pragma once

#include "cells/linker.h"

#include <b2cut/limits.h>

namespace b2cut
{

/// The most cells that one cut may add to one body.
constexpr auto mostFragments = static_cast<std::size_t>(maxFragments);

/// What a tool did to a workpiece.
enum class Effect
{
	Grazed,     ///< Nothing.
	EndsInside, ///< Nothing, and a stroke starts or ends in the material.
	Crumbled,   ///< Nothing, since it would make only dust.
	Resisted,   ///< Nothing, for the hardness of the material.
	Unchanged,  ///< Nothing, since there was nothing to do.
	Unsettled,  ///< That depends on which cells still hold together: link them, and call Tool::Settle.
	Parted,     ///< It counts if it leaves two pieces.
	Slit,       ///< It counts if it leaves one.
	Joined,     ///< The same.
	Carved,     ///< It counts.
	OverLimit,
};

/// A way of dividing cells: all that one kind of cut does not share with the others.
class Tool
{
public:
	enum class Kind
	{
		Stroke,
		Carve,
		Cracks,
		Join, ///< It adds or gathers material, and parts nothing.
		Separate,
	};

	Tool() = default;
	Tool(const Tool&) = delete;
	Tool& operator=(const Tool&) = delete;
	virtual ~Tool() = default;

	/// Round all that it can change, in its own frame.
	[[nodiscard]] virtual Box Bounds() const = 0;

	[[nodiscard]] virtual Kind GetKind() const = 0;

	/// Divides the cells, and takes away what it removes. `pose` places the body in the tool's frame.
	virtual Effect Divide(Workpiece& work, const Pose& pose) = 0;

	/// Finishes a cut that Divide left unsettled. It may divide the cells anew.
	virtual Effect Settle(Workpiece& /*work*/, const Linker& /*links*/)
	{
		return Effect::Parted;
	}
};

} // namespace b2cut
