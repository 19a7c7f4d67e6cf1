#include "engine/bodies.h"

#include "engine/box2d2/broad_phase.h"
#include "engine/box2d2/listed.h"
#include "engine/hash.h"
#include "engine/values.h"
#include "engine/world.h"

#include <cfloat>

namespace b2cut::engine
{
namespace
{

/// Two points that the shape's data holds, which tell it from most others.
std::pair<b2Vec2, b2Vec2> Landmarks(const b2Shape& shape)
{
	switch (shape.GetType())
	{
	case b2Shape::e_polygon: {
		const auto& polygon = static_cast<const b2PolygonShape&>(shape);
		return {polygon.m_vertices[0], polygon.m_centroid};
	}
	case b2Shape::e_circle:
		return {static_cast<const b2CircleShape&>(shape).m_p, {shape.m_radius, 0.0f}};
	case b2Shape::e_edge: {
		const auto& edge = static_cast<const b2EdgeShape&>(shape);
		return {edge.m_vertex1, edge.m_vertex2};
	}
	default: {
		const auto& chain = static_cast<const b2ChainShape&>(shape);
		return {chain.m_vertices[0], chain.m_vertices[1]};
	}
	}
}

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

std::uint64_t MarkOf(b2Fixture* fixture)
{
	const auto [first, second] = Landmarks(*fixture->GetShape());
	Hash hash;
	hash.Add(KeyOf(fixture));
	hash.Add(first);
	hash.Add(second);
	return hash.Value();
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

void Wake(BodyId body)
{
	body->SetAwake(true);
}

std::uint64_t Birthmark(BodyId body)
{
	return body->GetFixtureList() != nullptr ? MarkOf(body->GetFixtureList()) : 0;
}

bool HasBirthmark(BodyId body, std::uint64_t birthmark)
{
	b2Fixture* fixture = body->GetFixtureList();
	while (birthmark != 0 && fixture != nullptr && MarkOf(fixture) != birthmark)
	{
		fixture = fixture->GetNext();
	}
	return birthmark == 0 || fixture != nullptr;
}

std::uint64_t Fingerprint(BodyId body)
{
	Hash hash;
	hash.Add(body->GetUserData());
	hash.Add(body->GetType());
	hash.Add(body->GetMass());
	hash.Add(Birthmark(body));
	return hash.Value();
}

BodyMemo Remember(BodyId body)
{
	const b2Fixture* newest = body->GetFixtureList();
	const b2Vec2 place = newest != nullptr ? Landmarks(*newest->GetShape()).first : b2Vec2(0.0f, 0.0f);
	return {body, Fingerprint(body), ToVec(body->GetWorldPoint(place))};
}

std::vector<bool> WhichExist(WorldId world, const std::vector<BodyId>& bodies)
{
	return WhichAreListed<b2Body>(world->GetBodyList(), bodies);
}

bool StillExists(WorldId world, const BodyMemo& memo)
{
	bool near = false;
	const auto notice = [&near, &memo](b2Fixture* fixture) {
		near = fixture->GetBody() == memo.body;
		return !near;
	};
	BroadPhaseSearch(*world, notice).Query(Around(memo.place, GetTolerances().Stride()));
	return (near || WhichExist(world, {memo.body})[0]) && Fingerprint(memo.body) == memo.fingerprint;
}

Heritage ReadHeritage(BodyId parent)
{
	Heritage heritage;
	heritage.world = parent->GetWorld();
	b2BodyDef& def = heritage.def;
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
	return heritage;
}

BodyId CreatePiece(Heritage& heritage, BodyType type, Vec position)
{
	b2BodyDef& def = heritage.def;
	def.type = ToEngineType(type);
	def.position = ToEngine(position);
	return heritage.world->CreateBody(&def);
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

} // namespace b2cut::engine
