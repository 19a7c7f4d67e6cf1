#pragma once

#include "kit/camera.h"

#include <cstdint>
#include <iosfwd>
#include <optional>
#include <string>

namespace demo
{

/// What the command line asks for.
struct Settings
{
	std::string scene = "workshop";
	std::uint32_t seed = 1;
	bool autoplay = false;
	bool overlay = false;
	int width = designWidth;
	int height = designHeight;
	std::optional<int> frames;
	std::optional<std::string> screenshot;
	std::optional<std::string> image;
};

/// The scene that shows the user's own picture.
constexpr const char* imageScene = "portrait";

/// Answers --help and --list on `out`, and then returns nothing. Throws one clear line for a bad command line.
std::optional<Settings> ParseCommandLine(int count, const char* const* arguments, std::ostream& out);

} // namespace demo
