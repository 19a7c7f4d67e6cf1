#include "plan/neighbors.h"

namespace b2cut
{
namespace
{

double SharedArea(Convex moved, Convex other, Vec shift)
{
	ClippedPolygon shared;
	shared.Assign(moved);
	for (std::size_t i = 0; i < other.size() && !shared.Corners().empty(); ++i)
	{
		const Vec outward = Left(other[i] - other[InRing(i + 1, other.size())]);
		shared.Clip(outward, Dot(outward, other[i] - shift));
	}
	return shared.Corners().empty() ? 0.0 : Area(shared.Corners());
}

} // namespace

double Pressure(Convex moved, Convex other, Vec shift)
{
	return SharedArea(moved, other, shift) - SharedArea(moved, other, {0.0, 0.0});
}

} // namespace b2cut
