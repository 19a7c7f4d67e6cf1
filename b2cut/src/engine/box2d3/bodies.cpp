#include "engine/bodies.h"

#include "engine/box2d3/shapes.h"
#include "engine/fixtures.h"
#include "engine/values.h"

#include <b2cut/limits.h>
#include <cstring>

namespace b2cut::engine
{
namespace
{

/// Only a mass update measures the extents that sleep and continuous collision go by. Without densities it measures
/// them from the origin and weighs nothing, so it is quick and has nothing to assert on.
void MeasureFromOrigin(b2BodyId body)
{
	thread_local std::vector<float> densities;
	densities.clear();
	const Span<b2ShapeId> shapes = ShapesOf(body);
	for (const b2ShapeId shape : shapes)
	{
		densities.push_back(b2Shape_GetDensity(shape));
		b2Shape_SetDensity(shape, 0.0f, false);
	}
	b2Body_ApplyMassFromShapes(body);
	for (std::size_t i = 0; i < shapes.size(); ++i)
	{
		b2Shape_SetDensity(shapes[i], densities[i], false);
	}
}

void SetMass(b2BodyId body, const Mass& mass)
{
	if (mass.center == Vec{0.0, 0.0})
	{
		MeasureFromOrigin(body);
	}
	else
	{
		b2Body_ApplyMassFromShapes(body);
	}

	// Box2D divides by both, and lets a body of fixed rotation turn if it is given an inertia.
	const auto divisor = [](double value) {
		return value >= static_cast<double>(FLT_MIN) ? static_cast<float>(std::min(value, double{FLT_MAX})) : 0.0f;
	};
	const float inertia = b2Body_IsFixedRotation(body) ? 0.0f : divisor(mass.inertia);
	b2Body_SetMassData(body, {divisor(mass.mass), ToEngine(mass.center), inertia});
}

} // namespace

WorldId GetWorld(BodyId body)
{
	return b2Body_GetWorld(body);
}

BodyType GetType(BodyId body)
{
	return FromEngineType(b2Body_GetType(body));
}

Pose GetPose(BodyId body)
{
	return ToPose(b2Body_GetTransform(body));
}

Mass GetMass(BodyId body)
{
	const b2MassData data = b2Body_GetMassData(body);
	return {static_cast<double>(data.mass), ToVec(data.center), static_cast<double>(data.rotationalInertia)};
}

Motion GetMotion(BodyId body)
{
	return {ToVec(b2Body_GetLinearVelocity(body)), static_cast<double>(b2Body_GetAngularVelocity(body))};
}

BodyUserData GetUserData(BodyId body)
{
	return b2Body_GetUserData(body);
}

bool IsEnabled(BodyId body)
{
	return b2Body_IsEnabled(body);
}

bool MayBeWedged(BodyId /*body*/)
{
	return false;
}

void Wake(BodyId body)
{
	b2Body_SetAwake(body, true);
}

Status CheckDef(const b2BodyDef& def)
{
	if (def.type != b2_staticBody && def.type != b2_kinematicBody && def.type != b2_dynamicBody)
	{
		return Status::BadData;
	}
	if (!b2IsValidVec2(def.position) || !b2IsValidVec2(def.linearVelocity) || !b2IsValidRotation(def.rotation) ||
	    !b2IsValidFloat(def.angularVelocity + def.linearDamping + def.angularDamping + def.gravityScale +
	                    def.sleepThreshold))
	{
		return Status::NotFinite;
	}
	if (std::max({std::abs(def.angularVelocity), std::abs(def.gravityScale), b2Abs(def.linearVelocity).x,
	              b2Abs(def.linearVelocity).y}) > maxCoordinate)
	{
		return Status::OverLimit;
	}
	return std::min({def.linearDamping, def.angularDamping, def.sleepThreshold}) < 0.0f ? Status::NegativeSize
	                                                                                    : Status::Ok;
}

Pose GetPose(const b2BodyDef& def)
{
	return ToPose({def.position, def.rotation});
}

BodyId CreateBody(WorldId world, b2BodyDef def, Vec position)
{
	def.position = ToEngine(position);
	def.internalValue = b2DefaultBodyDef().internalValue;
	return b2CreateBody(world, &def);
}

PieceDef ReadPieceDef(BodyId parent)
{
	PieceDef piece{b2Body_GetWorld(parent), b2DefaultBodyDef()};

	// The parent's name is in an array that may move while a piece is made.
	std::memcpy(piece.name.data(), b2Body_GetName(parent), piece.name.size() - 1);

	b2BodyDef& def = piece.def;
	def.rotation = b2Body_GetRotation(parent);
	def.linearDamping = b2Body_GetLinearDamping(parent);
	def.angularDamping = b2Body_GetAngularDamping(parent);
	def.gravityScale = b2Body_GetGravityScale(parent);
	def.sleepThreshold = ToSize(b2Body_GetSleepThreshold(parent));
	def.userData = b2Body_GetUserData(parent);
	def.enableSleep = b2Body_IsSleepEnabled(parent);
	def.fixedRotation = b2Body_IsFixedRotation(parent);
	def.isBullet = b2Body_IsBullet(parent);

	// A body of fixed rotation keeps a spin from its definition, but takes none later.
	def.angularVelocity = b2Body_GetAngularVelocity(parent);

	// New proxies do not make it dearer to destroy old ones, so nothing is gained by enabling the piece later.
	def.isEnabled = b2Body_IsEnabled(parent);
	return piece;
}

BodyId CreatePiece(PieceDef& piece, BodyType type, Vec position, bool mayBeBullet)
{
	b2BodyDef& def = piece.def;
	def.type = ToEngineType(type);
	def.position = ToEngine(position);
	def.isBullet = def.isBullet && mayBeBullet;
	def.name = piece.name.data();
	return b2CreateBody(piece.world, &def);
}

void FinishBody(BodyId body, const Mass& mass, const Motion& motion, bool /*enabled*/)
{
	const b2BodyType type = b2Body_GetType(body);
	if (type == b2_staticBody)
	{
		return;
	}
	if (type == b2_dynamicBody)
	{
		SetMass(body, mass);
	}
	else
	{
		b2Body_ApplyMassFromShapes(body);
	}

	// Only a body that is awake holds a velocity.
	b2Body_SetAwake(body, true);
	b2Body_SetLinearVelocity(body, ToEngine(motion.velocity));
	b2Body_SetAngularVelocity(body, static_cast<float>(motion.spin));
}

void Disable(BodyId body)
{
	// Box2D 3.1.1 asserts on disabling a body that is jointed only to static ones.
	if (b2Body_GetJointCount(body) == 0)
	{
		// Disabled in its sleep, a body would leave an empty solver set behind for good.
		b2Body_SetAwake(body, true);
		b2Body_Disable(body);
	}
}

void StripFixtures(BodyId body)
{
	std::vector<FixtureId> fixtures;
	ListFixtures(body, fixtures);
	RemoveFixtures(body, fixtures);
	b2Body_ApplyMassFromShapes(body);
}

void Destroy(BodyId body)
{
	b2DestroyBody(body);
}

void SaveState(BodyId body, SavedBody& saved)
{
	const PieceDef piece = ReadPieceDef(body);
	saved.name = piece.name.data();
	saved.def = piece.def;
	saved.def.type = b2Body_GetType(body);
	saved.def.position = b2Body_GetPosition(body);
	saved.def.linearVelocity = b2Body_GetLinearVelocity(body);
	saved.def.isAwake = b2Body_IsAwake(body);
}

BodyId BeginRestoring(WorldId world, const SavedBody& saved)
{
	b2BodyDef def = saved.def;
	def.name = saved.name.c_str();
	def.isAwake = true;
	return CreateBody(world, def, ToVec(def.position));
}

void FinishRestoring(BodyId body, const SavedBody& saved)
{
	FinishBody(body, MassOf(saved), {ToVec(saved.def.linearVelocity), static_cast<double>(saved.def.angularVelocity)},
	           true);
	b2Body_SetAwake(body, saved.def.isAwake);
}

} // namespace b2cut::engine
