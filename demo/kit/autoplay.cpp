#include "kit/autoplay.h"

#include "kit/vectors.h"

namespace demo
{

Autoplay& Autoplay::Wait(int frames)
{
	m_actions.insert(m_actions.end(), static_cast<std::size_t>(frames), Action{});
	return *this;
}

Autoplay& Autoplay::Press(b2Vec2 point, Button button)
{
	m_mouse = point;
	return Add(Verb::Press, button);
}

Autoplay& Autoplay::Release(Button button)
{
	return Add(Verb::Release, button);
}

Autoplay& Autoplay::Click(b2Vec2 point, Button button)
{
	return Press(point, button).Release(button);
}

Autoplay& Autoplay::Glide(b2Vec2 to, int frames, float bow)
{
	const b2Vec2 from = m_mouse;
	for (int frame = 1; frame <= frames; ++frame)
	{
		const float share = static_cast<float>(frame) / static_cast<float>(frames);
		m_mouse = Lerp(from, to, share) + bow * std::sin(b2_pi * share) * Unit(to - from).Skew();
		Add(Verb::Move).Wait(1);
	}
	return *this;
}

Autoplay& Autoplay::Swipe(b2Vec2 from, b2Vec2 to, int frames, float bow)
{
	return Press(from).Glide(to, frames, bow).Release();
}

Autoplay& Autoplay::KeyDown(SDL_Keycode key)
{
	return Add(Verb::KeyDown, Button::Left, key);
}

Autoplay& Autoplay::KeyUp(SDL_Keycode key)
{
	return Add(Verb::KeyUp, Button::Left, key);
}

Autoplay& Autoplay::Tap(SDL_Keycode key)
{
	return KeyDown(key).KeyUp(key);
}

bool Autoplay::IsFinished() const
{
	return m_actions.empty();
}

std::vector<Autoplay::Action> Autoplay::TakeFrame()
{
	std::vector<Action> frame;
	while (!m_actions.empty() && (frame.empty() || frame.back().verb != Verb::Wait))
	{
		frame.push_back(m_actions.front());
		m_actions.pop_front();
	}
	return frame;
}

Autoplay& Autoplay::Add(Verb verb, Button button, SDL_Keycode key)
{
	m_actions.push_back({verb, m_mouse, button, key});
	return *this;
}

} // namespace demo
