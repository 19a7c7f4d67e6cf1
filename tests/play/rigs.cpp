#include "rigs.h"

#include "support/measure.h"
#include "support/random.h"
#include "support/require.h"
#include "support/shapes.h"
#include "support/world.h"

#include <b2cut/cutter.h>

#include <array>

namespace b2cut::test
{
namespace
{

/// In m/s. Nothing here is over 10 m up, and a fall from there ends at 14.
constexpr double burst = 40.0;

class Rig
{
public:
	explicit Rig(std::uint64_t seed) : m_random(seed)
	{
		BodySpec spec;
		spec.type = BodyType::Static;
		m_ground = m_world.AddBody(BoxShape({-200.0, -20.0}, {200.0, 0.0}), spec, {1.0, 0.6});
		constexpr std::array builders{&Rig::AddChain,  &Rig::AddCar,   &Rig::AddRagdoll, &Rig::AddCrank,
		                              &Rig::AddBridge, &Rig::AddHoist, &Rig::AddPendulum};
		(this->*builders.at(seed % builders.size()))();
	}

	int Play()
	{
		int cuts = 0;
		Step(m_random.Int(0, 20));
		for (int left = m_random.Int(1, 5); left > 0; --left)
		{
			cuts += Cut() ? 1 : 0;
			Step(left > 1 ? m_random.Int(0, 10) : 180);
		}
		return cuts;
	}

private:
	BodyId AddBox(Point center, double width, double height)
	{
		BodySpec spec;
		spec.position = center;
		return m_world.AddBody(BoxShape({-0.5 * width, -0.5 * height}, {0.5 * width, 0.5 * height}), spec, {1.0, 0.6});
	}

	BodyId AddDisc(Point center, double radius)
	{
		BodySpec spec;
		spec.position = center;
		return m_world.AddBody(DiscShape(radius), spec, {1.0, 0.9});
	}

	void Join(JointKind kind, BodyId a, BodyId b, Point anchor, Point span = {})
	{
		m_world.AddJoint(kind, a, b, anchor - 0.5 * span, anchor + 0.5 * span);
	}

	JointKind PickLink()
	{
		constexpr std::array kinds{JointKind::Pin,      JointKind::LimitedPin, JointKind::Weld,
		                           JointKind::SoftWeld, JointKind::Rope,       JointKind::Spring};
		return kinds.at(static_cast<std::size_t>(m_random.Int(0, kinds.size() - 1)));
	}

	/// Links in a row from a point of the ground. Returns the last.
	BodyId AddLinks(Point start, Point step, double width, int count)
	{
		const JointKind kind = PickLink();
		const bool isRope = kind == JointKind::Rope || kind == JointKind::Spring;
		BodyId last = m_ground;
		for (int i = 0; i < count; ++i)
		{
			const BodyId link =
			    AddBox(start + (i + 0.5) * step, std::max(width, std::abs(step.x)), std::max(width, std::abs(step.y)));
			Join(kind, last, link, start + i * step, isRope ? 0.3 * step : Point());
			last = link;
		}
		return last;
	}

	void AddChain()
	{
		const double length = m_random.Real(0.5, 2.0);
		const BodyId last =
		    AddLinks({0.0, 10.0}, {0.0, -length}, length * m_random.Real(0.15, 0.5), m_random.Int(2, 4));
		SetVelocity(last, {m_random.Real(-2.0, 2.0), 0.0});
	}

	void AddBridge()
	{
		const int count = m_random.Int(3, 8);
		const BodyId last = AddLinks({0.0, 4.0}, {1.0, 0.0}, 0.25, count);
		Join(JointKind::Pin, last, m_ground, {1.0 * count, 4.0});
		AddBox({0.5 * count, 4.5}, 0.6, 0.6);
	}

	void AddCar()
	{
		const BodyId chassis = AddBox({0.0, 1.0}, 3.0, 0.8);
		const JointKind kind = m_random.Chance(0.7) ? JointKind::Wheel : JointKind::DrivenPin;
		for (const double x : {-1.0, 1.0})
		{
			Join(kind, chassis, AddDisc({x, 0.4}, 0.4), {x, 0.4});
		}
	}

	void AddRagdoll()
	{
		const BodyId torso = AddBox({0.0, 3.0}, 0.5, 0.8);
		Join(JointKind::LimitedPin, torso, AddDisc({0.0, 3.6}, 0.2), {0.0, 3.4});
		for (const double side : {-1.0, 1.0})
		{
			const BodyId arm = AddBox({0.45 * side, 3.3}, 0.5, 0.15);
			Join(JointKind::LimitedPin, torso, arm, {0.22 * side, 3.3});
			Join(JointKind::LimitedPin, arm, AddBox({0.9 * side, 3.3}, 0.5, 0.12), {0.67 * side, 3.3});
			const BodyId thigh = AddBox({0.15 * side, 2.35}, 0.2, 0.6);
			Join(JointKind::LimitedPin, torso, thigh, {0.15 * side, 2.62});
			Join(JointKind::LimitedPin, thigh, AddBox({0.15 * side, 1.8}, 0.16, 0.6), {0.15 * side, 2.07});
		}
		if (m_random.Chance(0.5))
		{
			Join(JointKind::Drag, m_ground, torso, {0.1, 3.2});
		}
	}

