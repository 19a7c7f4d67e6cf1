#pragma once

#include "point.h"

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <functional>
#include <memory>
#include <vector>

/// Makes, steps and reads worlds on any version of Box2D, in metres, kilograms and seconds.
namespace b2cut::test
{

/// A number kept in the first bytes of user data, whatever its type.
using Tag = std::uint32_t;

template <typename UserData>
UserData MakeUserData(Tag tag)
{
	UserData data{};
	std::memcpy(static_cast<void*>(&data), &tag, std::min(sizeof(UserData), sizeof(Tag)));
	return data;
}

template <typename UserData>
Tag TagIn(const UserData& data)
{
	Tag tag = 0;
	std::memcpy(&tag, static_cast<const void*>(&data), std::min(sizeof(UserData), sizeof(Tag)));
	return tag;
}

enum class BodyType
{
	Static,
	Kinematic,
	Dynamic,
};

struct BodySpec
{
	BodyType type = BodyType::Dynamic;
	Point position{};
	double angle = 0.0;

	/// Of the centre of mass.
	Point velocity{};
	double spin = 0.0;

	double linearDamping = 0.0;
	double angularDamping = 0.0;
	double gravityScale = 1.0;
	bool allowSleep = true;
	bool awake = true;
	bool fixedRotation = false;
	bool bullet = false;
	bool enabled = true;
	Tag tag = 0;
};

struct FixtureSpec
{
	double density = 1.0;
	double friction = 0.2;
	double restitution = 0.0;
	bool sensor = false;
	CategoryBits category = 1;
	CategoryBits mask = 0xFFFF;
	std::int16_t group = 0;
	Tag tag = 0;
};

struct BodyState : BodySpec
{
	double mass = 0.0;

	/// About the centre of mass.
	double inertia = 0.0;

	/// The centre of mass, in world coordinates.
	Point center{};
};

enum class FixtureKind
{
	Polygon,
	Circle,
	Edge,
	Chain,
};

struct FixtureState : FixtureSpec
{
	FixtureId id{};
	BodyId body{};
	FixtureKind kind = FixtureKind::Polygon;

	/// In the body's frame: the corners, a circle's centre or an edge's ends. A chain loop repeats its first point.
	Points points{};

	/// A polygon's, as the engine holds them.
	Points normals{};
	Point centroid{};

	/// A circle's.
	double radius = 0.0;

	/// An edge's. Only a one-sided edge has ghost vertices.
	bool oneSided = false;
	Point ghostBefore{};
	Point ghostAfter{};
};

/// Box2D 3 has neither friction joints, pulleys nor gears, and makes the kind that is most like each.
enum class JointKind
{
	Pin,
	DrivenPin,
	LimitedPin,
	Weld,
	SoftWeld,
	Slider,
	Wheel,
	Rope,
	Spring,
	Pulley,
	Motor,
	Friction,
	Drag,
	Gear, ///< Each body turns on a pin in the air, at its anchor.
};

struct JointState
{
	BodyId bodyA{};
	BodyId bodyB{};

	/// In world coordinates.
	Point anchorA{};
	Point anchorB{};

	Tag tag = 0;
};

struct RayHit
{
	FixtureId fixture{};
	Point point{};
	Point normal{};
	double fraction = 0.0;
};

/// A solid contact that is touching, as one of its bodies sees it.
struct Contact
{
	FixtureId fixture{};
	FixtureId otherFixture{};
	BodyId other{};

	/// The unit direction in which the other body pushes this one.
	Point normal{};
	Points points{};
};

/// The gap that polygons keep at rest, in m.
inline double RestingGap()
{
	return B2CUT_BOX2D_MAJOR == 2 ? 3.0 * Slop() : 0.0;
}

class World
{
public:
	explicit World(Point gravity = {});

	World(const World&) = delete;
	World& operator=(const World&) = delete;
	World(World&&) = delete;
	World& operator=(World&&) = delete;
	~World();

	[[nodiscard]] WorldId Id() const;
	void Step(int count = 1, double seconds = 1.0 / 60.0);

