#pragma once

#include "core/hash.h"
#include "engine/joints.h"
#include "polygon/round_shapes.h"
#include "world/static_neighbors.h"

#include <b2cut/status.h>

#include "engine/fixtures.h"
#include <vector>

namespace b2cut
{

/// Replaces `fixtures` with all of a body's and returns true, unless a search is the quicker way to them.
bool ListIfFew(BodyId body, std::vector<FixtureId>& fixtures);

/// What the engine will add up to find a dynamic body's mass.
struct Load
{
	Moments moments;
	std::size_t fixtures = 0;

	void Add(Convex corners, double density)
	{
		moments.Add(ComputeMoments(corners), density);
		fixtures += density > 0.0 ? 1 : 0;
	}
};

Load WeighBody(BodyId body);

/// Reads a body into a snapshot, and keeps the ids of what it read.
class Reader
{
public:
	Reader();
	Reader(const Reader&) = delete;
	Reader& operator=(const Reader&) = delete;

	/// Reads all but the fixtures. Refuses a body whose state is not finite.
	Status ReadState(BodyId body);

	/// Reads at least the fixtures that reach into `window`, a box in the body's frame or `everywhere`.
	void ReadFixtures(BodyId body, const Box& window, std::size_t circleSides = leastCircleSides);

	/// Adds a source for new material. On smooth ground it is smooth too, and is refused if its filter does not fit.
	Status AddNewSource(const engine::FixtureSettings& settings);

	/// Adds other bodies to a snapshot that is whole. If the result is ground and `smooths` is set or any of them is
	/// smooth, all its material becomes so.
	Status Absorb(Span<BodyId> others, bool smooths, std::size_t circleSides);

	/// A source's fixture. For new material, one that is like it, if any was read.
	[[nodiscard]] std::optional<FixtureId> ModelOf(std::size_t source) const;

	/// Takes a pass over all fixtures, unless all were read.
	void MeasureWhole();

	[[nodiscard]] const BodySnapshot& Snapshot() const
	{
		return m_snapshot;
	}

	/// The ids of the snapshot's body, sources and joints.
	[[nodiscard]] BodyId Body() const
	{
		return m_body;
	}

	[[nodiscard]] Span<FixtureId> Fixtures() const
	{
		return m_fixtures;
	}

	[[nodiscard]] Span<engine::JointEnd> Joints() const
	{
		return m_joints;
	}

private:
	void ListNear(BodyId body, const Box& window);
	void ReadJoints(BodyId body, const Pose& place);
	Status AddUpMotion(Span<BodyId> others);
	Status MakeSmooth();

	BodySnapshot m_snapshot;
	BodyId m_body{};
	std::optional<FixtureId> m_model;
	StaticNeighbors m_neighbors;
	std::vector<FixtureId> m_fixtures;
	std::vector<engine::JointEnd> m_joints;
	KeyMap m_seen;
};

} // namespace b2cut