	void AddCrank()
	{
		const BodyId crank = AddBox({0.0, 2.5}, 0.3, 1.0);
		const BodyId rod = AddBox({0.0, 4.25}, 0.3, 2.5);
		const BodyId piston = AddBox({0.0, 5.5}, 1.0, 1.0);
		Join(JointKind::DrivenPin, m_ground, crank, {0.0, 2.0});
		Join(JointKind::Pin, crank, rod, {0.0, 3.0});
		Join(JointKind::Pin, rod, piston, {0.0, 5.5});
		Join(JointKind::Slider, m_ground, piston, {0.0, 5.5});
	}

	void AddHoist()
	{
		const BodyId left = AddBox({-1.5, 4.0}, 2.0, 0.6);
		const BodyId right = AddDisc({1.5, 4.0}, 0.7);
		Join(m_random.Chance(0.5) ? JointKind::Pulley : JointKind::Gear, left, right, {0.0, 4.0}, {3.0, 0.0});
		Join(JointKind::Slider, right, AddBox({1.5, 3.4}, 0.3, 0.8), {1.5, 3.6});
		const BodyId lift = AddBox({5.0, 2.0}, 3.0, 0.4);
		Join(m_random.Chance(0.5) ? JointKind::Motor : JointKind::Friction, m_ground, lift, {5.0, 2.0});
		Join(PickLink(), lift, AddBox({6.0, 2.6}, 0.5, 0.8), {6.0, 2.2}, {0.0, 0.3});
	}

	/// Its anchor is in the air.
	void AddPendulum()
	{
		const double size = m_random.Real(0.4, 1.5);
		const BodyId bob = AddBox({m_random.Real(1.0, 5.0), 6.0}, size * m_random.Real(1.0, 2.0), size);
		Join(m_random.Chance(0.7) ? JointKind::Pin : JointKind::Weld, m_ground, bob, {0.0, 7.0});
	}

	bool Cut()
	{
		std::vector<BodyId> bodies = m_world.Bodies();
		const auto isSpared = [](BodyId body) { return Read(body).type == BodyType::Static || Joints(body).empty(); };
		bodies.erase(std::remove_if(bodies.begin(), bodies.end(), isSpared), bodies.end());
		if (bodies.empty())
		{
			return false;
		}
		const BodyId body = bodies[static_cast<std::size_t>(m_random.Int(0, static_cast<int>(bodies.size()) - 1))];
		const Bounds bounds = BoundsOf(LocalShape(body));
		const double size = Distance(bounds.lower, bounds.upper);
		const JointState joint = Read(Joints(body).back());
		const Point aim =
		    (m_random.Chance(0.5) ? Read(body).center : joint.anchorB) +
		    Rotate({size * m_random.Real(0.0, 0.7) * m_random.Real(0.0, 1.0), 0.0}, m_random.Real(0.0, 2.0 * pi));
		const Point along = Rotate({size + 1.0, 0.0}, m_random.Real(0.0, pi));

		Options options;
		options.reuseBody = m_random.Chance(0.3);
		Cutter cutter(m_world.Id(), options);
		const double dice = m_random.Real(0.0, 1.0);
		const Result result = dice < 0.6    ? cutter.Carve(aim, Units(size * m_random.Real(0.05, 0.7)))
		                      : dice < 0.85 ? cutter.Slice(aim - along, aim + along)
		                                    : cutter.Shatter(body, aim, m_random.Int(2, 12), 1);
		Require(result.status == Status::Ok, "No cut of a rig is refused", ToString(result.status));
		return !result.splits.empty();
	}

	void Step(int count)
	{
		const std::vector<BodyId> bodies = m_world.Bodies();
		for (int frame = 0; frame < count; ++frame)
		{
			m_world.Step();
			for (const BodyId body : bodies)
			{
				const BodyState state = Read(body);
				Require((Length(state.velocity) < burst || Joints(body).empty()) &&
				            std::isfinite(state.spin + Length(state.position)),
				        "No body runs away", Length(state.velocity), "m/s at", state.mass, "kg with",
				        Joints(body).size(), "joints, frame", frame);
			}
		}
	}

	Random m_random;
	World m_world{{0.0, -10.0}};
	BodyId m_ground{};
};

} // namespace

int PlayRig(std::uint64_t seed)
{
	return Rig(seed).Play();
}

} // namespace b2cut::test
