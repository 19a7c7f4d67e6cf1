#pragma once

#include "kit/scene.h"

#include <SDL_events.h>

#include <optional>
#include <vector>

namespace demo
{

/// Turns SDL's mouse and finger events into a scene's pointers.
///
/// Each mouse button is a pointer of its own, and only the one that went down last follows the mouse. So one button
/// can hold a body in place while the other cuts it.
class Input
{
public:
	Input(Scene& scene, const Camera& camera);

	void Handle(const SDL_Event& event);

	/// Moves the resting pointers that the camera has carried across the world. Call it just before a step.
	void FollowCamera();

private:
	struct Contact
	{
		Pointer pointer;
		SDL_FingerID finger;

		/// In window points.
		b2Vec2 place;
	};

	void HandleButton(const SDL_MouseButtonEvent& event);
	void HandleFinger(const SDL_TouchFingerEvent& event);
	void MoveMouse(b2Vec2 place);
	void Press(Button button, SDL_FingerID finger, b2Vec2 place);
	void Move(Contact& contact, b2Vec2 place);
	void Release(Button button, SDL_FingerID finger);
	std::vector<Contact>::iterator Find(Button button, SDL_FingerID finger);

	Scene& m_scene;
	const Camera& m_camera;
	std::vector<Contact> m_contacts;
	unsigned m_pressCount = 0;
};

/// The event that a real mouse or keyboard would send for a scripted action, if any.
std::optional<SDL_Event> ToEvent(const Autoplay::Action& action, const Camera& camera);

} // namespace demo
