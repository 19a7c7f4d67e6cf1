#pragma once

#include "cells/surface/surface.h"
#include "core/span.h"
#include "engine/bodies.h"
#include "engine/fixtures.h"

#include <b2cut/result.h>

#include <vector>

namespace b2cut
{

struct PlannedPiece
{
	engine::BodyType type = engine::BodyType::Dynamic;

	/// It is the parent itself.
	bool reused = false;

	/// The piece's origin in the parent's frame.
	Vec offset{0.0, 0.0};

	engine::Mass mass;
	engine::Motion motion;
	double area = 0.0;

	/// In the parent's frame.
	Vec centroid{0.0, 0.0};

	/// For material without a density.
	float defaultDensity = 0.0f;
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

	FixtureId source;
	engine::Role role;
	Shape shape;
	std::size_t index;

	/// It is a part of its source and stays on that dynamic body, so the source itself may become it.
	bool mayShrinkSource = false;
};

struct PlannedJointEnd
{
	JointId joint;
	std::size_t side;

	/// In Plan::pieces, or `none` if the joint ends.
	std::size_t piece;
};

/// Each range is of the Plan's vector of the same name.
struct PlannedSplit
{
	BodyId parent{};
	Pose pose;

	/// Only if anything follows the cut.
	std::uint64_t fingerprint = 0;

	bool enabled = true;
	bool reused = false;

	/// In Plan::pieces: the largest that keeps the type, or `none`.
	std::size_t heir = none;

	Range pieces;

	Range fixtures;
	Range removals;
	Range jointEnds;
	Range cutEdges;

	/// In the parent's frame.
	Vec direction{0.0, 0.0};

	double removedArea = 0.0;

	/// In world coordinates: where sleeping bodies may have lost their support.
	Box disturbed;
};

/// All that a cut is to do, worked out before anything changes.
struct Plan
{
	std::vector<PlannedSplit> splits;
	std::vector<PlannedPiece> pieces;
	std::vector<PlannedFixture> fixtures;

	/// The fixtures that a reused body loses, or that shrink into their replacements.
	std::vector<FixtureId> removals;

	std::vector<PlannedJointEnd> jointEnds;
	std::vector<CutEdge> cutEdges;
	std::vector<CutRope> ropes;

	/// Shapes, each in its piece's frame.
	std::vector<Vec> points;
	std::vector<Range> polygons;
	std::vector<SurfaceEdge> surfaces;

	double dustMass = 0.0;

	void Clear()
	{
		splits.clear();
		pieces.clear();
		fixtures.clear();
		removals.clear();
		jointEnds.clear();
		cutEdges.clear();
		ropes.clear();
		points.clear();
		polygons.clear();
		surfaces.clear();
		dustMass = 0.0;
	}
};

} // namespace b2cut
