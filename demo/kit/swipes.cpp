#include "kit/swipes.h"

#include "kit/art.h"

#include <iterator>
#include <utility>

namespace demo
{

namespace
{

constexpr float trailSeconds = 0.25f;
constexpr float sparkPixelsPerSecond = 1100.0f;

} // namespace

Swipes::Swipes(Stage& stage, const b2cut::BladeDef& def, Listener listener)
    : m_stage(stage), m_def(def), m_listener(std::move(listener))
{
}

void Swipes::Press(const Pointer& pointer)
{
	const b2cut::TrailDef trail{m_stage.camera.Pixels(15.0f), trailSeconds, m_stage.camera.Pixels(520.0f)};
	Swipe swipe{b2cut::Blade(m_stage.cutter, m_def), b2cut::Trail(trail), pointer.point};
	swipe.blade.Press(pointer.point);
	swipe.trail.Add(pointer.point);
	m_swipes.emplace(pointer.id, std::move(swipe));
}

void Swipes::Move(const Pointer& pointer)
{
	const auto found = m_swipes.find(pointer.id);
	if (found != m_swipes.end())
	{
		Swipe& swipe = found->second;
		swipe.travel += b2Distance(swipe.tip, pointer.point);
		swipe.tip = pointer.point;
		swipe.trail.Add(pointer.point);

		// Otherwise the blade waits for the step. If it and the bodies moved in turns, its cuts would be staircases.
		if (m_stage.isPaused)
		{
			Report(swipe.blade.MoveTo(swipe.tip, 0.0f));
		}
	}
}

void Swipes::Release(const Pointer& pointer)
{
	const auto found = m_swipes.find(pointer.id);
	if (found != m_swipes.end())
	{
		Report(found->second.blade.MoveTo(found->second.tip, 0.0f));
		Report(found->second.blade.Release());
	}
}

void Swipes::Advance(float seconds)
{
	const Camera& camera = m_stage.camera;
	for (auto next = m_swipes.begin(); next != m_swipes.end();)
	{
		Swipe& swipe = next->second;
		Report(swipe.blade.MoveTo(swipe.tip, seconds));
		swipe.trail.Advance(seconds);
		if (std::exchange(swipe.travel, 0.0f) > camera.Pixels(sparkPixelsPerSecond) * seconds)
		{
			const Spray sparks{Speck::Spark, Rgb(0xffe08a), camera.Pixels(6.0f), camera.Pixels(300.0f), 0.45f};
			m_stage.particles.Burst(sparks, swipe.tip, 4);
		}
		swipe.secondsSinceRelease += swipe.blade.IsPressed() ? 0.0f : seconds;
		next = swipe.secondsSinceRelease > trailSeconds + m_def.lingerTime ? m_swipes.erase(next) : std::next(next);
	}
}

void Swipes::Draw(Canvas& canvas, Color color) const
{
	std::vector<b2cut::MeshVertex> strip;
	for (const auto& [id, swipe] : m_swipes)
	{
		swipe.trail.BuildStrip(strip);
		canvas.Strip(strip, art::streak, color);
		if (swipe.blade.IsPressed())
		{
			canvas.Glow(swipe.tip, m_stage.camera.Pixels(26.0f), color);
		}
	}
}

void Swipes::Report(const b2cut::Result& result) const
{
	if (m_listener)
	{
		m_listener(result);
	}
}

} // namespace demo
