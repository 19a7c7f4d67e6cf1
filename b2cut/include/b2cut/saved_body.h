#pragma once

#include <b2cut/outline.h>

#include <string>
#include <vector>

namespace b2cut
{

/// A fixture as plain data.
struct SavedFixture
{
	/// What `points` holds, in the body's frame. The numbers are fixed, so that they can be stored.
	enum class Kind
	{
		Polygon = 0,      ///< The corners, and then the centroid.
		Circle = 1,       ///< The centre.
		Capsule = 2,      ///< The two centres. Box2D 3 only.
		Edge = 3,         ///< The two ends.
		OneSidedEdge = 4, ///< The two ends between their ghost vertices. Box2D 2.4 only.
		Chain = 5,        ///< The corners between their ghost vertices. A loop repeats its first corner.
		TerrainFill = 6,  ///< The corners.
		TerrainEdge = 7,  ///< The two ends between their ghost vertices.
	};

	Kind kind = Kind::Polygon;
	std::vector<b2Vec2> points;

	/// One for each corner of a Polygon.
	std::vector<b2Vec2> normals;

	/// In m: of a circle or a capsule, or the skin of another shape.
	float radius = 0.0f;

	/// Its shape is null.
	FixtureDef def{};

	/// On Box2D 3, the settings of each link of a chain.
	std::vector<FixtureDef> links;
};

/// A body as plain data, without its joints. User data is copied bit for bit: replace any pointer in it before you
/// write it out.
struct SavedBody
{
	/// With the body's pose, and the velocity of its centre of mass.
	b2BodyDef def{};

	/// On Box2D 3, in place of the name in `def`.
	std::string name;

	/// In kg; in m in the body's frame; and in kg m² about that centre.
	float mass = 0.0f;
	b2Vec2 center{0.0f, 0.0f};
	float inertia = 0.0f;

	/// In the order in which they were made.
	std::vector<SavedFixture> fixtures;
};

/// Replaces `saved` with a copy of a body, unless it returns NullBody, WorldLocked, NotFinite or OverLimit.
Status SaveBody(BodyId body, SavedBody& saved);

/// Makes the body again, with every fixture exactly as it was. Data that has been damaged gets Status::BadData,
/// NotFinite, NegativeSize or OverLimit, and nothing is made.
NewBody RestoreBody(WorldId world, const SavedBody& saved);

} // namespace b2cut
