#pragma once

#include "app/app.h"
#include "kit/sdl.h"

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

namespace demo::test
{

/// The demo without a screen, and a user's hands.
class Player
{
public:
	explicit Player(const std::string& scene, bool autoplay = false, std::uint32_t seed = 1);

	void Steps(int count);

	/// Points are in world coordinates.
	void Press(b2Vec2 point, Button button = Button::Left);
	void Move(b2Vec2 point);
	void Release(b2Vec2 point, Button button = Button::Left);
	void Swipe(b2Vec2 from, b2Vec2 to);
	void Click(b2Vec2 point, Button button = Button::Left);
	void Finger(SDL_EventType type, SDL_FingerID finger, b2Vec2 point);
	void Key(SDL_Keycode key, bool down = true);
	void Drop(const std::filesystem::path& file);

	[[nodiscard]] double Count(const std::string& counter) const;
	[[nodiscard]] std::vector<b2Body*> Bodies(b2BodyType type) const;
	[[nodiscard]] std::vector<b2Joint*> Joints(b2JointType type) const;

	/// The body with material at a point, or null.
	[[nodiscard]] b2Body* BodyAt(b2Vec2 point) const;

	App app;

private:
	void Send(const Autoplay::Action& action);
};

/// An empty folder that is removed afterwards.
class Folder
{
public:
	Folder();
	Folder(const Folder&) = delete;
	Folder& operator=(const Folder&) = delete;
	~Folder();

	std::filesystem::path path;
};

/// Saves a red picture whose alpha is given by column and row: as a JPEG if the name ends in .jpg, or else as a PNG.
/// Without `alpha` the file has no such channel.
void SavePicture(const std::filesystem::path& file, int width, int height,
                 const std::function<int(int, int)>& alpha = {});

} // namespace demo::test
