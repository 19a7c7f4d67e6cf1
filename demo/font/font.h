#pragma once

#include <string_view>

namespace demo
{

/// The bytes of Quicksand-Bold.ttf. They are compiled in, so that the program needs no file wherever it is moved.
std::string_view GetFontFile();

} // namespace demo
