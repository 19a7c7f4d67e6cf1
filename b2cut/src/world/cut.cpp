#include "world/cut.h"

#include "engine/bodies.h"
#include "engine/world.h"
#include "world/checks.h"

namespace b2cut
{

Status Check(const Cut& cut, WorldId world)
{
	if (!engine::IsValid(world))
	{
		return Status::NullWorld;
	}
	if (cut.body && !engine::IsValid(*cut.body))
	{
		return Status::NullBody;
	}
	if (cut.body && engine::KeyOf(engine::GetWorld(*cut.body)) != engine::KeyOf(world))
	{
		return Status::ForeignBody;
	}
	if (cut.count < 0 || cut.count > maxShards)
	{
		return cut.count < 0 ? Status::NegativeSize : Status::OverLimit;
	}
	const int maxPoints = cut.kind == Cut::Kind::Slice ? maxPathPoints : maxCarveCorners;
	return FirstFailure({CheckPoints(cut.points, maxPoints), CheckSize(cut.radius)});
}

} // namespace b2cut
