#include "plan/neighbors.h"

namespace b2cut
{

double Pressure(Convex moved, Convex other, Vec shift)
{
	return SharedArea(moved, other, shift) - SharedArea(moved, other, {0.0, 0.0});
}

} // namespace b2cut
