#include "../engine_common.h"

#include <utility>

namespace b2cut::test
{
namespace
{

template <typename Def>
JointId CreateJoint(b2World& world, Def& def, Tag tag)
{
	def.userData = MakeUserData<JointUserData>(tag);
	return world.CreateJoint(&def);
}

struct HitCollector : b2RayCastCallback
{
	std::vector<RayHit> hits;

	float ReportFixture(b2Fixture* fixture, const b2Vec2& point, const b2Vec2& normal, float fraction) override
	{
		hits.push_back({fixture, point, {normal.x, normal.y}, fraction});
		return 1.0f;
	}
};

} // namespace

double UnitsPerMetre()
{
	return b2_lengthUnitsPerMeter;
}

double Slop()
{
	return Metres(b2_linearSlop);
}

std::size_t MaxCorners()
{
	return b2_maxPolygonVertices;
}

struct World::Engine : b2ContactListener
{
	b2World world{b2Vec2_zero};
	std::function<void(BodyId, BodyId)> onTouch;

	void PreSolve(b2Contact* contact, const b2Manifold* /*old*/) override
	{
		onTouch(contact->GetFixtureA()->GetBody(), contact->GetFixtureB()->GetBody());
	}
};

World::World(Point gravity) : m_engine(std::make_unique<Engine>())
{
	m_engine->world.SetGravity(gravity);
}

World::~World() = default;

WorldId World::Id() const
{
	return &m_engine->world;
}

void World::Step(int count, double seconds)
{
	for (int i = 0; i < count; ++i)
	{
		m_engine->world.Step(Narrow(seconds), 8, 3);
	}
}

void World::OnTouch(std::function<void(BodyId, BodyId)> callback)
{
	m_engine->world.SetContactListener(callback ? m_engine.get() : nullptr);
	m_engine->onTouch = std::move(callback);
}

b2BodyDef MakeBodyDef(const BodySpec& spec)
{
	b2BodyDef def;
	def.type = ToEngine(spec.type);
	def.position = spec.position;
	def.angle = Narrow(spec.angle);
	def.linearVelocity = spec.velocity;
	def.angularVelocity = Narrow(spec.spin);
	def.linearDamping = Narrow(spec.linearDamping);
	def.angularDamping = Narrow(spec.angularDamping);
	def.gravityScale = Narrow(spec.gravityScale);
	def.allowSleep = spec.allowSleep;
	def.awake = spec.awake;
	def.fixedRotation = spec.fixedRotation;
	def.bullet = spec.bullet;
	def.enabled = spec.enabled;
	def.userData = MakeUserData<BodyUserData>(spec.tag);
	return def;
}

BodyId World::AddBody(const BodySpec& spec)
{
	const b2BodyDef def = MakeBodyDef(spec);
	return m_engine->world.CreateBody(&def);
}

BodyId World::AddBody(const Shape& shape, const BodySpec& spec, const FixtureSpec& fixture)
{
	b2Body* body = AddBody(spec);
	AddShape(body, shape, fixture);
	body->SetLinearVelocity(spec.velocity);
	return body;
}

JointId World::AddPin(BodyId a, BodyId b, Point anchor, Tag tag)
{
	b2RevoluteJointDef def;
	def.Initialize(a, b, anchor);
	return CreateJoint(m_engine->world, def, tag);
}

JointId World::AddWeld(BodyId a, BodyId b, Point anchor, Tag tag)
{
	b2WeldJointDef def;
	def.Initialize(a, b, anchor);
	return CreateJoint(m_engine->world, def, tag);
}

JointId World::AddRope(BodyId a, BodyId b, Point anchorA, Point anchorB, Tag tag)
{
	b2DistanceJointDef def;
	def.Initialize(a, b, anchorA, anchorB);
	return CreateJoint(m_engine->world, def, tag);
}

JointId World::AddDrag(BodyId ground, BodyId body, Point grab, Tag tag)
{
	b2MouseJointDef def;
	def.bodyA = ground;
	def.bodyB = body;
	def.target = grab;
	def.maxForce = Units(1000.0) * body->GetMass();
	b2LinearStiffness(def.stiffness, def.damping, 5.0f, 0.7f, ground, body);
	return CreateJoint(m_engine->world, def, tag);
}

std::vector<BodyId> World::Bodies() const
{
	std::vector<BodyId> bodies;
	for (b2Body* body = m_engine->world.GetBodyList(); body != nullptr; body = body->GetNext())
	{
		bodies.push_back(body);
	}
	return bodies;
}

std::size_t World::BodyCount() const
{
	return static_cast<std::size_t>(m_engine->world.GetBodyCount());
}

std::size_t World::JointCount() const
{
	return static_cast<std::size_t>(m_engine->world.GetJointCount());
}

std::vector<RayHit> World::RayCast(Point from, Point to) const
{
	HitCollector collector;
	m_engine->world.RayCast(&collector, from, to);
	return NearestFirst(collector.hits);
}

bool Same(BodyId a, BodyId b)
{
	return a == b;
}

bool Same(JointId a, JointId b)
{
	return a == b;
}

void Destroy(BodyId body)
{
	body->GetWorld()->DestroyBody(body);
}

void Destroy(JointId joint)
{
	joint->GetBodyA()->GetWorld()->DestroyJoint(joint);
}

BodyState Read(BodyId body)
{
	BodyState state;
	state.type = FromEngine(body->GetType());
	state.position = body->GetPosition();
	state.angle = body->GetAngle();
	state.velocity = body->GetLinearVelocity();
	state.spin = body->GetAngularVelocity();
	state.linearDamping = body->GetLinearDamping();
	state.angularDamping = body->GetAngularDamping();
	state.gravityScale = body->GetGravityScale();
	state.allowSleep = body->IsSleepingAllowed();
	state.awake = body->IsAwake();
	state.fixedRotation = body->IsFixedRotation();
	state.bullet = body->IsBullet();
	state.enabled = body->IsEnabled();
	state.tag = TagIn(body->GetUserData());
	state.mass = body->GetMass();
	const Point arm = body->GetLocalCenter();
	state.inertia = SquareMetres(body->GetInertia()) - state.mass * Dot(arm, arm);
	state.center = body->GetWorldCenter();
	return state;
}

JointState Read(JointId joint)
{
	return {joint->GetBodyA(), joint->GetBodyB(), joint->GetAnchorA(), joint->GetAnchorB(),
	        TagIn(joint->GetUserData())};
}

std::vector<JointId> Joints(BodyId body)
{
	std::vector<JointId> joints;
	for (const b2JointEdge* edge = body->GetJointList(); edge != nullptr; edge = edge->next)
	{
		joints.push_back(edge->joint);
	}
	return joints;
}

std::vector<Contact> Contacts(BodyId body)
{
	std::vector<Contact> contacts;
	for (const b2ContactEdge* edge = body->GetContactList(); edge != nullptr; edge = edge->next)
	{
		b2Contact& contact = *edge->contact;
		const int count = contact.GetManifold()->pointCount;
		if (!contact.IsTouching() || count == 0)
		{
			continue;
		}
		b2WorldManifold manifold;
		contact.GetWorldManifold(&manifold);
		Contact seen{contact.GetFixtureB(), contact.GetFixtureA(), edge->other,
		             Point(manifold.normal.x, manifold.normal.y), Points(manifold.points, manifold.points + count)};
		if (seen.fixture->GetBody() != body)
		{
			std::swap(seen.fixture, seen.otherFixture);
			seen.normal = -1.0 * seen.normal;
		}
		contacts.push_back(seen);
	}
	return contacts;
}

Point ToWorld(BodyId body, Point local)
{
	return ToWorld(body->GetTransform(), local);
}

Point ToLocal(BodyId body, Point world)
{
	return ToLocal(body->GetTransform(), world);
}

void SetPose(BodyId body, Point position, double angle)
{
	body->SetTransform(position, Narrow(angle));
}

void SetVelocity(BodyId body, Point velocity, double spin)
{
	body->SetLinearVelocity(velocity);
	body->SetAngularVelocity(Narrow(spin));
}

void SetType(BodyId body, BodyType type)
{
	body->SetType(ToEngine(type));
}

void SetTag(BodyId body, Tag tag)
{
	body->GetUserData() = MakeUserData<BodyUserData>(tag);
}

void SetMass(BodyId body, double mass, double inertia, Point localCenter)
{
	const double aboutOrigin = inertia + mass * Dot(localCenter, localCenter);
	const b2MassData data{Narrow(mass), localCenter, Units(aboutOrigin * UnitsPerMetre())};
	body->SetMassData(&data);
}

void ApplyForce(BodyId body, Point force)
{
	body->ApplyForceToCenter(force, true);
}

void ApplyTorque(BodyId body, double torque)
{
	body->ApplyTorque(Units(torque * UnitsPerMetre()), true);
}

void SetDragTarget(JointId drag, Point target)
{
	static_cast<b2MouseJoint*>(drag)->SetTarget(target);
}

Point ReactionForce(JointId joint)
{
	return joint->GetReactionForce(60.0f);
}

} // namespace b2cut::test
