#pragma once

#include <cstdint>

namespace demo
{

/// Each channel runs from 0 to 1. Alpha is not premultiplied.
struct Color
{
	float r = 0.0f;
	float g = 0.0f;
	float b = 0.0f;
	float a = 0.0f;
};

constexpr Color Rgb(std::uint32_t hex, float alpha = 1.0f) noexcept
{
	return {static_cast<float>((hex >> 16U) & 255U) / 255.0f, static_cast<float>((hex >> 8U) & 255U) / 255.0f,
	        static_cast<float>(hex & 255U) / 255.0f, alpha};
}

constexpr Color white = Rgb(0xffffff);
constexpr Color black = Rgb(0x000000);

constexpr float Saturate(float value)
{
	if (value < 0.0f)
	{
		return 0.0f;
	}
	return value > 1.0f ? 1.0f : value;
}

constexpr std::uint8_t ToByte(float channel)
{
	return static_cast<std::uint8_t>(Saturate(channel) * 255.99f);
}

constexpr Color Fade(Color color, float opacity)
{
	return {color.r, color.g, color.b, color.a * opacity};
}

constexpr Color Shade(Color color, float brightness)
{
	return {color.r * brightness, color.g * brightness, color.b * brightness, color.a};
}

constexpr Color Mix(Color from, Color to, float share)
{
	const float t = Saturate(share);
	return {from.r + (to.r - from.r) * t, from.g + (to.g - from.g) * t, from.b + (to.b - from.b) * t,
	        from.a + (to.a - from.a) * t};
}

} // namespace demo
