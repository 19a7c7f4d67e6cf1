#include "app/app.h"

#include "app/image_file.h"
#include "app/overlay.h"
#include "app/theme.h"

#include <SDL_timer.h>

#include <algorithm>
#include <chrono>
#include <utility>

namespace demo
{

namespace
{

using Clock = std::chrono::steady_clock;

constexpr double stepSeconds = 1.0 / 60.0;
constexpr double slowMotion = 0.2;

/// A machine that cannot keep up plays slower, rather than falling ever further behind.
constexpr double maxSecondsOwed = 6.0 * stepSeconds;

constexpr SDL_Keycode stepKey = SDLK_n;
constexpr SDL_Keycode resetKey = SDLK_r;

SDL_Keycode KeyOfScene(std::size_t index)
{
	return SDLK_1 + static_cast<SDL_Keycode>(index);
}

const SceneEntry& FindScene(const std::string& name)
{
	std::string names;
	for (const SceneEntry* entry : GetScenes())
	{
		if (name == entry->name)
		{
			return *entry;
		}
		names += std::string(names.empty() ? "" : ", ") + entry->name;
	}
	throw std::runtime_error("unknown scene '" + name + "'; choose one of " + names);
}

/// So that no window opens for a command that is refused.
Settings Checked(Settings settings)
{
	FindScene(settings.scene);
	return settings;
}

/// A long path would outgrow the window, and then the largest texture. The file's name and the reason come last.
std::string Shorten(const std::string& complaint)
{
	constexpr std::size_t maxBytes = 160;
	return complaint.size() <= maxBytes ? complaint : "..." + complaint.substr(complaint.size() - maxBytes);
}

} // namespace

App::Game::Game(const SceneEntry& sceneEntry, std::uint32_t seed, std::shared_ptr<const Picture> image,
                const Window& window)
    : entry(sceneEntry), stage(seed), canvas(window.GetRenderer())
{
	stage.image = std::move(image);
	stage.camera.windowSize = window.GetSize();
	scene = entry.create(stage);
	input = std::make_unique<Input>(*scene, stage.camera);
}

App::App(Settings settings)
    : m_settings(Checked(std::move(settings))),
      m_image(m_settings.image ? LoadImageFile(*m_settings.image) : nullptr),
      m_window(m_settings.width, m_settings.height, !m_settings.frames),
      m_gui(m_window.GetRenderer())
{
	Start(FindScene(m_settings.scene));
}

void App::Run()
{
	if (m_settings.frames)
	{
		PlayFrames(*m_settings.frames);
	}
	else
	{
		PlayInRealTime();
	}
	if (m_settings.screenshot)
	{
		Draw();
		m_window.Save(*m_settings.screenshot);
	}
}

void App::Handle(const SDL_Event& event)
{
	Play(event);
	if (const std::optional<SDL_Keycode> key = m_bar.Handle(event, GetButtons()))
	{
		PressKey(*key);
	}
}

void App::Advance(double seconds)
{
	if (std::exchange(m_stepAsked, false))
	{
		Step();
	}
	m_secondsOwed = m_paused ? 0.0 : std::min(m_secondsOwed + seconds, maxSecondsOwed);

	// Rounding to the nearest step keeps a 60 Hz screen at one step a frame, in spite of jitter.
	while (m_secondsOwed > 0.5 * stepSeconds)
	{
		m_secondsOwed -= stepSeconds;
		Step();
	}
}

void App::Step()
{
	if (m_settings.autoplay)
	{
		if (m_game->script.IsFinished())
		{
			m_game->scene->Script(m_game->script);
		}
		for (const Autoplay::Action& action : m_game->script.TakeFrame())
		{
			if (const std::optional<SDL_Event> event = ToEvent(action, m_game->stage.camera))
			{
				Play(*event);
			}
		}
	}
	m_game->input->FollowCamera();
	m_game->scene->Step(static_cast<float>(m_slow ? slowMotion * stepSeconds : stepSeconds));
	++m_frameCount;
}

void App::Draw()
{
	Game& game = *m_game;
	m_window.Clear();
	game.canvas.Begin(game.stage.camera);
	game.scene->Draw(game.canvas);
	if (m_settings.overlay)
	{
		DrawOverlay(game.canvas, game.stage.world);
	}
	Panel panel = DescribePanel();
	panel.labels = game.canvas.End();
	DrawPanel(m_gui, panel, game.stage.camera);
	m_bar.Draw(m_gui, GetButtons(), game.stage.camera);
	m_gui.EndFrame();
}

Stage& App::GetStage() const
{
	return m_game->stage;
}

std::vector<Counter> App::GetCounters() const
{
	std::vector<Counter> counters = m_game->scene->GetCounters();
	counters.insert(counters.begin(), {{"bodies", static_cast<double>(m_game->stage.world.GetBodyCount())},
	                                   {"splits", static_cast<double>(m_earlierSplits + m_game->stage.splitCount)}});
	return counters;
}

std::vector<KeyButton> App::GetButtons()
{
	std::vector<KeyButton> scenes;
	for (const SceneEntry* entry : GetScenes())
	{
		scenes.push_back({entry->name, KeyOfScene(scenes.size()), entry == &m_game->entry});
	}
	std::vector<KeyButton> controls;
	for (const Toggle& toggle : GetToggles())
	{
		controls.push_back({toggle.name, toggle.key, *toggle.value});
	}
	controls.insert(controls.end(), {{"step", stepKey}, {"reset", resetKey}});
	return LayOutBar(m_gui, std::move(scenes), std::move(controls), m_game->stage.camera);
}

std::string App::GetSummary() const
{
	std::string line = std::string("scene=") + m_game->entry.name + " frames=" + std::to_string(m_frameCount);
	for (const Counter& counter : GetCounters())
	{
		line += std::string(" ") + counter.name + "=" + FormatValue(counter);
	}
	return line;
}

void App::Start(const SceneEntry& entry)
{
	auto game = std::make_unique<Game>(entry, m_settings.seed + m_startCount++, m_image, m_window);
	m_earlierSplits += m_game ? m_game->stage.splitCount : 0;
	m_game = std::move(game);
	m_complaint.clear();
	SDL_SetWindowTitle(m_window.GetHandle(), (std::string("b2cut: ") + entry.name).c_str());
}

void App::PlayInRealTime()
{
	Clock::time_point last = Clock::now();
	for (PollEvents(); !m_quit; PollEvents())
	{
		const Clock::time_point now = Clock::now();
		Advance(std::chrono::duration<double>(now - std::exchange(last, now)).count());
		Draw();
		SDL_RenderPresent(m_window.GetRenderer());
		SDL_Delay(1); // A hidden window does not wait for the screen.
	}
}

void App::PlayFrames(int count)
{
	// Drawing costs more than stepping, so the window gets only a glimpse now and then.
	constexpr std::chrono::milliseconds betweenGlimpses{500};
	Clock::time_point lastGlimpse = Clock::now();
	for (PollEvents(); !m_quit && m_frameCount < count; PollEvents())
	{
		Step();
		if (Clock::now() - lastGlimpse > betweenGlimpses)
		{
			Draw();
			SDL_RenderPresent(m_window.GetRenderer());
			lastGlimpse = Clock::now();
		}
	}
}

void App::PollEvents()
{
	SDL_Event event;
	while (SDL_PollEvent(&event) != 0)
	{
		Handle(event);
	}
}

/// The script's events come straight here, so that they do not disturb the user's click on the bar.
void App::Play(const SDL_Event& event)
{
	m_game->stage.camera.windowSize = m_window.GetSize();
	m_game->stage.isPaused = m_paused;
	switch (event.type)
	{
	case SDL_QUIT:
		m_quit = true;
		break;
	case SDL_DROPFILE:
		OpenDroppedFile(std::unique_ptr<char, void (*)(void*)>(event.drop.file, SDL_free).get());
		break;
	case SDL_KEYDOWN:
		m_game->stage.heldKeys.insert(event.key.keysym.sym);
		if (event.key.repeat == 0 || event.key.keysym.sym == stepKey)
		{
			PressKey(event.key.keysym.sym);
		}
		break;
	case SDL_KEYUP:
		m_game->stage.heldKeys.erase(event.key.keysym.sym);
		break;
	default:
		if (!IsOnBar(event))
		{
			m_game->input->Handle(event);
		}
	}
}

void App::PressKey(SDL_Keycode key)
{
	for (const Toggle& toggle : GetToggles())
	{
		if (key == toggle.key)
		{
			*toggle.value = !*toggle.value;
		}
	}
	for (std::size_t i = 0; i < GetScenes().size(); ++i)
	{
		if (key == KeyOfScene(i))
		{
			Start(*GetScenes()[i]);
		}
	}
	if (key == resetKey)
	{
		Start(m_game->entry);
	}
	else if (key == stepKey)
	{
		m_paused = true;
		m_stepAsked = true;
	}
	else if (key == SDLK_ESCAPE)
	{
		m_quit = true;
	}
}

void App::OpenDroppedFile(const std::string& path)
{
	const std::shared_ptr<const Picture> oldImage = m_image;
	try
	{
		m_image = LoadImageFile(path);
		Start(FindScene(imageScene));
	}
	catch (const std::runtime_error& error)
	{
		m_image = oldImage;
		m_complaint = Shorten(error.what());
	}
}

bool App::IsOnBar(const SDL_Event& event) const
{
	const Camera& camera = m_game->stage.camera;
	const float bottom = theme::barHeight * camera.Zoom();
	return (event.type == SDL_MOUSEBUTTONDOWN && static_cast<float>(event.button.y) < bottom) ||
	       (event.type == SDL_FINGERDOWN && event.tfinger.y * camera.windowSize.y < bottom);
}

std::vector<Toggle> App::GetToggles()
{
	std::vector<Toggle> toggles = m_game->scene->GetToggles();
	toggles.insert(toggles.end(),
	               {{"overlay", SDLK_o, &m_settings.overlay}, {"slow", SDLK_m, &m_slow}, {"pause", SDLK_p, &m_paused}});
	return toggles;
}

Panel App::DescribePanel() const
{
	Panel panel;
	panel.counters = GetCounters();
	panel.lesson = m_complaint.empty() ? m_game->entry.lesson : m_complaint;
	panel.help =
	    std::string(m_game->entry.help) + "   1-" + std::to_string(GetScenes().size()) + ": scenes.   Esc: quit.";
	return panel;
}

} // namespace demo
