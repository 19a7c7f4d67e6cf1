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
	double minPieceArea = 0.0;
	std::vector<Vec> anchors;

	/// Options::looseGround is Stays, or Vanishes.
	bool keepsLooseGround = false;
	bool removesLooseGround = false;

	/// It may be empty.
	MaterialTable::Ask materialOf;

	/// It may be empty. No answer refuses the cut as Status::WorldChanged.
	std::function<std::optional<bool>(const PieceSummary&)> staysStatic;
};

/// What becomes of a piece of a static or kinematic body.
enum class Fate
{
	Falls,
	Stays,      ///< On one body with the others that do.
	StaysApart, ///< On a body of its own.
};

/// One body, divided and grouped: what the planning steps hand to each other.
struct Division
{
	const BodySnapshot* body = nullptr;
	Workpiece work;
	Grouping grouping;

	/// For each of the grouping's pieces as they were formed. Empty for a dynamic body.
	std::vector<Fate> fates;

	/// Two pieces stay that a later cut must not take for each other's support.
	bool needsSlit = false;

	/// Whether the islands that the cut missed stay, if no piece does.
	bool islandsStay = true;

	/// For each of the grouping's pieces once they are assigned: it is dynamic like its parent, or stays static or
	/// kinematic.
	std::vector<bool> keepsType;

	/// The areas of the pieces that were too small to make, about Workpiece::origin.
	std::vector<Moments> debris;

	/// The largest piece that keeps the type, or `none`. It also gets all that is outside the snapshot.
	std::size_t mainPiece = none;

	/// The piece that each attachment goes with, by source. Empty if the body has no extras.
	std::vector<std::size_t> attachedTo;

	/// The piece that each joint goes to, or `none` if it ends.
	std::vector<std::size_t> jointPieces;

	/// What lies in here has had all its neighbours read.
	[[nodiscard]] Box Interior() const
	{
		return body->window.Grown(-0.75 * work.tolerances.ReadMargin());
	}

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
