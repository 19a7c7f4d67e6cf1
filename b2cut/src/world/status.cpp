#include <b2cut/status.h>

namespace b2cut
{

const char* ToString(Status status)
{
	switch (status)
	{
	case Status::Ok:
		return "Ok.";
	case Status::WorldLocked:
		return "The world is in its step: call again after it, or use a b2cut::Queue.";
	case Status::InCallback:
		return "A cut of this world is running its callbacks: call again after it, or use a b2cut::Queue.";
	case Status::WorldChanged:
		return "materialOf, canCut, canCutJoint, canCutHinge or staysStatic changed the world: let them only read it, "
		       "and change "
		       "it in onSplit.";
	case Status::NullWorld:
		return "The world is null, or the cutter is gone: make a cutter for a world that exists, and new blades and "
		       "queues.";
	case Status::NullBody:
		return "The body is null: pass a body that exists.";
	case Status::ForeignBody:
		return "The body is in another world: use a cutter that was made for that world.";
	case Status::NotFinite:
		return "A number is NaN or infinite: check the points, the options and the body's position and velocity.";
	case Status::NegativeSize:
		return "A radius, width, count, speed, time or density is negative: pass zero or more.";
	case Status::OverLimit:
		return "The input is past a limit in <b2cut/limits.h>: simplify it, or divide it among several calls.";
	case Status::NoArea:
		return "The shape encloses no area: give it three or more corners that are not in line.";
	case Status::BadPicture:
		return "The picture cannot be read: give it pixels, a positive size, and strides that fit that size.";
	case Status::FarFromOrigin:
		return "The shape is too far from its body's origin for its size: let CreateBody put the origin in the shape.";
	case Status::NotStatic:
		return "Terrain needs a static or kinematic body: use AddFixtures for a dynamic one.";
	case Status::NoLoops:
		return "The body has no counter-clockwise chain loop: pass a GroundDef to convert other chains and edges.";
	case Status::MixedFilter:
		return "Terrain on one body must share maskBits and groupIndex: make them equal, or use another body.";
	case Status::UnknownKind:
		return "The cut is of no kind that this version knows: check the data that it was read from.";
	case Status::BadMaterial:
		return "A material is out of range: let materialOf give a hardness of 1 or more, and a positive speed and "
		       "strength.";
	case Status::BadData:
		return "The saved body or cut is damaged, or is from another version of Box2D: check how it was written and "
		       "read.";
	}
	return "Unknown status.";
}

const char* ToString(SkipReason reason)
{
	switch (reason)
	{
	case SkipReason::Static:
		return "static or kinematic";
	case SkipReason::Filtered:
		return "filtered out";
	case SkipReason::NoArea:
		return "only sensors, edges or chains; see ConvertChainsToTerrain";
	case SkipReason::EndsInside:
		return "the stroke ends inside";
	case SkipReason::OnlyDust:
		return "only dust would come off";
	case SkipReason::TooSlow:
		return "the blade was too slow";
	case SkipReason::Gone:
		return "gone before its turn";
	case SkipReason::Grazed:
		return "only grazed";
	case SkipReason::Resisted:
		return "the material resists";
	case SkipReason::Unchanged:
		return "nothing to do";
	}
	return "unknown reason";
}

} // namespace b2cut
