#pragma once

#include "cells/workpiece.h"
#include "plan/snapshot.h"
#include "polygon/rings.h"

#include <vector>

namespace b2cut
{

struct PlannedPiece
{
	BodyType type = BodyType::Dynamic;

	/// It is the parent itself.
	bool reused = false;

	/// Its origin stays where the parent's is. Any other dynamic piece has its own at its centre of mass.
	bool keepsFrame = false;

	/// Shards are many, and as bullets they would slow every step.
	bool mayBeBullet = true;

	/// The piece's origin in the parent's frame.
	Vec offset{0.0, 0.0};

	Mass mass;
	Motion motion;
	double area = 0.0;

	/// In the parent's frame.
	Vec centroid{0.0, 0.0};

	/// For material without a density.
	float defaultDensity = 0.0f;
};

/// A piece that is too small to make, in world coordinates.
struct PlannedDebris
{
	Vec center;
	double area;
	Vec velocity;
};

struct PlannedFixture
{
	enum class Shape
	{
		Copy,    ///< The source's own.
		Polygon, ///< Plan::polygons[index].
		Surface, ///< Plan::surfaces[index].
	};

	/// In Plan::pieces.
	std::size_t piece;

	/// The sources of all splits are numbered in a row.
	std::size_t source;

	Role role;
	Shape shape;
	std::size_t index;
};

/// What becomes of one body. Each range is of the Plan's vector of the same name.
struct PlannedSplit
{
	Pose pose;
	bool reused = false;

	/// In Plan::pieces: the largest that keeps the type, or `none`.
	std::size_t mainPiece = none;

	/// The numbers of its snapshot's sources.
	Range sources;

	Range pieces;
	Range fixtures;
	Range removals;
	Range jointPieces;
	Range cutEdges;
	Range removedAreas;
	Range debris;

	/// In the parent's frame.
	Vec direction{0.0, 0.0};

	double removedArea = 0.0;
	double addedArea = 0.0;

	/// Round all that has changed, in the parent's frame.
	Box changed;

	/// The body has no pieces, since it is merged into the one piece of the first split.
	bool isMergedAway = false;

	/// In world coordinates: where sleeping bodies may have lost their support.
	Box disturbed;
};

/// All that a cut is to do, worked out before anything changes.
struct Plan
{
	std::vector<PlannedSplit> splits;
	std::vector<PlannedPiece> pieces;
	std::vector<PlannedFixture> fixtures;

	/// The sources that a reused body loses.
	std::vector<std::size_t> removals;

	/// For each joint of each snapshot: its place in `pieces`, or `none` if it ends.
	std::vector<std::size_t> jointPieces;

	/// In world coordinates, with their sources numbered as those of the fixtures are.
	std::vector<FreshEdge> cutEdges;

	/// Sources, each with the m² that it lost.
	std::vector<std::pair<std::size_t, double>> removedAreas;

	std::vector<PlannedDebris> debris;

	/// Shapes, each in its piece's frame.
	RingSet polygons;
	std::vector<SurfaceEdge> surfaces;

	double dustMass = 0.0;

	void Clear()
	{
		splits.clear();
		pieces.clear();
		fixtures.clear();
		removals.clear();
		jointPieces.clear();
		cutEdges.clear();
		removedAreas.clear();
		debris.clear();
		polygons.Clear();
		surfaces.clear();
		dustMass = 0.0;
	}
};

} // namespace b2cut
