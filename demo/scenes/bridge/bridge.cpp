#include "kit/grips.h"
#include "kit/scene.h"
#include "kit/swipes.h"
#include "scenes/bridge/art.h"
#include "scenes/bridge/rigs.h"

namespace demo::bridge
{

namespace
{

constexpr float roadEnd = 11.0f;
constexpr float postX = 10.5f;

/// Only scenery: it shows what holds the beam's anchors and the pulley's wheels.
void DrawScaffold(Canvas& canvas)
{
	constexpr Color steel = Rgb(0x4a2c50);
	canvas.Line({-postX, beamHeight - 0.6f}, {-4.4f, beamHeight - 0.6f}, 7.0f, steel);
	canvas.Line({-postX, beamHeight - 3.0f}, {-7.6f, beamHeight - 0.6f}, 4.0f, steel);
	for (const float x : {-postX, postX})
	{
		canvas.Line({x - 0.35f, -24.0f}, {x - 0.35f, beamHeight}, 4.0f, steel);
		canvas.Line({x + 0.35f, -24.0f}, {x + 0.35f, beamHeight}, 4.0f, steel);
		for (int rung = 0; rung < 40; ++rung)
		{
			const float y = beamHeight - 0.8f * static_cast<float>(rung);
			const float lean = rung % 2 == 0 ? 0.35f : -0.35f;
			canvas.Line({x - lean, y}, {x + lean, y - 0.8f}, 2.5f, steel);
		}
	}
}

void DrawRope(Canvas& canvas, b2Vec2 from, b2Vec2 to)
{
	canvas.Line(from, to, 5.0f, Rgb(0x3a2214));
	canvas.Line(from, to, 2.5f, Rgb(0xf0d49c));
}

void DrawBolt(Canvas& canvas, b2Vec2 point)
{
	canvas.Disc(point, 0.11f, Rgb(0x24121c));
	canvas.Disc(point, 0.06f, Rgb(0xe3e8ef));
}

/// Joints are drawn from the world's own list, so each shows wherever a cut has moved it.
void DrawJoint(Canvas& canvas, const b2Joint& joint)
{
	if (joint.GetType() == e_distanceJoint)
	{
		DrawRope(canvas, joint.GetAnchorA(), joint.GetAnchorB());
	}
	else if (joint.GetType() == e_pulleyJoint)
	{
		const auto& pulley = static_cast<const b2PulleyJoint&>(joint);
		DrawRope(canvas, pulley.GetGroundAnchorA(), pulley.GetGroundAnchorB());
		for (const auto& [wheel, knot] : {std::pair(pulley.GetGroundAnchorA(), joint.GetAnchorA()),
		                                  std::pair(pulley.GetGroundAnchorB(), joint.GetAnchorB())})
		{
			DrawRope(canvas, wheel, knot);
			canvas.Disc(wheel, 0.42f, Rgb(0x24121c));
			canvas.Disc(wheel, 0.32f, Rgb(0x8d99ad));
			DrawBolt(canvas, wheel);
		}
	}
	DrawBolt(canvas, joint.GetAnchorA());
	DrawBolt(canvas, joint.GetAnchorB());
}

class Bridge final : public Scene
{
public:
	explicit Bridge(Stage& stage)
	    : m_stage(stage),
	      m_grips(stage.world),
	      m_swipes(stage, {}, [this](const b2cut::Result& result) { OnRopesCut(result.ropes); })
	{
		stage.camera.pixelsPerMeter = 40.0f;
		stage.camera.center = {0.0f, 3.0f};

		const b2Vec2 halfSize{11.3f, 0.25f};
		b2Body* beam = MakeBox(stage.world, b2_staticBody, {0.0f, beamHeight}, halfSize, Material(0.0f, 0.6f));
		stage.entities.Add(beam, {timber, Fitted(halfSize), Rgb(0x24121c)});
		AddBridge(stage);
		AddTruck(stage, {-roadEnd, 1.4f});
		AddPulley(stage, -6.0f);
		AddRagdoll(stage, beam, 0.0f);
		AddWeight(stage, beam, 5.5f);

		b2cut::Options options;
		options.cutStatic = true;
		options.anchors = {{-postX, beamHeight}, {postX, beamHeight}, {-30.0f, -20.0f}, {30.0f, -20.0f}};
		options.defaultDensity = 2.0f;
		options.canCutJoint = [](b2Joint*) { return true; };
		options.kerf = 4.0f * b2_linearSlop; // Pieces that joints hold in place need room, or they never sleep.
		options.onSplit = [&stage](const b2cut::Split& split) {
			stage.particles.AlongCut({Speck::Spark, Rgb(0xffe0a0), 0.12f, 5.0f, 0.6f}, split, 16.0f);
		};
		stage.Configure(options);
	}

