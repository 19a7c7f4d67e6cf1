#pragma once

#include <b2cut/engine.h>
#include <b2cut/material.h>
#include <b2cut/result.h>

#include <functional>
#include <limits>
#include <vector>

namespace b2cut
{

/// A piece of a static or kinematic body that is about to be made, as Options::staysStatic sees it.
struct PieceInfo
{
	BodyId parent{};

	/// In m².
	float area = 0.0f;

	/// The centre of the area and the box round the piece, in world coordinates.
	b2Vec2 centroid{0.0f, 0.0f};
	b2AABB bounds{{0.0f, 0.0f}, {0.0f, 0.0f}};

	bool isLargest = false;

	/// One of Options::anchors is in the piece, or some anchor material.
	bool holdsAnchor = false;
};

/// What becomes of the pieces of a static or kinematic body that nothing holds any more.
enum class LooseGround
{
	Falls,    ///< They become dynamic bodies.
	Stays,    ///< All the pieces stay on one body, with slits between them. The anchors and staysStatic are ignored.
	Vanishes, ///< They are removed, and count in Split::removedArea.
};

/// How a Cutter cuts.
///
/// materialOf, canCut, canCutJoint, canCutHinge and staysStatic run before anything changes, and must only read the
/// world: if one creates or destroys something, the cut is refused with Status::WorldChanged. If one throws, nothing
/// has changed. No callback may destroy the world, or the cutter, blade or queue that called it.
struct Options
{
	/// A body may be cut where the cut touches material whose category has one of these bits. The whole body is
	/// then cut, whatever the categories of its other fixtures.
	CategoryBits maskBits = std::numeric_limits<CategoryBits>::max();

	/// Asked about each body that passes the other filters. Empty allows all.
	std::function<bool(BodyId)> canCut;

	/// Asked about each distance or pulley joint whose line a stroke or blade crosses; true ends the joint.
	/// Empty allows none.
	std::function<bool(JointId)> canCutJoint;

	/// The same for each revolute or weld joint at which a stroke or blade passes between the two bodies.
	std::function<bool(JointId)> canCutHinge;

	/// Asked about solid fixtures near a cut, perhaps more than once. New fixtures have the settings and user data of
	/// the old ones, so go by those. Empty gives Material{} for all.
	std::function<Material(FixtureId)> materialOf;

	/// Off, so that a stroke leaves the ground alone.
	bool cutStatic = false;
	bool cutKinematic = false;

	/// World points. If a cut severs a static or kinematic body and any of the pieces holds one, just those keep the
	/// body's
	/// type and frame. Otherwise the pieces that static neighbours hold do, and the largest unless it has lost its
	/// footing.
	std::vector<b2Vec2> anchors;

	/// Decides in place of the anchors whether a piece keeps its parent's type. If none does, it is also asked about
	/// the islands that the cut missed, as one piece.
	std::function<bool(const PieceInfo&)> staysStatic;

	LooseGround looseGround = LooseGround::Falls;

	/// The density, in kg/m², of material that comes loose from a static or kinematic body and has none. At zero, such
	/// a piece has no mass and does not fall.
	float defaultDensity = 1.0f;

	/// The blade's width in m: all material within half of it of a slice or a crack becomes dust.
	float kerf = 0.0f;

	/// The sides of the polygon that stands for a round crater, and for a circle that is cut. 20 are within 1% of the
	/// radius, and twice as many are four times as near. It is rounded up to a multiple of four, and to 20 at least.
	int circleSides = 20;

	/// The speed in m/s at which pieces part. It adds no net momentum to the pieces of a dynamic body.
	float separation = 0.0f;

	/// In m². A smaller piece is not made, but listed in Split::debris, and its mass is dust.
	float minPieceArea = 0.0f;

	/// Called for each split: the one place where a game updates its entities. Every piece of the cut exists and the
	/// joints have moved. The parent is still there, disabled, its contacts ended, unless it was reused.
	///
	/// It may create and destroy bodies, the pieces and the parent among them. If it destroys the parent of a later
	/// split, that split is in the Result but gets no call; a piece that it destroys is left out of the Result. A
	/// parent that it enables again is left as it is. A cut from here is refused with Status::InCallback. If it throws,
	/// the cut is completed, the other calls are made, and the first exception then propagates.
	std::function<void(const Split&)> onSplit;

	/// Leave the parent for the game to destroy: disabled, and after onSplit without fixtures or joints.
	bool keepParent = false;

	/// The largest piece that keeps the parent's type also keeps the body, its frame and its untouched fixtures, and a
	/// large static or kinematic body is divided only near the cut. A dynamic piece over 100 times its size from the
	/// body's origin gets a new body all the same, since Box2D's inertia breaks down there.
	bool reuseBody = false;

	/// Piece::area and Piece::centroid of a large reused body cost one pass over all its fixtures. Turn this off
	/// to skip the pass; a piece that the cut did not read to its end then has an infinite area and a centroid of zero.
	bool measureReused = true;
};

} // namespace b2cut
