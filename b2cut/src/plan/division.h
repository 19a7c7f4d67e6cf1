#pragma once

#include "cells/grouping.h"
#include "plan/snapshot.h"

#include <functional>
#include <vector>

namespace b2cut
{

/// A piece of a static or kinematic body, in world coordinates.
struct PieceSummary
{
	double area = 0.0;
	Vec centroid{0.0, 0.0};
	Box bounds;
	bool isLargest = false;
	bool holdsAnchor = false;
};

/// The Options of the same names that planning needs.
struct PlanOptions
{
	bool reuseBody = false;
	float defaultDensity = 1.0f;
	double separation = 0.0;
	std::vector<Vec> anchors;

	/// It may be empty. No answer refuses the cut as Status::WorldChanged.
	std::function<std::optional<bool>(const PieceSummary&)> staysStatic;
};

/// One body, divided and grouped: what the planning steps hand to each other.
struct Division
{
	const BodySnapshot* body = nullptr;
	Workpiece work;
	Grouping grouping;

	/// For each of the grouping's pieces: it is dynamic like its parent, or stays static or kinematic.
	std::vector<bool> keepsType;

	/// The largest piece that keeps the type, or `none`. It also gets all that is outside the snapshot.
	std::size_t mainPiece = none;

	/// The piece that each attachment goes with, by source. Empty if the body has no extras.
	std::vector<std::size_t> attachedTo;

	/// The piece that each joint goes to.
	std::vector<std::size_t> jointPieces;

	/// Round all that the main piece no longer has, and every fresh edge.
	[[nodiscard]] Box ChangedBox() const
	{
		Box box = work.lostBox;
		for (const FreshEdge& edge : work.cutEdges)
		{
			box.Add(edge.line.Bounds());
		}
		for (std::size_t i = 0; i < keepsType.size(); ++i)
		{
			box.Add(i != mainPiece ? grouping.Pieces()[i].box : Box{});
		}
		return box;
	}
};

} // namespace b2cut
