#pragma once

#include <b2cut/cut.h>
#include <b2cut/engine.h>
#include <b2cut/options.h>
#include <b2cut/result.h>

#include <memory>
#include <vector>

namespace b2cut
{

class Pipeline;

/// Cuts the bodies of one world. Slice, Carve and the other ShortForms each apply that Cut.
///
/// It registers nothing and stores nothing in user data. Keep one for as long as the world lives: it reuses its
/// working memory. Cutters of different worlds may run on different threads.
///
/// Bad input, or a call during the world's step or from a cut's callback, gets a status and changes nothing.
/// Box2D 2.4 gives no sign that it is in a query, a ray cast, SayGoodbye, ShouldCollide or an EndContact outside
/// the step, so those cannot be refused. From any Box2D callback, use a Queue.
class Cutter : public ShortForms<Cutter, Result>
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

	Result Apply(const Cut& cut);

	/// What Apply would do. Changes nothing, does not call onSplit, and leaves out ropes.
	[[nodiscard]] Preview PreviewCut(const Cut& cut) const;

	/// Short for PreviewCut of a Cut::Slice.
	[[nodiscard]] Preview PreviewSlice(b2Vec2 from, b2Vec2 to) const;
	[[nodiscard]] Preview PreviewSlice(const std::vector<b2Vec2>& path) const;

private:
	friend class Blade;
	friend class Breaker;
	friend class Queue;
	friend class Sword;
	friend ShortForms;

	Result Take(const Cut& cut, const std::vector<b2Vec2>& points);

	std::shared_ptr<Pipeline> m_pipeline;
};

} // namespace b2cut
