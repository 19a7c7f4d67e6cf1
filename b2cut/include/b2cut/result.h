#pragma once

#include <b2cut/engine.h>
#include <b2cut/status.h>

#include <optional>
#include <vector>

namespace b2cut
{

/// A body that a cut left behind.
struct Piece
{
	BodyId body{};

	/// A point in the piece's frame, turned by `xAxis` and plus this, is that point in the parent's frame. In m.
	b2Vec2 offset{0.0f, 0.0f};

	/// The area of the piece's material, in m². Where fixtures overlap each one counts, as it does for mass.
	float area = 0.0f;

	/// The centre of that area, in world coordinates.
	b2Vec2 centroid{0.0f, 0.0f};

	/// The piece's x axis in the parent's frame. Only a merge turns it.
	b2Vec2 xAxis{1.0f, 0.0f};
};

/// A joint that was attached to a cut body.
struct JointChange
{
	/// Only a key: the joint no longer exists, unless `after` is the same.
	JointId before{};

	/// Null if the joint ended: it was cut, the material round its anchor has gone, or its piece is too small to bear
	/// it.
	/// Box2D 2.4 gives a moved joint its old address.
	JointId after{};

	JointUserData userData{};
};

/// A fixture that a cut created.
struct NewFixture
{
	FixtureId fixture{};

	/// The parent's fixture that it came from, or one of them if like fixtures merged. It can be read during
	/// onSplit, unless Split::reused is set: then it is only a key, whose address a new fixture may have. Null for what
	/// a fill adds, which has the user data of its def. Fixtures that it unites with like ones have either.
	FixtureId source{};
};

/// A fixture of the parent that no piece keeps as it is.
struct OldFixture
{
	/// Valid for as long as NewFixture::source is.
	FixtureId fixture{};

	FixtureUserData userData{};
};

/// A straight stretch of fresh surface, in world coordinates.
struct CutEdge
{
	b2Vec2 from{0.0f, 0.0f};
	b2Vec2 to{0.0f, 0.0f};

	/// The parent's fixture that was cut here, or one that was like it. It is valid for as long as NewFixture::source
	/// is.
	FixtureId fixture{};
	FixtureUserData userData{};

	/// There is always material on the right, looking from `from` to `to`. A slice or a crack has some on the left too.
	bool isSolidOnLeft = false;
};

/// What a cut took from one fixture.
struct Removal
{
	/// Valid for as long as NewFixture::source is.
	FixtureId fixture{};
	FixtureUserData userData{};

	/// In m².
	float area = 0.0f;
};

/// A piece that was too small to make, for a game to show as a particle: see Options::minPieceArea.
struct Debris
{
	/// In world coordinates, m² and m/s.
	b2Vec2 centroid{0.0f, 0.0f};
	float area = 0.0f;
	b2Vec2 velocity{0.0f, 0.0f};
};

/// What happened to one body.
struct Split
{
	/// The old body. After the call it is only a key, unless it was reused or Options::keepParent is set.
	BodyId parent{};

	/// The parent's user data, which every piece has a copy of.
	BodyUserData userData{};

	/// Largest first. Empty if the body was carved away, or merged into another.
	std::vector<Piece> pieces;

	/// One of the pieces is the parent itself: see Options::reuseBody.
	bool reused = false;

	std::vector<JointChange> joints;

	/// Where the body was cut. A stroke's edges are in its order and direction, along the middle of the kerf.
	std::vector<CutEdge> cutEdges;

	/// The unit direction in which a stroke or blade last left the body. Zero for a carve or a shatter.
	b2Vec2 direction{0.0f, 0.0f};

	/// What a carve took away, and any loose ground that vanished, in m².
	float removedArea = 0.0f;

	/// For games that own their fixtures' user data. Both are filled only when Options::onSplit is set.
	std::vector<NewFixture> newFixtures;
	std::vector<OldFixture> oldFixtures;

	/// The removed area, by the fixtures that it came from.
	std::vector<Removal> removed;

	std::vector<Debris> debris;

	/// What a fill added, in m².
	float addedArea = 0.0f;

	/// In the parent's frame: round all that the largest piece of the parent's type has lost or gained. Outside it, a
	/// drawing of that piece is as it was.
	b2AABB changed{{0.0f, 0.0f}, {0.0f, 0.0f}};

	/// The body that took this one in, whose own split comes first and lists all the joints and new fixtures. Empty if
	/// it has since been destroyed.
	std::optional<Piece> mergedInto;
};

/// A body that was hit but not cut.
struct Skipped
{
	BodyId body{};
	SkipReason reason = SkipReason::Filtered;
};

/// A rope or hinge that a stroke crossed and ended: see Options::canCutJoint and Options::canCutHinge.
struct CutRope
{
	/// Only a key: the joint no longer exists.
	JointId joint{};

	JointUserData userData{};

	/// Where it parted, in world coordinates.
	b2Vec2 point{0.0f, 0.0f};
};

/// What a cut did. It owns its contents, and may outlive the cutter.
struct Result
{
	Status status = Status::Ok;

	/// One for each body that changed. For a straight slice they are in the order in which it met them.
	std::vector<Split> splits;

	std::vector<Skipped> skipped;
	std::vector<CutRope> ropes;

	/// The kg that went into no piece: slivers, slits, kerf and debris. Carved material is not dust, and static or
	/// kinematic material has no mass.
	float dustMass = 0.0f;

	/// Where a Burn stopped, in world coordinates: its `to`, if nothing stopped it.
	b2Vec2 beamEnd{0.0f, 0.0f};

	/// From Queue::Run: the end of each Burn that it took, in order. One that was refused or skipped ends at its start.
	std::vector<b2Vec2> beamEnds;
};

/// A line across material or along a support, in world coordinates.
struct LoadedSection
{
	b2Vec2 from{0.0f, 0.0f};
	b2Vec2 to{0.0f, 0.0f};

	/// The share of its strength that is in use. Above 1 it cracks.
	float load = 0.0f;
};

/// What a cut would do to one body.
struct BodyPreview
{
	BodyId body{};

	/// Where a stroke enters and leaves the material, in world coordinates and in the stroke's order.
	/// A stroke that ends inside has an entry with no exit; one that starts inside has an exit with no entry.
	std::vector<b2Vec2> entries;
	std::vector<b2Vec2> exits;

	/// The areas of the pieces in m², largest first. Empty if the body would stay as it is, or be carved away.
	std::vector<float> areas;

	/// The m² that would come loose from a static or kinematic body.
	float looseArea = 0.0f;

	/// The body would have a Split, and these would be in it.
	bool splits = false;
	std::vector<CutEdge> cutEdges;
	float removedArea = 0.0f;
	std::vector<Removal> removed;
	float addedArea = 0.0f;

	/// For a collapse: up to 16 sections as they are before anything cracks, the most loaded first.
	std::vector<LoadedSection> sections;
};

/// What a cut would do.
struct Preview
{
	Status status = Status::Ok;

	/// Each body that would be split, or that may be cut and that a stroke enters or leaves, or that has
	/// loaded sections.
	std::vector<BodyPreview> bodies;

	std::vector<Skipped> skipped;
	b2Vec2 beamEnd{0.0f, 0.0f};
};

} // namespace b2cut
