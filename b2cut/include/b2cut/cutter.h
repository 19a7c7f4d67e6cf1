#pragma once

#include <b2cut/engine.h>
#include <b2cut/options.h>
#include <b2cut/result.h>

#include <cstdint>
#include <memory>
#include <vector>

namespace b2cut
{

class Pipeline;

/// Cuts the bodies of one world. All points are in world coordinates, in metres.
///
/// It registers nothing and stores nothing in user data. Keep one for as long as the world lives: it reuses its
/// working memory. Cutters of different worlds may run on different threads.
///
/// Bad input, or a call during the world's step or from a cut's callback, gets a status and changes nothing.
/// Box2D 2.4 gives no sign that it is in a query, a ray cast, SayGoodbye, ShouldCollide or an EndContact outside
/// the step, so those cannot be refused. From any Box2D callback, use a Queue.
class Cutter
{
public:
	/// If the world is null or the options are bad, every cut returns the status that says so.
	explicit Cutter(WorldId world, Options options = {});

#if B2CUT_BOX2D_MAJOR == 2
	explicit Cutter(b2World& world, Options options = {}) : Cutter(&world, std::move(options))
	{
	}
#endif

	Cutter(const Cutter&) = delete;
	Cutter& operator=(const Cutter&) = delete;
	Cutter(Cutter&&) noexcept = default;

	/// Once a cutter is assigned to or destroyed, its blades and queues return Status::NullWorld.
	Cutter& operator=(Cutter&& other) noexcept;
	~Cutter();

	[[nodiscard]] const Options& GetOptions() const;

	/// Refused if a number in them is bad, and from a cut's callback.
	Status SetOptions(Options options);

	/// Cuts wherever the stroke goes right through material, from surface to surface. A run that goes through but
	/// parts nothing leaves a slit. A run that starts or ends inside cuts nothing.
	Result Slice(b2Vec2 from, b2Vec2 to);

	/// The same along a polyline, which may cross itself. Any stretch that comes back to where it began is a closed
	/// loop, and cuts out what it encloses even if the path starts or ends inside material.
	Result Slice(const std::vector<b2Vec2>& path);

	/// Removes the material inside a simple polygon of either winding, which may be concave.
	Result Carve(const std::vector<b2Vec2>& polygon);

	/// Removes the material inside a circle, taken as a polygon of the same area within 1% of the radius.
	Result Carve(b2Vec2 center, float radius);

	/// The same cuts, of one body alone. It must exist, and pass the filters in Options. These end no ropes.
	Result Slice(BodyId body, b2Vec2 from, b2Vec2 to);
	Result Slice(BodyId body, const std::vector<b2Vec2>& path);
	Result Carve(BodyId body, const std::vector<b2Vec2>& polygon);
	Result Carve(BodyId body, b2Vec2 center, float radius);

	/// Breaks a body into about `count` Voronoi shards, smallest near the impact. A concave body may give more, and
	/// a body too small for that many gives fewer. The same seed gives the same shards on every platform.
	Result Shatter(BodyId body, b2Vec2 impact, int count, std::uint32_t seed);

	/// What Slice would do. Changes nothing, does not call onSplit, and leaves out ropes.
	[[nodiscard]] Preview PreviewSlice(b2Vec2 from, b2Vec2 to) const;
	[[nodiscard]] Preview PreviewSlice(const std::vector<b2Vec2>& path) const;

private:
	friend class Blade;
	friend class Queue;

	std::shared_ptr<Pipeline> m_pipeline;
};

} // namespace b2cut
