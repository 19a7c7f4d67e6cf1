#pragma once

#include "polygon/clip.h"
#include "polygon/delaunay.h"
#include "tools/tool.h"

#include "core/hash.h"
#include "tools/divider.h"
#include "tools/patterns.h"
#include <cstdint>
#include <vector>

namespace b2cut
{

/// Breaks the material into the shards of a pattern: all of it, or what is near the impact. As a region it is those
/// shards.
class Shatterer final : public Tool, private Region
{
public:
	/// The impact is in the tool's frame, and the sites must last as long as it is used.
	void Assign(const Fracture& fracture, double kerf);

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

	Effect BreakWhole(Workpiece& work, const Fracture& fracture);
	Effect BreakLocally(Workpiece& work, const Fracture& fracture);
	void SetAsideSpared(Workpiece& work);

	/// In a local break, each shard also gets walls at the fracture's reach, beyond which is a last one.
	void BuildWalls(const SiteLayout& layout, const Fracture& fracture, Box bounds);

	/// Lays out the sites and builds their walls, without the shards that would be too small.
	const SiteLayout& Prepare(const Workpiece& work, const Fracture& fracture, const Box& bounds);

	/// Sets m_fragment to a shard as far as its walls and a box, with each edge labelled by its wall.
	void ClipBoxToShard(const Box& box, std::size_t shard);

	/// Fills m_regions and m_rim, and moves the shards' outer walls back so that the kerf is all on their side.
	void FindRim(std::size_t shards, const Fracture& fracture, double kerf);

	[[nodiscard]] bool Contains(Vec p) const override;

	[[nodiscard]] bool IsConvex() const override
	{
		return false;
	}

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

	/// Books what the fragments from `first` on lack of what was lost since `firstLoss`, as one loss for each source.
	static void LoseKerf(Workpiece& work, std::size_t firstLoss, std::size_t first);

	Fracture m_fracture;
	double m_kerf = 0.0;

	PatternMaker m_patterns;
	std::vector<Vec> m_squeezed;
	Delaunay m_delaunay;
	std::vector<Shard> m_shards;
	Buffer<Wall> m_walls;

	std::vector<Cell> m_wholes;
	std::vector<Cell> m_spared;

	/// Of a local break: its shards as far as their walls, and the legs round them all.
	CellSet m_regions;
	BoxTree m_regionTree;
	LegSet m_rim;
	Divider m_divider;

	/// Of the cell in hand.

	Buffer<std::size_t> m_nearShards;
	Buffer<std::size_t> m_nearWalls;
	ClippedPolygon m_fragment;
};

} // namespace b2cut
