#include "scenes/bridge/rigs.h"

#include "kit/art.h"
#include "scenes/bridge/art.h"

namespace demo::bridge
{

namespace
{

constexpr Color ink = Rgb(0x24121c);

b2Body* AddBox(Stage& stage, const Picture& picture, b2Vec2 position, b2Vec2 halfSize, float density)
{
	b2Body* body = MakeBox(stage.world, b2_dynamicBody, position, halfSize, Material(density, 0.8f));
	stage.entities.Add(body, {picture, Fitted(halfSize), ink});
	return body;
}

b2Body* AddBall(Stage& stage, const Picture& picture, b2Vec2 position, float radius)
{
	b2Body* body = MakeBall(stage.world, b2_dynamicBody, position, radius, Material(2.0f, 1.5f));
	stage.entities.Add(body, {picture, Fitted({radius, radius}), ink});
	return body;
}

/// Free to turn if `maxAngle` is 0.
void Hinge(b2Body* a, b2Body* b, b2Vec2 point, float maxAngle = 0.0f)
{
	b2RevoluteJointDef def;
	def.Initialize(a, b, point);
	def.enableLimit = maxAngle > 0.0f;
	def.lowerAngle = -maxAngle;
	def.upperAngle = maxAngle;
	a->GetWorld()->CreateJoint(&def);
}

void Rope(b2Body* beam, float x, b2Body* load, b2Vec2 knot)
{
	b2DistanceJointDef def;
	def.Initialize(beam, load, {x, beamHeight}, knot);
	def.minLength = 0.0f;
	beam->GetWorld()->CreateJoint(&def);
}

b2Body* AddCliff(Stage& stage, float side)
{
	std::vector<b2Vec2> outline{{7.0f, 0.0f},  {7.0f, -0.7f},  {7.7f, -1.5f},   {7.5f, -2.6f}, {8.5f, -3.5f},
	                            {8.3f, -5.0f}, {9.5f, -24.0f}, {40.0f, -24.0f}, {40.0f, 0.0f}};
	for (b2Vec2& point : outline)
	{
		point.x *= side;
	}
	b2Body* cliff = MakePolygon(stage.world, b2_staticBody, b2Vec2_zero, outline, Material(0.0f, 0.9f));
	stage.entities.Add(cliff, {art::rock, Tiled(6.0f), ink, Rgb(0xc97b62)});
	return cliff;
}

/// Two parts in line from a point, at an angle to straight down. Returns the outer one.
b2Body* AddLimb(Stage& stage, b2Body* torso, b2Vec2 root, float angle, b2Vec2 halfSize)
{
	const b2Vec2 span = b2Mul(b2Rot(angle), {0.0f, -2.0f * halfSize.y});
	b2Body* last = torso;
	for (int part = 0; part < 2; ++part)
	{
		b2Body* next = AddBox(stage, dummyLimb, root, halfSize, 4.0f);
		next->SetTransform(root + 0.5f * span, angle);
		Hinge(last, next, root, part == 0 ? 0.0f : 1.5f);
		root += span;
		last = next;
	}
	return last;
}

} // namespace

void AddBridge(Stage& stage)
{
	constexpr int planks = 10;
	const auto hinge = [](int index) {
		const float across = 2.0f * static_cast<float>(index) / planks - 1.0f;
		return b2Vec2{7.0f * across, -0.17f - 0.6f * (1.0f - across * across)};
	};
	b2Body* last = AddCliff(stage, -1.0f);
	for (int i = 0; i < planks; ++i)
	{
		const b2Vec2 span = hinge(i + 1) - hinge(i);
		b2Body* plank = AddBox(stage, timber, b2Vec2_zero, {0.5f * span.Length(), 0.17f}, 8.0f);
		plank->SetTransform(hinge(i) + 0.5f * span, AngleOf(span));
		plank->SetLinearDamping(0.3f);
		Hinge(last, plank, hinge(i));
		last = plank;
	}
	Hinge(last, AddCliff(stage, 1.0f), hinge(planks));
}

void AddTruck(Stage& stage, b2Vec2 position)
{
	const b2cut::Tracing shape = truck.Trace({3.84f, 1.6f});
	b2Body* chassis = MakeBody(stage.world, b2_dynamicBody, position);
	Check(b2cut::AddFixtures(chassis, shape.outlines, Material(1.0f, 0.4f)));
	stage.entities.Add(chassis, {truck, shape.map, ink});
	for (const float x : {-1.12f, 1.12f})
	{
		b2Body* wheel = AddBall(stage, tyre, position + b2Vec2{x, -0.88f}, 0.48f);
		b2WheelJointDef def;
		def.Initialize(chassis, wheel, wheel->GetPosition(), {0.0f, 1.0f});
		def.enableMotor = true;
		def.motorSpeed = -6.0f;
		def.maxMotorTorque = 12.0f;
		b2LinearStiffness(def.stiffness, def.damping, 4.0f, 0.7f, chassis, wheel);
		stage.world.CreateJoint(&def);
	}
}

void AddRagdoll(Stage& stage, b2Body* beam, float x)
{
	const b2Vec2 chest{x, 5.7f};
	b2Body* torso = AddBox(stage, dummyLimb, chest, {0.34f, 0.6f}, 2.0f);
	Hinge(torso, AddBall(stage, dummyHead, chest + b2Vec2{0.0f, 0.98f}, 0.36f), chest + b2Vec2{0.0f, 0.62f}, 0.5f);
	for (const float side : {-1.0f, 1.0f})
	{
		AddLimb(stage, torso, chest + b2Vec2{0.2f * side, -0.6f}, 0.25f * side, {0.14f, 0.36f});
		b2Body* forearm = AddLimb(stage, torso, chest + b2Vec2{0.42f * side, 0.5f}, 2.5f * side, {0.11f, 0.3f});
		Rope(beam, x + 1.8f * side, forearm, forearm->GetWorldPoint({0.0f, -0.25f}));
	}
}

void AddPulley(Stage& stage, float x)
{
	const b2Vec2 halfSize{1.0f, 0.75f};
	b2Body* left = AddBox(stage, art::crate, {x - 1.6f, 5.6f}, halfSize, 1.0f);
	b2Body* right = AddBox(stage, art::crate, {x + 1.6f, 4.2f}, halfSize, 1.0f);
	b2PulleyJointDef def;
	def.Initialize(left, right, {x - 1.6f, beamHeight - 0.6f}, {x + 1.6f, beamHeight - 0.6f},
	               left->GetWorldPoint({0.0f, 0.7f}), right->GetWorldPoint({0.0f, 0.7f}), 1.0f);
	stage.world.CreateJoint(&def);
}

void AddWeight(Stage& stage, b2Body* beam, float x)
{
	const b2Vec2 center{x, 4.8f};
	const std::vector<b2Vec2> outline{{-1.5f, -1.0f}, {1.5f, -1.0f}, {1.05f, 1.0f}, {-1.05f, 1.0f}};
	b2Body* body = MakePolygon(stage.world, b2_dynamicBody, center, outline, Material(3.0f, 0.6f));
	stage.entities.Add(body, {weight, Fitted({1.5f, 1.0f}), ink});
	for (const float side : {-1.0f, 1.0f})
	{
		Rope(beam, x + 1.5f * side, body, center + b2Vec2{0.85f * side, 0.9f});
	}
}

} // namespace demo::bridge
