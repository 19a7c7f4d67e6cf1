#pragma once

#include "polygon/clip.h"
#include "polygon/delaunay.h"
#include "tools/sites.h"
#include "tools/tool.h"

#include <cstdint>
#include <vector>

namespace b2cut
{

/// Breaks the material into Voronoi shards.
class Shatterer final : public Tool
{
public:
	void Assign(Vec impact, std::size_t count, std::uint32_t seed, double kerf);

	[[nodiscard]] Kind GetKind() const override
	{
		return Kind::Cracks;
	}

	[[nodiscard]] Box Bounds() const override;

	Effect Divide(Workpiece& work, const Pose& pose) override;

private:
	/// A shard is where Dot(normal, p) <= offset for each of its walls, less half the kerf.
	struct Wall
	{
		Vec normal;
		double offset;
		std::size_t neighbor;
	};

	struct Shard
	{
		Range walls;

		/// The last of m_wholes that was found to come near it.
		std::size_t lastWhole = none;

		bool isOnCut = false;
	};

	void SetAsideIndestructible(Workpiece& work);
	void BuildWalls(Span<Vec> sites, const Box& bounds);

	/// Walks from a shard to the one that holds the point.
	[[nodiscard]] std::size_t FindShard(Vec p, std::size_t start) const;

	/// Adds a cell's fragment in each shard, by a breadth-first search from one that it is in.
	void Spread(Workpiece& work, std::size_t whole, std::size_t start);

	/// Lists a shard as near a cell, unless it is listed already.
	void ListIf(bool isNear, std::size_t shard, std::size_t whole);

	void ClipToShard(Workpiece& work, std::size_t whole, std::size_t shard);

	/// Lists the walls that the corners come within `margin` of, and returns how far they all are beyond the farthest.
	double FindNearWalls(Convex corners, Span<Wall> walls, double margin);

	/// Also lists the shards beyond its walls.
	void AddFragment(Workpiece& work, std::size_t whole, std::size_t shard, bool changed);
	void LoseKerf(Workpiece& work);

	Vec m_impact{0.0, 0.0};
	std::size_t m_count = 0;
	std::uint32_t m_seed = 0;
	double m_kerf = 0.0;

	SitePicker m_picker;
	Delaunay m_delaunay;
	std::vector<Shard> m_shards;
	Buffer<Wall> m_walls;

	std::vector<Cell> m_wholes;
	std::vector<Cell> m_spared;

	/// Of the cell in hand.

	Buffer<std::size_t> m_nearShards;
	Buffer<std::size_t> m_nearWalls;
	ClippedPolygon m_fragment;
};

} // namespace b2cut
