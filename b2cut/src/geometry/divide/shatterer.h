#pragma once

#include "geometry/box_tree.h"
#include "geometry/divide/delaunay.h"
#include "geometry/divide/sites.h"
#include "geometry/divide/walled_polygon.h"
#include "geometry/workpiece.h"

#include <cstdint>
#include <vector>

namespace b2cut
{

/// Breaks the material into Voronoi shards.
class Shatterer final : public Tool
{
public:
	void Assign(Vec impact, std::size_t count, std::uint32_t seed, double kerf);

	[[nodiscard]] Box Reach() const override;
	Verdict Divide(Workpiece& work, const Pose& pose) override;

private:
	/// A shard is where Dot(normal, p) <= offset for each of its walls.
	struct Wall
	{
		Vec normal;
		double offset;
		std::size_t neighbor;
	};

	void FindWalls(Span<Vec> sites, std::size_t site);
	[[nodiscard]] bool MayReach(const Box& box) const;

	/// Lists the walls that reach the cell. Returns false if one of them leaves nothing of it.
	bool FindNearWalls(Convex corners, double tolerance);

	void AddFragment(Workpiece& work, const Cell& whole, std::size_t site);
	void LoseKerf(Workpiece& work);

	Vec m_impact{0.0, 0.0};
	std::size_t m_count = 0;
	std::uint32_t m_seed = 0;
	double m_kerf = 0.0;

	SitePicker m_picker;
	Delaunay m_delaunay;
	std::vector<Cell> m_whole;
	BoxTree m_cellTree;

	/// Of the shard in hand.
	std::vector<Wall> m_walls;
	Shortlist<std::size_t> m_nearWalls;
	WalledPolygon m_fragment;
};

} // namespace b2cut
