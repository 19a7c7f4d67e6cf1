#pragma once

#include <b2cut/engine.h>

#include <b2cut/outline.h>
#include <b2cut/pattern.h>
#include <cstdint>
#include <optional>
#include <vector>

namespace b2cut
{

/// One cut as a plain value, which a game can apply, preview, queue, store or send. Points are in world coordinates, in
/// metres. Nothing is checked until it is used.
struct Cut
{
	/// The numbers stay as they are from release to release.
	enum class Kind : std::uint8_t
	{
		Slice = 0,        ///< From `from` to `to`.
		SlicePath = 1,    ///< Along `points`.
		CarvePolygon = 2, ///< Inside `points`, but not in `holes`.
		CarveCircle = 3,  ///< Within `radius` of `from`.
		Shatter = 4,      ///< By `pattern` and `seed`, with the impact at `from`.
		Drill = 5,        ///< Within `radius` of the line from `from` to `to`.
		Burn = 6,         ///< From `from` toward `to`, `width` wide, until `depth` is spent.
		Fill = 7,         ///< Inside `points`, but not in `holes`, with `fixtureDef`.
		Merge = 8,        ///< `others` into `body`.
		Separate = 9,
		Collapse = 10,
	};

	/// Cuts wherever the stroke goes right through material, from surface to surface. A run that goes through but
	/// parts nothing leaves a slit. A run that starts or ends inside cuts nothing.
	static Cut Slice(b2Vec2 from, b2Vec2 to);

	/// The same along a polyline, which may cross itself. Any stretch that comes back to where it began is a closed
	/// loop, and cuts out what it encloses even if the path starts or ends inside material.
	static Cut Slice(std::vector<b2Vec2> path);

	/// Removes the material inside a polygon of either winding, which may be concave or cross itself.
	static Cut Carve(std::vector<b2Vec2> polygon);

	/// The same for a shape with holes, in world coordinates.
	static Cut CarveOutline(Outline outline);

	/// Removes the material inside a circle, taken as a polygon of the same area with Options::circleSides. Of a harder
	/// material whose nearest point is at d, it takes what is within d + (radius - d) / hardness.
	static Cut Carve(b2Vec2 center, float radius);

	/// The same for all that a circle sweeps between two points.
	static Cut Drill(b2Vec2 from, b2Vec2 to, float radius);

	/// A laser or a bullet. It takes out a channel from `from` toward `to`, at least 3 slops wide, and ends at
	/// Result::beamEnd. Each metre of material along its middle uses up that material's hardness in metres of `depth`.
	/// It stops at indestructible material, at edges and chains, and at bodies of a type that it may not cut. It passes
	/// through sensors and the bodies that Options::maskBits or Options::canCut refuse. With a depth of zero it only
	/// finds the first hit.
	static Cut Burn(b2Vec2 from, b2Vec2 to, float width, float depth);

	/// Breaks a body into about `count` Voronoi shards, smallest near the impact. A concave body may give more, and
	/// a body too small for that many gives fewer. The same seed gives the same shards on every platform.
	static Cut Shatter(BodyId body, b2Vec2 impact, int count, std::uint32_t seed);

	/// The same in any pattern, and perhaps only near the impact.
	static Cut Shatter(BodyId body, b2Vec2 impact, Pattern pattern, std::uint32_t seed);

	/// Adds material to a body inside an outline in world coordinates, where it has none and no body that would collide
	/// with it is in the way. Gaps of up to 3 slops round it are filled too, and it may reach 2 slops past the outline.
	/// On smooth ground it is smooth. The def's shape and isSensor are ignored.
	///
	/// A fill or a merge keeps its body as Options::reuseBody does, unless only Options::keepParent is set.
	static Cut Fill(BodyId body, Outline outline, const FixtureDef& def);

	/// The first body takes in the others, and keeps its type, settings and frame. Mass, momentum and angular momentum
	/// add up. Gaps of up to 4 slops between them are bridged, and like fixtures are united. Joints between them end,
	/// and the others move over. If any was smooth ground, all of it is.
	static Cut Merge(const std::vector<BodyId>& bodies);

	/// Parts a body into its connected pieces. Those of a static body stay or fall as if it had just been severed.
	static Cut Separate(BodyId body);

	/// Cracks a static or kinematic body where its Material::strength cannot bear its own weight and the bodies on it,
	/// and lets what comes loose fall. It stands on its anchor material and on the static bodies that it touches, not
	/// on Options::anchors. A body that stands, has no support or is dynamic is skipped as Unchanged.
	static Cut Collapse(BodyId body);

