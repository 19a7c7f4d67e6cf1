#pragma once

#include "kit/picture.h"

#include <memory>
#include <string>

namespace demo
{

/// Reads a picture, turns it upright, and shrinks a large one. The path is UTF-8.
/// Throws if the file is unreadable or shows nothing.
std::shared_ptr<const Picture> LoadImageFile(const std::string& path);

} // namespace demo
