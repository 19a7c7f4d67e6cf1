#include "cells/workpiece.h"

namespace b2cut
{

bool IsValid(const Workpiece& work, const CellSet& material)
{
	double missing = 0.0;
	double edgeLength = 0.0;
	for (const Cell& cell : material.cells)
	{
		missing += Area(material.Corners(cell));
	}
	for (const Loss& loss : work.losses)
	{
		missing -= loss.moments.mass;
	}
	for (const Cell& cell : work.set.cells)
	{
		if (cell.corners.Count() < 3 || cell.shard >= work.set.shardCount ||
		    !cell.box.Contains(BoxAround(work.set.Corners(cell))))
		{
			return false;
		}
		missing -= Area(work.set.Corners(cell));
		edgeLength += 2.0 * cell.box.HalfPerimeter();
	}
	return std::abs(missing) <=
	       work.tolerances.Rounding(work.bounds.Magnitude()) * (edgeLength + work.bounds.HalfPerimeter());
}

} // namespace b2cut
