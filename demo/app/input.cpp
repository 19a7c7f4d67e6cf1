#include "app/input.h"

#include <algorithm>
#include <cmath>

namespace demo
{

namespace
{

b2Vec2 Place(int x, int y)
{
	return {static_cast<float>(x), static_cast<float>(y)};
}

} // namespace

Input::Input(Scene& scene, const Camera& camera) : m_scene(scene), m_camera(camera)
{
}

void Input::Handle(const SDL_Event& event)
{
	// SDL also reports the first finger as a mouse. That is for the bar alone.
	if (event.type == SDL_MOUSEMOTION && event.motion.which != SDL_TOUCH_MOUSEID)
	{
		MoveMouse(Place(event.motion.x, event.motion.y));
	}
	else if ((event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEBUTTONUP) &&
	         event.button.which != SDL_TOUCH_MOUSEID)
	{
		HandleButton(event.button);
	}
	else if (event.type == SDL_FINGERDOWN || event.type == SDL_FINGERMOTION || event.type == SDL_FINGERUP)
	{
		HandleFinger(event.tfinger);
	}
}

void Input::FollowCamera()
{
	for (Contact& contact : m_contacts)
	{
		Move(contact, contact.place);
	}
}

void Input::HandleButton(const SDL_MouseButtonEvent& event)
{
	if (event.button != SDL_BUTTON_LEFT && event.button != SDL_BUTTON_RIGHT)
	{
		return;
	}
	const Button button = event.button == SDL_BUTTON_LEFT ? Button::Left : Button::Right;
	if (event.type == SDL_MOUSEBUTTONDOWN)
	{
		Press(button, 0, Place(event.x, event.y));
	}
	else
	{
		MoveMouse(Place(event.x, event.y));
		Release(button, 0);
	}
}

void Input::HandleFinger(const SDL_TouchFingerEvent& event)
{
	// A trackpad reports fingers too, at places that are not on the screen.
	if (SDL_GetTouchDeviceType(event.touchId) > SDL_TOUCH_DEVICE_DIRECT)
	{
		return;
	}
	const b2Vec2 place{event.x * m_camera.windowSize.x, event.y * m_camera.windowSize.y};
	if (event.type == SDL_FINGERDOWN)
	{
		Press(Button::Finger, event.fingerId, place);
	}
	else if (const auto contact = Find(Button::Finger, event.fingerId); contact != m_contacts.end())
	{
		Move(*contact, place);
	}
	if (event.type == SDL_FINGERUP)
	{
		Release(Button::Finger, event.fingerId);
	}
}

void Input::MoveMouse(b2Vec2 place)
{
	const auto isMouse = [](const Contact& contact) { return contact.pointer.button != Button::Finger; };
	const auto newest = std::find_if(m_contacts.rbegin(), m_contacts.rend(), isMouse);
	if (newest != m_contacts.rend())
	{
		Move(*newest, place);
	}
	else
	{
		m_scene.Hover(m_camera.ToWorld(place));
	}
}

void Input::Press(Button button, SDL_FingerID finger, b2Vec2 place)
{
	Release(button, finger); // Its last release may have gone to another window.
	m_contacts.push_back({{++m_pressCount, button, m_camera.ToWorld(place)}, finger, place});
	m_scene.Press(m_contacts.back().pointer);
}

void Input::Move(Contact& contact, b2Vec2 place)
{
	contact.place = place;
	const b2Vec2 point = m_camera.ToWorld(place);
	if (point != contact.pointer.point)
	{
		contact.pointer.point = point;
		m_scene.Move(contact.pointer);
	}
}

void Input::Release(Button button, SDL_FingerID finger)
{
	if (const auto contact = Find(button, finger); contact != m_contacts.end())
	{
		m_scene.Release(contact->pointer);
		m_contacts.erase(contact);
	}
}

std::vector<Input::Contact>::iterator Input::Find(Button button, SDL_FingerID finger)
{
	return std::find_if(m_contacts.begin(), m_contacts.end(), [&](const Contact& contact) {
		return contact.pointer.button == button && contact.finger == finger;
	});
}

std::optional<SDL_Event> ToEvent(const Autoplay::Action& action, const Camera& camera)
{
	using Verb = Autoplay::Verb;

	// The script stays in the window, and clear of the buttons along its top.
	const b2Vec2 place = b2Clamp(camera.ToWindow(action.point), {0.0f, 0.08f * camera.windowSize.y}, camera.windowSize);
	const SDL_Point mouse{static_cast<int>(std::lround(place.x)), static_cast<int>(std::lround(place.y))};

	SDL_Event event{};
	switch (action.verb)
	{
	case Verb::Wait:
		return std::nullopt;
	case Verb::Move:
		event.motion.type = SDL_MOUSEMOTION;
		event.motion.x = mouse.x;
		event.motion.y = mouse.y;
		break;
	case Verb::Press:
	case Verb::Release:
		event.button.type = action.verb == Verb::Press ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP;
		event.button.button = action.button == Button::Right ? SDL_BUTTON_RIGHT : SDL_BUTTON_LEFT;
		event.button.x = mouse.x;
		event.button.y = mouse.y;
		break;
	case Verb::KeyDown:
	case Verb::KeyUp:
		event.key.type = action.verb == Verb::KeyDown ? SDL_KEYDOWN : SDL_KEYUP;
		event.key.keysym.sym = action.key;
		break;
	}
	return event;
}

} // namespace demo
