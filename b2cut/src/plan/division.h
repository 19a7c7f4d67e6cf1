#pragma once

#include "cells/grouping.h"
#include "engine/bodies.h"
#include "engine/joints.h"
#include "world/reader.h"

#include <vector>

namespace b2cut
{

/// One body, read, divided and grouped: what the planning steps hand to each other.
struct Division
{
	BodyId body{};
	engine::BodyType type = engine::BodyType::Dynamic;
	Pose pose;
	engine::Mass mass;
	engine::Motion motion;

	Reader reader;
	Workpiece work;
	Grouping grouping;

	/// For each of the grouping's pieces: it is dynamic like its parent, or stays static or kinematic.
	std::vector<bool> keepsType;

	/// The largest piece that keeps the type, or `none`. It also gets all that was not read.
	std::size_t heir = none;

	/// For each source that is an attachment, the piece that it goes with. Empty if the reader found no extras.
	std::vector<std::size_t> attachedTo;

	/// The parent's joints, and the piece that each goes to.
	std::vector<engine::JointEnd> jointEnds;
	std::vector<std::size_t> jointPieces;

	[[nodiscard]] bool IsDynamic() const
	{
		return type == engine::BodyType::Dynamic;
	}
};

} // namespace b2cut