	Kind kind = Kind::Slice;
	b2Vec2 from{0.0f, 0.0f};
	b2Vec2 to{0.0f, 0.0f};
	std::vector<b2Vec2> points;
	std::vector<std::vector<b2Vec2>> holes;
	float radius = 0.0f;
	float width = 0.0f;
	float depth = 0.0f;
	Pattern pattern;
	std::uint32_t seed = 0;

	std::optional<FixtureDef> fixtureDef;
	std::vector<BodyId> others;

	/// For a fill: it takes the place of the body's own material, but for what is indestructible; and it leaves no room
	/// for other bodies.
	bool replaces = false;
	bool buries = false;

	/// For a merge into a static or kinematic body: the result is smooth ground.
	bool smooths = false;

	/// The only body to cut; the kinds that take one as an argument need it. It must exist, and pass the filters in
	/// Options. A slice that names a body ends no ropes.
	std::optional<BodyId> body;

	/// In m and m/s. If set, they take the place of Options::kerf and Options::separation.
	std::optional<float> kerf;
	std::optional<float> separation;
};

/// The short forms of each Cut, which a Cutter applies at once and a Queue adds. With a body as the first argument,
/// they cut that body alone.
template <typename Host, typename Outcome>
class ShortForms
{
public:
	Outcome Slice(b2Vec2 from, b2Vec2 to)
	{
		return Submit(Cut::Slice(from, to));
	}

	Outcome Slice(BodyId body, b2Vec2 from, b2Vec2 to)
	{
		return Submit(Cut::Slice(from, to), {}, body);
	}

	Outcome Slice(const std::vector<b2Vec2>& path)
	{
		return Submit(Cut::Slice({}), path);
	}

	Outcome Slice(BodyId body, const std::vector<b2Vec2>& path)
	{
		return Submit(Cut::Slice({}), path, body);
	}

	Outcome Carve(const std::vector<b2Vec2>& polygon)
	{
		return Submit(Cut::Carve({}), polygon);
	}

	Outcome Carve(BodyId body, const std::vector<b2Vec2>& polygon)
	{
		return Submit(Cut::Carve({}), polygon, body);
	}

	Outcome CarveOutline(const Outline& outline)
	{
		return Submit(Cut::CarveOutline({{}, outline.holes}), outline.outer);
	}

	Outcome CarveOutline(BodyId body, const Outline& outline)
	{
		return Submit(Cut::CarveOutline({{}, outline.holes}), outline.outer, body);
	}

	Outcome Carve(b2Vec2 center, float radius)
	{
		return Submit(Cut::Carve(center, radius));
	}

	Outcome Carve(BodyId body, b2Vec2 center, float radius)
	{
		return Submit(Cut::Carve(center, radius), {}, body);
	}

	Outcome Drill(b2Vec2 from, b2Vec2 to, float radius)
	{
		return Submit(Cut::Drill(from, to, radius));
	}

	Outcome Drill(BodyId body, b2Vec2 from, b2Vec2 to, float radius)
	{
		return Submit(Cut::Drill(from, to, radius), {}, body);
	}

	Outcome Burn(b2Vec2 from, b2Vec2 to, float width, float depth)
	{
		return Submit(Cut::Burn(from, to, width, depth));
	}

	Outcome Burn(BodyId body, b2Vec2 from, b2Vec2 to, float width, float depth)
	{
		return Submit(Cut::Burn(from, to, width, depth), {}, body);
	}

	Outcome Shatter(BodyId body, b2Vec2 impact, int count, std::uint32_t seed)
	{
		return Submit(Cut::Shatter(body, impact, count, seed), {}, body);
	}

	Outcome Shatter(BodyId body, b2Vec2 impact, const Pattern& pattern, std::uint32_t seed)
	{
		return Submit(Cut::Shatter(body, impact, pattern, seed), {}, body);
	}

	Outcome Fill(BodyId body, const Outline& outline, const FixtureDef& def)
	{
		return Submit(Cut::Fill(body, {{}, outline.holes}, def), outline.outer, body);
	}

	Outcome Merge(const std::vector<BodyId>& bodies)
	{
		return Submit(Cut::Merge(bodies), {}, bodies.empty() ? BodyId{} : bodies[0]);
	}

	Outcome Separate(BodyId body)
	{
		return Submit(Cut::Separate(body), {}, body);
	}

	Outcome Collapse(BodyId body)
	{
		return Submit(Cut::Collapse(body), {}, body);
	}

private:
	friend Host;
	ShortForms() = default;

	/// The points go beside the cut, so that they need no copy.
	Outcome Submit(Cut&& cut, const std::vector<b2Vec2>& points = {}, std::optional<BodyId> body = std::nullopt)
	{
		cut.body = body;
		return static_cast<Host&>(*this).Take(cut, points);
	}
};

} // namespace b2cut