	void Press(const Pointer& pointer) override
	{
		if (pointer.button == Button::Left || !m_grips.Press(pointer))
		{
			m_swipes.Press(pointer);
		}
	}

	void Move(const Pointer& pointer) override
	{
		m_grips.Move(pointer);
		m_swipes.Move(pointer);
	}

	void Release(const Pointer& pointer) override
	{
		m_grips.Release(pointer);
		m_swipes.Release(pointer);
	}

	void Step(float seconds) override
	{
		TurnTruckAtRoadEnds();
		m_stage.Step(seconds);
		m_swipes.Advance(seconds);
	}

	void Draw(Canvas& canvas) override
	{
		canvas.Backdrop(sunset);
		DrawScaffold(canvas);
		m_stage.entities.Draw(canvas);
		for (const b2Joint* joint = m_stage.world.GetJointList(); joint != nullptr; joint = joint->GetNext())
		{
			DrawJoint(canvas, *joint);
		}
		m_grips.Draw(canvas);
		m_stage.particles.Draw(canvas);
		m_swipes.Draw(canvas, white);
	}

	/// Cuts a crate while holding it, then ropes, the ragdoll, the truck and the bridge.
	void Script(Autoplay& play) override
	{
		play.Wait(20).Press({-5.0f, 4.5f}, Button::Right).Glide({-4.6f, 4.5f}, 15).Wait(25);
		play.Swipe({-3.9f, 6.5f}, {-3.6f, 2.3f}, 12).Wait(25).Release(Button::Right).Wait(30);
		play.Swipe({5.5f, 7.9f}, {8.5f, 6.8f}, 10).Wait(40);
		play.Swipe({-2.2f, 6.0f}, {2.2f, 4.7f}, 10, 0.3f).Wait(20);
		play.Swipe({-1.0f, 3.0f}, {0.8f, -3.0f}, 12, 0.4f).Wait(50);
		play.Swipe({-10.0f, 7.0f}, {9.0f, 7.8f}, 30).Wait(200).Tap(SDLK_r);
	}

	[[nodiscard]] std::vector<Counter> GetCounters() const override
	{
		return {{"joints", static_cast<double>(m_stage.world.GetJointCount())},
		        {"ropes_cut", static_cast<double>(m_ropesCut)}};
	}

private:
	void OnRopesCut(const std::vector<b2cut::CutRope>& ropes)
	{
		for (const b2cut::CutRope& rope : ropes)
		{
			++m_ropesCut;
			m_stage.particles.Burst({Speck::Drop, Rgb(0xf0d49c), 0.08f, 3.0f, 0.9f}, rope.point, 18);
		}
	}

	void TurnTruckAtRoadEnds()
	{
		for (b2Joint* joint = m_stage.world.GetJointList(); joint != nullptr; joint = joint->GetNext())
		{
			const float x = joint->GetBodyA()->GetPosition().x;
			if (joint->GetType() == e_wheelJoint && std::abs(x) > roadEnd)
			{
				auto* axle = static_cast<b2WheelJoint*>(joint);
				axle->SetMotorSpeed(std::copysign(axle->GetMotorSpeed(), x));
			}
		}
	}

	Stage& m_stage;
	Grips m_grips;
	Swipes m_swipes;
	int m_ropesCut = 0;
};

const SceneEntry entry(7, "bridge", Create<Bridge>,
                       "Joints: each moves to the piece that holds it, and canCutJoint lets the blade cut ropes",
                       "Swipe: cut anything.   Right button: carry; keep it down and swipe to cut what you hold.");

} // namespace

} // namespace demo::bridge
