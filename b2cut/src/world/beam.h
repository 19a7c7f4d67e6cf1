#pragma once

#include "polygon/clip.h"
#include "world/registry.h"

#include <b2cut/cut.h>
#include <b2cut/options.h>

#include "polygon/overlay.h"
#include <vector>

namespace b2cut
{

/// Follows a Cut::Burn through the world until its depth is spent.
class Beam
{
public:
	Beam(WorldId world, const Tolerances& tolerances);

	/// Asks the game about what lies on the beam's line, as far as the beam gets. It uses up the registry's records.
	Status Trace(const Cut& cut, const Options& options, Registry& registry);

	/// Where the last beam stopped, in world coordinates.
	[[nodiscard]] Vec End() const
	{
		return m_end;
	}

	/// Sets the outline of all that it takes out. Returns false if it met nothing, or has no depth.
	bool MakeChannel(const Cut& cut, OutlineSet& channel) const;

	/// Adds a hole to the channel behind each fixture in it that is harder than any that its middle has cut. The
	/// registry has the channel's bodies.
	Status AddShadows(const Cut& cut, const Options& options, const Registry& registry, OutlineSet& channel);

	/// What Options::canCut said of a body, if it was asked.
	[[nodiscard]] std::optional<bool> AnswerFor(BodyId body) const;

private:
	/// Where the beam's line goes through one solid fixture, in metres from its start.
	struct Layer
	{
		Interval span;
		FixtureId fixture;
		const Registry::Record* record;

		/// Breaks ties.
		std::size_t order;

		float hardness = 1.0f;
	};

	void ListLayers(const Leg& line, const Registry& registry, std::size_t circleSides);
	Interval Measure(const Leg& line, const Registry::Record& record, const Registry::Crossing& crossing,
	                 std::size_t circleSides);

	/// Sets the layer's hardness: zero if the beam passes through it.
	Status Judge(Layer& layer, const Options& options);

	/// Goes on through the layers that it is in, up to `limit`. Returns false once it has stopped.
	bool Advance(double limit);

	WorldId m_world;
	Tolerances m_tolerances;
	Path m_path;
	std::vector<Layer> m_layers;
	KeyMap m_answerOfBody;

	/// The layers that the beam has entered and may still be in, as a heap with the hardest first.
	std::vector<Layer> m_entered;

	/// In metres: how far it has come, the depth that it has left, and the depth that it began with.
	double m_length = 0.0;
	double m_depth = 0.0;
	double m_fullDepth = 0.0;

	/// The greatest finite hardness that it has entered.
	float m_hardest = 1.0f;

	bool m_hasHit = false;
	Vec m_end{0.0, 0.0};

	std::vector<FixtureId> m_fixtures;
	KeyMap m_seen;
	std::vector<Vec> m_shape;
	ClippedPolygon m_clipped;
};

} // namespace b2cut
