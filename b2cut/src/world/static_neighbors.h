#pragma once

#include "core/hash.h"
#include "plan/neighbors.h"
#include "plan/snapshot.h"

#include <b2cut/engine.h>

#include <vector>

namespace b2cut
{

/// Reads a body's static neighbours from the world, as planning asks about them.
class StaticNeighbors final : public Neighbors
{
public:
	/// Forgets the numbers of the last body's neighbours.
	void Attach(BodyId body);

	void Find(const Box& box, CellSet& cells) override;
	bool IsAsLarge(std::size_t body, double area) override;
	bool HasBoundsAsLarge(std::size_t body, double area) override;
	[[nodiscard]] Vec Down() const override;

private:
	struct Size
	{
		/// Edges and chains have no area, yet levels are made of them. Each counts as the square on its span.
		double area = 0.0;

		Box bounds;
	};

	/// Adds a fixture's cells that come near a box, and returns its size.
	Size Read(FixtureId fixture, const Box& box, CellSet& cells);

	/// Reads a body's fixtures until `isEnough` says so of their size, and returns whether it did.
	bool ReadUntil(std::size_t body, CellSet& cells, Size& size, const std::function<bool()>& isEnough);

	BodyId m_body{};
	std::vector<BodyId> m_neighbors;
	KeyMap m_numberOfBody;
	KeyMap m_seen;
	std::vector<FixtureId> m_fixtures;
	std::vector<Vec> m_corners;
};

} // namespace b2cut
