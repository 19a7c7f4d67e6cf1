#pragma once

namespace b2cut
{

/// How a call went. A call that does not return Ok has changed nothing, except that Queue::Run goes on to its other
/// requests.
enum class Status
{
	Ok,           ///< Done, also when nothing was hit.
	WorldLocked,  ///< Called during the world's step. Use a Queue.
	InCallback,   ///< Called from a callback that a cut of the same world is running. Use a Queue.
	WorldChanged, ///< A callback that may only read the world created or destroyed something.
	NullWorld,    ///< The world is null, or a blade's or queue's cutter is gone.
	NullBody,     ///< The body is null.
	ForeignBody,  ///< The body belongs to another world.
	NotFinite,    ///< A number is NaN or infinite.
	NegativeSize, ///< A radius, width, count, speed, time or density is negative.
	OverLimit,    ///< Past a limit in limits.h.
	NoArea,       ///< An outline or polygon encloses nothing.

	BadPicture,    ///< A picture has no pixels to read, or its strides are too small for its size.
	FarFromOrigin, ///< The fixtures are too far from their body's origin for Box2D's floats.
	NotStatic,     ///< Terrain needs a static or kinematic body.
	NoLoops,       ///< A body has no chain or edges that count as ground.
	MixedFilter,   ///< All terrain on one body must share maskBits and groupIndex.
	UnknownKind,   ///< A Cut's kind is none of Cut::Kind.
	BadMaterial,   ///< Options::materialOf gave a hardness under 1, a speed or strength of 0 or less, or NaN.
	BadData,       ///< A saved body has a type or a shape that Box2D cannot have, or a fill has no fixtureDef.
};

/// Why a body that was hit was not cut.
enum class SkipReason
{
	Static,     ///< Static or kinematic, and Options does not allow that type.
	Filtered,   ///< Refused by Options::maskBits or Options::canCut.
	NoArea,     ///< Only sensors, edges or chains were hit.
	EndsInside, ///< The stroke starts or ends inside the material.
	OnlyDust,   ///< The cut would part nothing but dust from the body, or the body is too small to shatter.
	TooSlow,    ///< A blade went through below BladeDef::minSpeed.
	Gone,       ///< A queued request's body was destroyed or already shattered.
	Grazed,     ///< The cut only touches the surface.
	Resisted,   ///< The material in its way is indestructible, or too hard to lose anything.
	Unchanged,  ///< There was no room to fill, nothing to merge with, or nothing to separate.
};

/// One sentence that names the cause and says what to do about it. Never null.
const char* ToString(Status status);

/// A short phrase for logs. Never null.
const char* ToString(SkipReason reason);

} // namespace b2cut
