#include "app/settings.h"

#include "kit/scene.h"

#include <cxxopts.hpp>

#include <charconv>
#include <iomanip>
#include <limits>
#include <ostream>
#include <stdexcept>

namespace demo
{

namespace
{

cxxopts::Options DescribeFlags()
{
	const auto text = [] { return cxxopts::value<std::string>(); };
	cxxopts::Options flags("b2cut-demo", "Scenes that show how to cut Box2D bodies with b2cut.");
	cxxopts::OptionAdder add = flags.set_width(100).add_options();
	add("h,help", "Show this text");
	add("list", "List the scenes");
	add("scene", "Start in this scene (default: workshop)", text(), "NAME");
	add("image", "Hang a PNG or JPEG in the portrait scene. A JPEG is turned as its EXIF says", text(), "FILE");
	add("seed", "Seed for all that is random (default: 1)", text(), "N");
	add("autoplay", "Let a script work the mouse and keys");
	add("overlay", "Show fixtures, centres of mass and joints");
	add("frames", "Run N steps as fast as possible, print the counters and exit", text(), "N");
	add("screenshot", "Save the last frame on exit", text(), "FILE.png");
	add("width", "The window's width (default: 1200)", text(), "N");
	add("height", "The window's height (default: 675)", text(), "N");
	return flags;
}

std::optional<std::string> GetText(const cxxopts::ParseResult& given, const std::string& flag)
{
	return given.count(flag) != 0 ? std::optional(given[flag].as<std::string>()) : std::nullopt;
}

/// cxxopts can read numbers, but its error names neither the flag nor the range.
template <typename T>
std::optional<T> GetNumber(const cxxopts::ParseResult& given, const std::string& flag, T low,
                           T high = std::numeric_limits<T>::max())
{
	const std::optional<std::string> text = GetText(given, flag);
	if (!text)
	{
		return std::nullopt;
	}
	T number{};
	const char* end = text->data() + text->size();
	const auto [stop, error] = std::from_chars(text->data(), end, number);
	if (error != std::errc() || stop != end || number < low || number > high)
	{
		throw std::runtime_error("--" + flag + " takes a whole number from " + std::to_string(low) + " to " +
		                         std::to_string(high) + ", not '" + *text + "'");
	}
	return number;
}

Settings ReadSettings(const cxxopts::ParseResult& given)
{
	constexpr int minSide = 200;
	constexpr int maxSide = 8192;
	Settings settings;
	settings.image = GetText(given, "image");
	settings.scene = GetText(given, "scene").value_or(settings.image ? imageScene : settings.scene);
	settings.seed = GetNumber<std::uint32_t>(given, "seed", 0).value_or(settings.seed);
	settings.autoplay = given["autoplay"].as<bool>();
	settings.overlay = given["overlay"].as<bool>();
	settings.frames = GetNumber(given, "frames", 0);
	settings.screenshot = GetText(given, "screenshot");
	settings.width = GetNumber(given, "width", minSide, maxSide).value_or(settings.width);
	settings.height = GetNumber(given, "height", minSide, maxSide).value_or(settings.height);
	return settings;
}

} // namespace

std::optional<Settings> ParseCommandLine(int count, const char* const* arguments, std::ostream& out)
{
	cxxopts::Options flags = DescribeFlags();
	cxxopts::ParseResult given;
	try
	{
		given = flags.parse(count, arguments);
	}
	catch (const cxxopts::exceptions::parsing& error)
	{
		throw std::runtime_error(std::string(error.what()) + "; see --help");
	}
	if (!given.unmatched().empty())
	{
		throw std::runtime_error("unexpected argument '" + given.unmatched().front() + "'; see --help");
	}
	if (given["help"].as<bool>())
	{
		out << flags.help();
		return std::nullopt;
	}
	if (given["list"].as<bool>())
	{
		for (const SceneEntry* entry : GetScenes())
		{
			out << std::left << std::setw(10) << entry->name << entry->lesson << '\n';
		}
		return std::nullopt;
	}
	return ReadSettings(given);
}

} // namespace demo
