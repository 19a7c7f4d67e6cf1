#pragma once

#include "app/bar.h"
#include "app/gui.h"
#include "app/input.h"
#include "app/panel.h"
#include "app/settings.h"
#include "app/window.h"
#include "kit/scene.h"

#include <memory>
#include <string>
#include <vector>

namespace demo
{

/// The window, the scene that plays in it and the controls that all scenes share.
class App
{
public:
	/// Throws one clear line if the settings name a scene or a picture that cannot be had.
	explicit App(Settings settings);

	/// Plays until the user quits or the frames have run, and saves the screenshot.
	void Run();

	void Handle(const SDL_Event& event);

	/// Takes as many fixed steps as fit in the real time that has passed.
	void Advance(double seconds);

	void Step();
	void Draw();

	[[nodiscard]] Stage& GetStage() const;

	/// Splits are counted from the program's start.
	[[nodiscard]] std::vector<Counter> GetCounters() const;

	/// The buttons of the bar, from left to right.
	std::vector<KeyButton> GetButtons();

	/// One line of name=value pairs.
	[[nodiscard]] std::string GetSummary() const;

private:
	/// All that starts afresh with a scene.
	struct Game
	{
		Game(const SceneEntry& sceneEntry, std::uint32_t seed, std::shared_ptr<const Picture> image,
		     const Window& window);

		const SceneEntry& entry;
		Stage stage;
		std::unique_ptr<Scene> scene;
		std::unique_ptr<Input> input;
		Canvas canvas;
		Autoplay script;
	};

	void Start(const SceneEntry& entry);
	void PlayInRealTime();
	void PlayFrames(int count);
	void PollEvents();
	void Play(const SDL_Event& event);
	void PressKey(SDL_Keycode key);
	void OpenDroppedFile(const std::string& path);
	[[nodiscard]] bool IsOnBar(const SDL_Event& event) const;
	std::vector<Toggle> GetToggles();
	[[nodiscard]] Panel DescribePanel() const;

	Settings m_settings;
	std::shared_ptr<const Picture> m_image;
	Window m_window;
	Gui m_gui;
	Bar m_bar;
	std::unique_ptr<Game> m_game;

	bool m_paused = false;
	bool m_slow = false;
	bool m_stepAsked = false;
	bool m_quit = false;
	double m_secondsOwed = 0.0;
	int m_frameCount = 0;
	int m_earlierSplits = 0;
	std::uint32_t m_startCount = 0;

	/// Why the last dropped file was refused.
	std::string m_complaint;
};

} // namespace demo
