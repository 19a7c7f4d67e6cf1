#include "engine/bodies.h"

#include "engine/values.h"

#include <b2cut/limits.h>
#include <cfloat>

namespace b2cut::engine
{
namespace
{

void SetMass(b2Body& body, const Mass& mass)
{
	b2MassData data;
	data.mass = static_cast<float>(mass.mass);
	data.center = ToEngine(mass.center);
	if (!(data.mass >= FLT_MIN))
	{
		// SetMassData would make it 1 kg.
		body.ResetMassData();
		return;
	}

	// Box2D takes this term off again in floats, and asserts that something is left.
	const float shift = data.mass * b2Dot(data.center, data.center);
	const auto inertia = static_cast<float>(mass.inertia);
	data.I = inertia >= FLT_MIN ? shift + std::max(inertia, 4.0f * FLT_EPSILON * shift) : 0.0f;
	if (!std::isfinite(data.I))
	{
		data.I = 0.0f;
	}
	body.SetMassData(&data);
}

void DestroyFixtures(b2Body& body)
{
	// Each removal recomputes a dynamic body's mass, which is quadratic and can assert on what is left.
	if (body.GetFixtureList() != nullptr && body.GetFixtureList()->GetNext() != nullptr)
	{
		body.SetType(b2_staticBody);
	}
	while (b2Fixture* fixture = body.GetFixtureList())
	{
		body.DestroyFixture(fixture);
	}
}

} // namespace

WorldId GetWorld(BodyId body)
{
	return body->GetWorld();
}

BodyType GetType(BodyId body)
{
	return FromEngineType(body->GetType());
}

Pose GetPose(BodyId body)
{
	return ToPose(body->GetTransform());
}

Mass GetMass(BodyId body)
{
	const auto mass = static_cast<double>(body->GetMass());
	const Vec center = ToVec(body->GetLocalCenter());
	return {mass, center, static_cast<double>(body->GetInertia()) - mass * LengthSquared(center)};
}

Motion GetMotion(BodyId body)
{
	return {ToVec(body->GetLinearVelocity()), static_cast<double>(body->GetAngularVelocity())};
}

BodyUserData GetUserData(BodyId body)
{
	return body->GetUserData();
}

bool IsEnabled(BodyId body)
{
	return body->IsEnabled();
}

bool MayBeWedged(BodyId body)
{
	int count = 0;
	const b2ContactEdge* edge = body->GetType() == b2_dynamicBody ? body->GetContactList() : nullptr;
	for (; edge != nullptr && count < 2; edge = edge->next)
	{
		count += edge->other->GetType() == b2_staticBody && edge->contact->IsTouching() ? 1 : 0;
	}
	return count >= 2;
}

void Wake(BodyId body)
{
	body->SetAwake(true);
}

Status CheckDef(const b2BodyDef& def)
{
	if (def.type != b2_staticBody && def.type != b2_kinematicBody && def.type != b2_dynamicBody)
	{
		return Status::BadData;
	}
	if (!def.position.IsValid() || !def.linearVelocity.IsValid() ||
	    !b2IsValid(def.angle + def.angularVelocity + def.linearDamping + def.angularDamping + def.gravityScale))
	{
		return Status::NotFinite;
	}
	if (std::max({std::abs(def.angularVelocity), std::abs(def.gravityScale), b2Abs(def.linearVelocity).x,
	              b2Abs(def.linearVelocity).y}) > maxCoordinate)
	{
		return Status::OverLimit;
	}
	return std::min(def.linearDamping, def.angularDamping) < 0.0f ? Status::NegativeSize : Status::Ok;
}

Pose GetPose(const b2BodyDef& def)
{
	return ToPose(b2Transform(def.position, b2Rot(def.angle)));
}

BodyId CreateBody(WorldId world, b2BodyDef def, Vec position)
{
	def.position = ToEngine(position);
	return world->CreateBody(&def);
}

PieceDef ReadPieceDef(BodyId parent)
{
	B2CUT_ASSERT(!parent->GetWorld()->IsLocked());
	PieceDef piece;
	piece.world = parent->GetWorld();
	b2BodyDef& def = piece.def;
	def.angle = parent->GetAngle();

	// The setters take values that the constructor asserts on.
	def.linearDamping = ToSize(parent->GetLinearDamping());
	def.angularDamping = ToSize(parent->GetAngularDamping());

	def.allowSleep = parent->IsSleepingAllowed();
	def.fixedRotation = parent->IsFixedRotation();
	def.bullet = parent->IsBullet();
	def.gravityScale = parent->GetGravityScale();
	def.userData = parent->GetUserData();

	// Destroying a proxy scans all that were made since the last step, so the pieces get theirs last.
	def.enabled = false;
	return piece;
}

BodyId CreatePiece(PieceDef& piece, BodyType type, Vec position, bool mayBeBullet)
{
	b2BodyDef& def = piece.def;
	def.type = ToEngineType(type);
	def.position = ToEngine(position);
	def.bullet = def.bullet && mayBeBullet;
	return piece.world->CreateBody(&def);
}

void FinishBody(BodyId body, const Mass& mass, const Motion& motion, bool enabled)
{
	if (body->GetType() == b2_dynamicBody)
	{
		SetMass(*body, mass);
	}
	body->SetLinearVelocity(ToEngine(motion.velocity));
	body->SetAngularVelocity(static_cast<float>(motion.spin));
	body->SetAwake(true);
	body->SetEnabled(enabled);
}

void Disable(BodyId body)
{
	body->SetEnabled(false);
}

void StripFixtures(BodyId body)
{
	const b2BodyType type = body->GetType();
	DestroyFixtures(*body);
	body->SetType(type);
}

void Destroy(BodyId body)
{
	// DestroyBody would say goodbye to fixtures whose user data the pieces now hold.
	DestroyFixtures(*body);
	body->GetWorld()->DestroyBody(body);
}

void SaveState(BodyId body, SavedBody& saved)
{
	saved.def = ReadPieceDef(body).def;
	saved.def.type = body->GetType();
	saved.def.position = body->GetPosition();
	saved.def.linearVelocity = body->GetLinearVelocity();
	saved.def.angularVelocity = body->GetAngularVelocity();
	saved.def.awake = body->IsAwake();
	saved.def.enabled = body->IsEnabled();
}

BodyId BeginRestoring(WorldId world, const SavedBody& saved)
{
	b2BodyDef def = saved.def;
	def.enabled = false;
	return world->CreateBody(&def);
}

void FinishRestoring(BodyId body, const SavedBody& saved)
{
	FinishBody(body, MassOf(saved), {ToVec(saved.def.linearVelocity), static_cast<double>(saved.def.angularVelocity)},
	           saved.def.enabled);
	body->SetAwake(saved.def.awake);
}

} // namespace b2cut::engine
