#pragma once

#include "kit/autoplay.h"
#include "kit/canvas.h"
#include "kit/pointer.h"
#include "kit/stage.h"

#include <memory>
#include <vector>

namespace demo
{

/// A figure for the panel and for the line that is printed at exit.
struct Counter
{
	const char* name;
	double value;
	int decimals = 0;
};

/// A setting with a button on the panel, and a key.
struct Toggle
{
	const char* name;
	SDL_Keycode key;
	bool* value;
};

/// A small game on a Stage, which its constructor is given.
class Scene
{
public:
	Scene() = default;
	Scene(const Scene&) = delete;
	Scene& operator=(const Scene&) = delete;
	Scene(Scene&&) = delete;
	Scene& operator=(Scene&&) = delete;
	virtual ~Scene() = default;

	virtual void Press(const Pointer& pointer) = 0;

	virtual void Move(const Pointer& /*pointer*/)
	{
	}

	virtual void Release(const Pointer& /*pointer*/)
	{
	}

	/// The mouse is at a world point with no button down.
	virtual void Hover(b2Vec2 /*point*/)
	{
	}

	/// Advances the game by one fixed step, with a call to Stage::Step.
	virtual void Step(float seconds) = 0;

	virtual void Draw(Canvas& canvas) = 0;

	/// Under --autoplay: adds the next moves, each time that the last ones have been played.
	virtual void Script(Autoplay& play) = 0;

	[[nodiscard]] virtual std::vector<Counter> GetCounters() const
	{
		return {};
	}

	virtual std::vector<Toggle> GetToggles()
	{
		return {};
	}
};

/// Defining one of these puts a scene in the demo.
struct SceneEntry
{
	using Factory = std::unique_ptr<Scene> (*)(Stage& stage);

	SceneEntry(int placeInList, const char* sceneName, Factory factory, const char* whatItTeaches,
	           const char* keyHelp) noexcept;

	int place;
	const char* name;
	Factory create;
	const char* lesson;
	const char* help;
};

template <typename T>
std::unique_ptr<Scene> Create(Stage& stage)
{
	return std::make_unique<T>(stage);
}

/// In the order of their places.
const std::vector<const SceneEntry*>& GetScenes();

} // namespace demo
