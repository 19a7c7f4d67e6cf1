#pragma once

#include <b2cut/engine.h>
#include <b2cut/result.h>
#include <b2cut/status.h>

#include <vector>

namespace b2cut
{

/// What a texture shows outside its region.
enum class Wrap
{
	Clamp,  ///< The region's border, drawn out.
	Repeat, ///< The region again, as tiles.
};

/// An affine map from a body's frame to texture coordinates: uv = origin + x * xAxis + y * yAxis.
struct TextureMap
{
	b2Vec2 origin{0.0f, 0.0f};
	b2Vec2 xAxis{1.0f, 0.0f};
	b2Vec2 yAxis{0.0f, 1.0f};

	/// The part of the texture that may be shown, such as one sprite of an atlas.
	b2AABB region{{0.0f, 0.0f}, {1.0f, 1.0f}};

	Wrap wrap = Wrap::Clamp;

	/// Lays a region on a box of the body's frame, given the texture coordinates at the box's lower and upper corners.
	/// Swap their u or v to flip it. The defaults show a whole picture, stored top row first, upright in a y-up world.
	static TextureMap FromBox(b2Vec2 lower, b2Vec2 upper, b2Vec2 uvAtLower = {0.0f, 1.0f},
	                          b2Vec2 uvAtUpper = {1.0f, 0.0f}, Wrap wrap = Wrap::Clamp);

	/// The same picture, turned counter-clockwise by `angle` radians about the body's origin and then moved.
	[[nodiscard]] TextureMap Placed(b2Vec2 position, float angle) const;

	/// The map that keeps the picture where it was on a piece of this map's body, or on Split::mergedInto.
	[[nodiscard]] TextureMap ForPiece(const Piece& piece) const;

	/// The texture coordinates of a point in the body's frame, before wrapping.
	[[nodiscard]] b2Vec2 Apply(b2Vec2 point) const;
};

struct MeshVertex
{
	b2Vec2 position{0.0f, 0.0f};
	b2Vec2 uv{0.0f, 0.0f};
};

/// Counter-clockwise triangles, three indices each.
struct Mesh
{
	std::vector<MeshVertex> vertices;
	std::vector<int> indices;
};

/// Replaces `mesh` with the triangles of a body's material, in the body's frame. Triangles are divided where the
/// texture wraps, so every uv is inside the map's region and the renderer needs no wrap mode.
/// Circles are drawn as the polygons that a cut makes of them. More than maxFragments tiles are Status::OverLimit.
Status BuildMesh(BodyId body, const TextureMap& map, Mesh& mesh);

/// The same for one fixture, for bodies of several materials. Sensors, edges and chains give no triangles.
Status BuildMesh(FixtureId fixture, const TextureMap& map, Mesh& mesh);

/// The same for what lies in a box of the body's frame, at a cost that follows the box and not the body. Boxes that lie
/// side by side give meshes that do, so a game can keep its level as tiles and remake those that Split::changed
/// overlaps.
Status BuildMesh(BodyId body, const b2AABB& region, const TextureMap& map, Mesh& mesh);

/// Replaces `rings` with the outline of a body's material in the body's frame, without the seams between fixtures.
/// Each ring is closed, does not repeat its first point, and has the material on its left.
/// Gaps, steps and material narrower than a slop are closed up.
Status BuildOutline(BodyId body, std::vector<std::vector<b2Vec2>>& rings);

/// The same for a box of the body's frame, whose sides are no outline. So these are open lines: one that goes all the
/// way round repeats its first point.
Status BuildOutline(BodyId body, const b2AABB& region, std::vector<std::vector<b2Vec2>>& lines);

} // namespace b2cut
