#include "../engine_common.h"

#include <utility>

namespace b2cut::test
{
namespace
{

constexpr b2QueryFilter anything{UINT64_MAX, UINT64_MAX};

/// b2MakeRot is only good to a thousandth.
b2Rot RotationOf(double angle)
{
	return {Narrow(std::cos(angle)), Narrow(std::sin(angle))};
}

double AngleOf(BodyId body)
{
	const b2Rot rotation = b2Body_GetRotation(body);
	return std::atan2(static_cast<double>(rotation.s), static_cast<double>(rotation.c));
}

template <typename Def>
Def Between(Def def, BodyId a, BodyId b, Tag tag)
{
	// Box2D would do this itself, but in a way that fails its own validation.
	if (b2Body_IsAwake(a) || b2Body_IsAwake(b))
	{
		b2Body_SetAwake(a, true);
		b2Body_SetAwake(b, true);
	}
	def.bodyIdA = a;
	def.bodyIdB = b;
	def.userData = MakeUserData<JointUserData>(tag);
	return def;
}

template <typename Def>
Def Rigid(Def def, Point anchor)
{
	def.localAnchorA = ToLocal(def.bodyIdA, anchor);
	def.localAnchorB = ToLocal(def.bodyIdB, anchor);
	def.referenceAngle = b2RelativeAngle(b2Body_GetRotation(def.bodyIdB), b2Body_GetRotation(def.bodyIdA));
	return def;
}

/// Box2D 3 has no list of bodies. A query finds most, and the rest are found by trying ids.
class BodyFinder
{
public:
	void Notice(b2BodyId body)
	{
		const auto slot = static_cast<std::size_t>(body.index1);
		m_lastInSlot.resize(std::max(m_lastInSlot.size(), slot));
		m_lastInSlot[slot - 1] = body;
	}

	std::vector<BodyId> List(b2WorldId world)
	{
		const auto notice = [](b2ShapeId shape, void* self) {
			static_cast<BodyFinder*>(self)->Notice(b2Shape_GetBody(shape));
			return true;
		};
		b2World_OverlapAABB(world, {{-1.0e30f, -1.0e30f}, {1.0e30f, 1.0e30f}}, anything, notice, this);
		const int count = b2World_GetCounters(world).bodyCount;
		for (int reach = 2;; reach *= 2)
		{
			std::vector<BodyId> bodies;
			std::copy_if(m_lastInSlot.begin(), m_lastInSlot.end(), std::back_inserter(bodies), b2Body_IsValid);
			if (static_cast<int>(bodies.size()) == count)
			{
				return bodies;
			}
			Probe(world, reach);
		}
	}

private:
	/// Tries `reach` more slots than are known, and `reach` more generations in each.
	void Probe(b2WorldId world, int reach)
	{
		const std::size_t slots = m_lastInSlot.size() + static_cast<std::size_t>(reach);
		for (std::size_t slot = 0; slot < slots; ++slot)
		{
			b2BodyId body = slot < m_lastInSlot.size() ? m_lastInSlot[slot] : b2BodyId{};
			body.index1 = static_cast<std::int32_t>(slot + 1);
			body.world0 = static_cast<std::uint16_t>(world.index1 - 1);
			for (int i = 0; i < reach && !b2Body_IsValid(body); ++i)
			{
				++body.generation;
			}
			if (b2Body_IsValid(body))
			{
				Notice(body);
			}
		}
	}