	/// The callback runs inside each step, while the world is locked, for each pair of bodies that touch.
	void OnTouch(std::function<void(BodyId, BodyId)> callback);

	/// A body with no fixtures.
	BodyId AddBody(const BodySpec& spec = {});
	BodyId AddBody(const Shape& shape, const BodySpec& spec = {}, const FixtureSpec& fixture = {});

	/// Anchors are in world coordinates. These are a revolute, a weld, a rigid distance and a mouse joint.
	JointId AddPin(BodyId a, BodyId b, Point anchor, Tag tag = 0);
	JointId AddWeld(BodyId a, BodyId b, Point anchor, Tag tag = 0);
	JointId AddRope(BodyId a, BodyId b, Point anchorA, Point anchorB, Tag tag = 0);
	JointId AddDrag(BodyId ground, BodyId body, Point grab, Tag tag = 0);

	/// A joint with the settings that a game would give it. Only ropes, springs and pulleys use the second anchor.
	JointId AddJoint(JointKind kind, BodyId a, BodyId b, Point anchor, Point anchorB);

	/// Disabled bodies too. On Box2D 3 the helper may only know of those that it made and those that have shapes.
	[[nodiscard]] std::vector<BodyId> Bodies() const;
	[[nodiscard]] std::size_t BodyCount() const;
	[[nodiscard]] std::size_t JointCount() const;

	/// Every fixture that the ray enters, nearest first.
	[[nodiscard]] std::vector<RayHit> RayCast(Point from, Point to) const;

private:
	struct Engine;
	std::unique_ptr<Engine> m_engine;
};

bool Same(BodyId a, BodyId b);
bool Same(FixtureId a, FixtureId b);
bool Same(JointId a, JointId b);

template <typename Id>
bool IsNull(Id id)
{
	return Same(id, Id{});
}

b2BodyDef MakeBodyDef(const BodySpec& spec = {});

/// For AddFixtures and AddTerrain.
FixtureDef MakeFixtureDef(const FixtureSpec& spec = {});

/// Takes a convex counter-clockwise ring as it is, with no welding.
FixtureId AddPolygon(BodyId body, const Points& corners, const FixtureSpec& spec = {});
FixtureId AddCircle(BodyId body, const Circle& circle, const FixtureSpec& spec = {});

/// Adds every polygon and circle, and updates the mass once.
void AddShape(BodyId body, const Shape& shape, const FixtureSpec& spec = {});

/// Two-sided.
FixtureId AddEdge(BodyId body, Point from, Point to, const FixtureSpec& spec = {});

/// A counter-clockwise loop faces outward. An open chain faces to the right of its direction.
void AddChainLoop(BodyId body, const Points& ring, const FixtureSpec& spec = {});
void AddOpenChain(BodyId body, const Points& path, const FixtureSpec& spec = {});

void Destroy(BodyId body);
void Destroy(FixtureId fixture);
void Destroy(JointId joint);

BodyState Read(BodyId body);
FixtureState Read(FixtureId fixture);
JointState Read(JointId joint);

std::vector<FixtureState> Fixtures(BodyId body);
std::vector<JointId> Joints(BodyId body);
std::vector<Contact> Contacts(BodyId body);

Point ToWorld(BodyId body, Point local);
Point ToLocal(BodyId body, Point world);

void SetPose(BodyId body, Point position, double angle);
void SetVelocity(BodyId body, Point velocity, double spin = 0.0);
void SetTag(BodyId body, Tag tag);
void SetType(BodyId body, BodyType type);

/// Sets the mass by hand. The inertia is about `localCenter`.
void SetMass(BodyId body, double mass, double inertia, Point localCenter);

/// At the centre of mass, for the next step, in N and N·m.
void ApplyForce(BodyId body, Point force);
void ApplyTorque(BodyId body, double torque);

void SetDragTarget(JointId drag, Point target);

/// The force on the joint's second body in the last step of 1/60 s, in N.
Point ReactionForce(JointId joint);

} // namespace b2cut::test
