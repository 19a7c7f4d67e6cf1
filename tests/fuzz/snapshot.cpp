#include "snapshot.h"

#include "support/measure.h"

#include <b2cut/terrain.h>

#include <sstream>

namespace b2cut::test
{
namespace
{

void Append(const FixtureState& fixture, Shape& shape)
{
	if (fixture.kind == FixtureKind::Polygon)
	{
		shape.polygons.push_back(fixture.points);
	}
	else if (fixture.kind == FixtureKind::Circle)
	{
		shape.circles.push_back({fixture.points[0], fixture.radius});
	}
}

template <typename Record, typename Id>
const Record* FindIn(const std::vector<Record>& records, Id id)
{
	const auto found = std::find_if(records.begin(), records.end(), [id](const Record& r) { return Same(r.id, id); });
	return found != records.end() ? &*found : nullptr;
}

} // namespace

void Digest::Add(double value)
{
	std::uint64_t bits = 0;
	std::memcpy(&bits, &value, sizeof(bits));
	Mix(bits);
}

void Digest::Add(const Digest& other)
{
	Mix(other.m_value);
}

void Digest::Mix(std::uint64_t bits)
{
	m_value = (m_value ^ bits) * 0x100000001B3U;

	// A product only carries upward, and a float's bits are all at the top of a double.
	m_value ^= m_value >> 32U;
}

void Digest::Add(Point p)
{
	Add(p.x);
	Add(p.y);
}

void Digest::Add(const Points& points)
{
	for (const Point p : points)
	{
		Add(p);
	}
}

BodyRecord::BodyRecord(BodyId body)
    : id(body), state(Read(body)), fixtures(Fixtures(body)), turn(ToWorld(body, {1.0, 0.0}) - state.position)
{
	digest.Add({state.position, state.center, state.velocity, {state.angle, state.spin}, {state.mass, state.inertia}});
	digest.Add(static_cast<int>(state.type) + (state.enabled ? 0.5 : 0.0));
	for (const FixtureState& fixture : fixtures)
	{
		hasTerrain = hasTerrain || IsTerrainFill(fixture.id);
		digest.Add(fixture.points);
		digest.Add(fixture.normals);
		digest.Add(Point(fixture.radius, fixture.density));
		digest.Add(fixture.tag);
	}
}

Point BodyRecord::InWorld(Point local) const
{
	return state.position + local.x * turn + local.y * Point(-turn.y, turn.x);
}

Shape BodyRecord::Material() const
{
	Shape shape;
	for (const FixtureState& fixture : fixtures)
	{
		if (!fixture.sensor)
		{
			Append(fixture, shape);
		}
	}
	return shape;
}

Snapshot::Snapshot(const World& world)
{
	for (const BodyId body : world.Bodies())
	{
		bodies.emplace_back(body);
		for (const JointId joint : Joints(body))
		{
			if (const JointState state = Read(joint); Same(state.bodyA, body))
			{
				joints.push_back({joint, state});
			}
		}
	}
}

const BodyRecord* Snapshot::Find(BodyId body) const
{
	return FindIn(bodies, body);
}

const JointRecord* Snapshot::Find(JointId joint) const
{
	return FindIn(joints, joint);
}

void Snapshot::AddTo(Digest& digest) const
{
	for (const BodyRecord& body : bodies)
	{
		digest.Add(body.digest);
		digest.Add(body.state.awake ? 1.0 : 0.0);
	}
	for (const JointRecord& joint : joints)
	{
		digest.Add({joint.state.anchorA, joint.state.anchorB});
	}
}

Shape ShapeOf(const FixtureState& fixture)
{
	Shape shape;
	Append(fixture, shape);
	return shape;
}

std::string Describe(const BodyRecord& body)
{
	const BodyState& state = body.state;
	std::ostringstream text;
	text.precision(9);
	text << "body of type " << static_cast<int>(state.type) << " at " << Describe(Points{state.position}) << " angle "
	     << state.angle << " velocity " << Describe(Points{state.velocity}) << " spin " << state.spin << " mass "
	     << state.mass << " inertia " << state.inertia << (body.hasTerrain ? " with terrain\n" : "\n");
	for (const FixtureState& fixture : body.fixtures)
	{
		text << "  " << Describe(fixture.points) << " radius " << fixture.radius << " density " << fixture.density
		     << " tag " << fixture.tag << (fixture.sensor ? " sensor\n" : "\n");
	}
	return text.str();
}

} // namespace b2cut::test
