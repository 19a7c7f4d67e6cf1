#include "harness.h"

#include "app/pixbuf.h"

#include <SDL_hints.h>

#include <random>
#include <stdexcept>

namespace demo::test
{

namespace
{

Settings WithoutScreen(const std::string& scene, bool autoplay, std::uint32_t seed)
{
	SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "dummy", SDL_HINT_OVERRIDE);
	Settings settings;
	settings.scene = scene;
	settings.autoplay = autoplay;
	settings.seed = seed;
	return settings;
}

} // namespace

Player::Player(const std::string& scene, bool autoplay, std::uint32_t seed) : app(WithoutScreen(scene, autoplay, seed))
{
}

void Player::Steps(int count)
{
	for (int step = 0; step < count; ++step)
	{
		app.Step();
	}
}

void Player::Press(b2Vec2 point, Button button)
{
	Send({Autoplay::Verb::Press, point, button});
}

void Player::Move(b2Vec2 point)
{
	Send({Autoplay::Verb::Move, point});
}

void Player::Release(b2Vec2 point, Button button)
{
	Send({Autoplay::Verb::Release, point, button});
}

void Player::Swipe(b2Vec2 from, b2Vec2 to)
{
	Press(from);
	Release(to);
}

void Player::Click(b2Vec2 point, Button button)
{
	Press(point, button);
	Release(point, button);
}

void Player::Finger(SDL_EventType type, SDL_FingerID finger, b2Vec2 point)
{
	const Camera& camera = app.GetStage().camera;
	SDL_Event event{};
	event.tfinger.type = type;
	event.tfinger.fingerId = finger;
	event.tfinger.x = camera.ToWindow(point).x / camera.windowSize.x;
	event.tfinger.y = camera.ToWindow(point).y / camera.windowSize.y;
	app.Handle(event);
}

void Player::Key(SDL_Keycode key, bool down)
{
	Send({down ? Autoplay::Verb::KeyDown : Autoplay::Verb::KeyUp, b2Vec2_zero, Button::Left, key});
}

void Player::Drop(const std::filesystem::path& file)
{
	SDL_Event event{};
	event.drop.type = SDL_DROPFILE;
	event.drop.file = SDL_strdup(file.c_str());
	app.Handle(event);
}

double Player::Count(const std::string& counter) const
{
	for (const Counter& candidate : app.GetCounters())
	{
		if (counter == candidate.name)
		{
			return candidate.value;
		}
	}
	throw std::out_of_range("no counter " + counter);
}

std::vector<b2Body*> Player::Bodies(b2BodyType type) const
{
	std::vector<b2Body*> bodies;
	for (b2Body* body = app.GetStage().world.GetBodyList(); body != nullptr; body = body->GetNext())
	{
		if (body->GetType() == type)
		{
			bodies.push_back(body);
		}
	}
	return bodies;
}

std::vector<b2Joint*> Player::Joints(b2JointType type) const
{
	std::vector<b2Joint*> joints;
	for (b2Joint* joint = app.GetStage().world.GetJointList(); joint != nullptr; joint = joint->GetNext())
	{
		if (joint->GetType() == type)
		{
			joints.push_back(joint);
		}
	}
	return joints;
}

b2Body* Player::BodyAt(b2Vec2 point) const
{
	for (b2Body* body = app.GetStage().world.GetBodyList(); body != nullptr; body = body->GetNext())
	{
		for (const b2Fixture* fixture = body->GetFixtureList(); fixture != nullptr; fixture = fixture->GetNext())
		{
			if (fixture->TestPoint(point))
			{
				return body;
			}
		}
	}
	return nullptr;
}

void Player::Send(const Autoplay::Action& action)
{
	app.Handle(ToEvent(action, app.GetStage().camera).value());
}

Folder::Folder()
    : path(std::filesystem::temp_directory_path() / ("b2cut-demo-" + std::to_string(std::random_device()())))
{
	if (!std::filesystem::create_directory(path))
	{
		throw std::runtime_error(path.string() + " exists already");
	}
}

Folder::~Folder()
{
	std::error_code ignored;
	std::filesystem::remove_all(path, ignored);
}

void SavePicture(const std::filesystem::path& file, int width, int height, const std::function<int(int, int)>& alpha)
{
	const Pixbuf picture =
	    Own(gdk_pixbuf_new(GDK_COLORSPACE_RGB, alpha ? TRUE : FALSE, 8, width, height), "make a picture");
	gdk_pixbuf_fill(picture.get(), 0xc81e1eff);
	Uint8* const pixels = gdk_pixbuf_get_pixels(picture.get());
	for (int i = 0; alpha && i < width * height; ++i)
	{
		pixels[4 * i + 3] = static_cast<Uint8>(alpha(i % width, i / width));
	}
	GError* error = nullptr;
	gdk_pixbuf_save(picture.get(), file.c_str(), file.extension() == ".jpg" ? "jpeg" : "png", &error, nullptr);
	ThrowIfSet(error, "save a picture");
}

} // namespace demo::test