	std::vector<b2BodyId> m_lastInSlot;
};

} // namespace

double UnitsPerMetre()
{
	return b2GetLengthUnitsPerMeter();
}

double Slop()
{
	return Metres(0.005f * b2GetLengthUnitsPerMeter());
}

std::size_t MaxCorners()
{
	return B2_MAX_POLYGON_VERTICES;
}

struct World::Engine
{
	b2WorldId world{};
	BodyFinder finder;
	std::function<void(BodyId, BodyId)> onTouch;
};

World::World(Point gravity) : m_engine(std::make_unique<Engine>())
{
	b2WorldDef def = b2DefaultWorldDef();
	def.gravity = gravity;
	m_engine->world = b2CreateWorld(&def);
}

World::~World()
{
	b2DestroyWorld(Id());
}

WorldId World::Id() const
{
	return m_engine->world;
}

// A step changes the world, although its id stays the same.
// NOLINTNEXTLINE(readability-make-member-function-const)
void World::Step(int count, double seconds)
{
	for (int i = 0; i < count; ++i)
	{
		b2World_Step(m_engine->world, Narrow(seconds), 4);
	}
}

void World::OnTouch(std::function<void(BodyId, BodyId)> callback)
{
	b2PreSolveFcn* const preSolve = [](b2ShapeId a, b2ShapeId b, b2Manifold* /*manifold*/, void* engine) {
		static_cast<Engine*>(engine)->onTouch(b2Shape_GetBody(a), b2Shape_GetBody(b));
		return true;
	};
	b2World_SetPreSolveCallback(Id(), callback ? preSolve : nullptr, m_engine.get());
	m_engine->onTouch = std::move(callback);
}

b2BodyDef MakeBodyDef(const BodySpec& spec)
{
	b2BodyDef def = b2DefaultBodyDef();
	def.type = ToEngine(spec.type);
	def.position = spec.position;
	def.rotation = RotationOf(spec.angle);
	def.linearVelocity = spec.velocity;
	def.angularVelocity = Narrow(spec.spin);
	def.enableSleep = spec.allowSleep;
	def.isAwake = spec.awake;
	def.isBullet = spec.bullet;
	def.isEnabled = spec.enabled;
	def.fixedRotation = spec.fixedRotation;
	def.gravityScale = Narrow(spec.gravityScale);
	def.linearDamping = Narrow(spec.linearDamping);
	def.angularDamping = Narrow(spec.angularDamping);
	def.userData = MakeUserData<BodyUserData>(spec.tag);
	return def;
}

BodyId World::AddBody(const BodySpec& spec)
{
	const b2BodyDef def = MakeBodyDef(spec);
	const b2BodyId body = b2CreateBody(Id(), &def);
	m_engine->finder.Notice(body);
	return body;
}

BodyId World::AddBody(const Shape& shape, const BodySpec& spec, const FixtureSpec& fixture)
{
	const b2BodyId body = AddBody(spec);
	AddShape(body, shape, fixture);
	b2Body_SetLinearVelocity(body, spec.velocity);
	return body;
}

JointId World::AddPin(BodyId a, BodyId b, Point anchor, Tag tag)
{
	const auto def = Rigid(Between(b2DefaultRevoluteJointDef(), a, b, tag), anchor);
	return b2CreateRevoluteJoint(m_engine->world, &def);
}

JointId World::AddWeld(BodyId a, BodyId b, Point anchor, Tag tag)
{
	const auto def = Rigid(Between(b2DefaultWeldJointDef(), a, b, tag), anchor);
	return b2CreateWeldJoint(m_engine->world, &def);
}

JointId World::AddRope(BodyId a, BodyId b, Point anchorA, Point anchorB, Tag tag)
{
	auto def = Between(b2DefaultDistanceJointDef(), a, b, tag);
	def.localAnchorA = ToLocal(a, anchorA);
	def.localAnchorB = ToLocal(b, anchorB);
	def.length = Units(std::max(Distance(anchorA, anchorB), Slop()));
	return b2CreateDistanceJoint(m_engine->world, &def);
}

JointId World::AddDrag(BodyId ground, BodyId body, Point grab, Tag tag)
{
	auto def = Between(b2DefaultMouseJointDef(), ground, body, tag);
	def.target = grab;
	def.maxForce = Units(1000.0) * b2Body_GetMass(body);
	def.hertz = 5.0f;
	def.dampingRatio = 0.7f;
	return b2CreateMouseJoint(m_engine->world, &def);
}

JointId World::AddJoint(JointKind kind, BodyId a, BodyId b, Point anchor, Point anchorB)
{
	const float strength = Units(30.0) * b2Body_GetMass(b);
	switch (kind)
	{
	case JointKind::Pin:
	case JointKind::DrivenPin:
	case JointKind::LimitedPin: {
		auto def = Rigid(Between(b2DefaultRevoluteJointDef(), a, b, 0), anchor);
		def.enableMotor = kind == JointKind::DrivenPin;
		def.motorSpeed = 3.0f;
		def.maxMotorTorque = Units(10.0) * strength;
		def.enableLimit = kind == JointKind::LimitedPin;
		def.lowerAngle = -0.8f;
		def.upperAngle = 0.8f;
		return b2CreateRevoluteJoint(Id(), &def);
	}
	case JointKind::Weld:
	case JointKind::SoftWeld: {
		auto def = Rigid(Between(b2DefaultWeldJointDef(), a, b, 0), anchor);
		def.angularHertz = kind == JointKind::SoftWeld ? 5.0f : 0.0f;
		def.angularDampingRatio = 0.7f;
		return b2CreateWeldJoint(Id(), &def);
	}
	case JointKind::Slider: {
		auto def = Rigid(Between(b2DefaultPrismaticJointDef(), a, b, 0), anchor);
		def.localAxisA = b2Body_GetLocalVector(a, {0.0f, 1.0f});
		def.enableLimit = true;
		def.lowerTranslation = Units(-2.0);
		def.upperTranslation = Units(2.0);
		return b2CreatePrismaticJoint(Id(), &def);
	}
	case JointKind::Wheel: {
		auto def = Between(b2DefaultWheelJointDef(), a, b, 0);
		def.localAnchorA = ToLocal(a, anchor);
		def.localAnchorB = ToLocal(b, anchor);
		def.localAxisA = b2Body_GetLocalVector(a, {0.0f, 1.0f});
		def.enableMotor = true;
		def.motorSpeed = -10.0f;
		def.maxMotorTorque = Units(0.3) * strength;
		def.hertz = 4.0f;
		return b2CreateWheelJoint(Id(), &def);
	}
	case JointKind::Rope:
	case JointKind::Spring:
	case JointKind::Pulley: {
		const JointId rope = AddRope(a, b, anchor, anchorB);
		b2DistanceJoint_EnableSpring(rope, kind == JointKind::Spring);
		b2DistanceJoint_SetSpringHertz(rope, 4.0f);
		b2DistanceJoint_SetSpringDampingRatio(rope, 0.5f);
		return rope;
	}
	case JointKind::Motor:
	case JointKind::Friction: {
		auto def = Between(b2DefaultMotorJointDef(), a, b, 0);
		def.linearOffset = b2Body_GetPosition(b) - b2Body_GetPosition(a);
		def.angularOffset = Narrow(AngleOf(b) - AngleOf(a));
		def.maxForce = strength;
		def.maxTorque = Units(1.0) * strength;
		def.correctionFactor = kind == JointKind::Motor ? 0.3f : 0.0f;
		return b2CreateMotorJoint(Id(), &def);
	}
	case JointKind::Drag:
		return AddDrag(a, b, anchor);
	case JointKind::Gear:
		break;
	}
	BodySpec fixed;
	fixed.type = BodyType::Static;
	const BodyId frame = AddBody(fixed);
	AddPin(frame, a, anchor);
	return AddPin(frame, b, anchorB);
}

std::vector<BodyId> World::Bodies() const
{
	return m_engine->finder.List(Id());
}

std::size_t World::BodyCount() const
{
	return static_cast<std::size_t>(b2World_GetCounters(Id()).bodyCount);
}

std::size_t World::JointCount() const
{
	return static_cast<std::size_t>(b2World_GetCounters(Id()).jointCount);
}

std::vector<RayHit> World::RayCast(Point from, Point to) const
{
	std::vector<RayHit> hits;
	const auto collect = [](b2ShapeId shape, b2Vec2 point, b2Vec2 normal, float fraction, void* list) {
		// A shape that the ray starts in comes without a normal.
		if (normal != b2Vec2_zero)
		{
			static_cast<std::vector<RayHit>*>(list)->push_back({shape, point, {normal.x, normal.y}, fraction});
		}
		return 1.0f;
	};
	b2World_CastRay(Id(), from, to - from, anything, collect, &hits);
	return NearestFirst(std::move(hits));
}

bool Same(BodyId a, BodyId b)
{
	return B2_ID_EQUALS(a, b);
}

bool Same(JointId a, JointId b)
{
	return B2_ID_EQUALS(a, b);
}

void Destroy(BodyId body)
{
	b2DestroyBody(body);
}

void Destroy(JointId joint)
{
	b2DestroyJoint(joint);
}

BodyState Read(BodyId body)
{
	BodyState state;
	state.type = FromEngine(b2Body_GetType(body));
	state.position = b2Body_GetPosition(body);
	state.angle = AngleOf(body);
	state.velocity = b2Body_GetLinearVelocity(body);
	state.spin = b2Body_GetAngularVelocity(body);
	state.linearDamping = b2Body_GetLinearDamping(body);
	state.angularDamping = b2Body_GetAngularDamping(body);
	state.gravityScale = b2Body_GetGravityScale(body);
	state.allowSleep = b2Body_IsSleepEnabled(body);
	state.awake = b2Body_IsAwake(body);
	state.fixedRotation = b2Body_IsFixedRotation(body);
	state.bullet = b2Body_IsBullet(body);
	state.enabled = b2Body_IsEnabled(body);
	state.tag = TagIn(b2Body_GetUserData(body));
	state.mass = b2Body_GetMass(body);
	state.inertia = SquareMetres(b2Body_GetRotationalInertia(body));
	state.center = b2Body_GetWorldCenterOfMass(body);
	return state;
}

JointState Read(JointId joint)
{
	JointState state{b2Joint_GetBodyA(joint), b2Joint_GetBodyB(joint)};
	state.anchorA = b2Joint_GetType(joint) == b2_mouseJoint ? Point(b2MouseJoint_GetTarget(joint))
	                                                        : ToWorld(state.bodyA, b2Joint_GetLocalAnchorA(joint));
	state.anchorB = ToWorld(state.bodyB, b2Joint_GetLocalAnchorB(joint));
	state.tag = TagIn(b2Joint_GetUserData(joint));
	return state;
}

std::vector<JointId> Joints(BodyId body)
{
	std::vector<JointId> joints(static_cast<std::size_t>(b2Body_GetJointCount(body)));
	b2Body_GetJoints(body, joints.data(), static_cast<int>(joints.size()));
	return joints;
}

Point ToWorld(BodyId body, Point local)
{
	return ToWorld(b2Body_GetTransform(body), local);
}

Point ToLocal(BodyId body, Point world)
{
	return ToLocal(b2Body_GetTransform(body), world);
}

void SetPose(BodyId body, Point position, double angle)
{
	b2Body_SetTransform(body, position, RotationOf(angle));
}

void SetVelocity(BodyId body, Point velocity, double spin)
{
	b2Body_SetLinearVelocity(body, velocity);
	b2Body_SetAngularVelocity(body, Narrow(spin));
}

void SetType(BodyId body, BodyType type)
{
	b2Body_SetType(body, ToEngine(type));
}

void SetTag(BodyId body, Tag tag)
{
	b2Body_SetUserData(body, MakeUserData<BodyUserData>(tag));
}

void SetMass(BodyId body, double mass, double inertia, Point localCenter)
{
	// Given an inertia, a body of fixed rotation would turn.
	const float engineInertia = b2Body_IsFixedRotation(body) ? 0.0f : Units(inertia * UnitsPerMetre());
	b2Body_SetMassData(body, {Narrow(mass), localCenter, engineInertia});
}

void ApplyForce(BodyId body, Point force)
{
	b2Body_ApplyForceToCenter(body, force, true);
}

void ApplyTorque(BodyId body, double torque)
{
	b2Body_ApplyTorque(body, Units(torque * UnitsPerMetre()), true);
}

void SetDragTarget(JointId drag, Point target)
{
	b2MouseJoint_SetTarget(drag, target);
	b2Joint_WakeBodies(drag);
}

Point ReactionForce(JointId joint)
{
	return b2Joint_GetConstraintForce(joint);
}

} // namespace b2cut::test
