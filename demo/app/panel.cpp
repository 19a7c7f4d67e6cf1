#include "app/panel.h"

#include <imgui.h>

#include <algorithm>
#include <iomanip>
#include <sstream>

namespace demo
{

namespace
{

constexpr Color ink = Rgb(0xe8ecf3);
constexpr Color dimInk = Rgb(0xa3adbf);
constexpr Color accent = Rgb(0xffc24b);
constexpr Color glass = Rgb(0x0e1119, 0.88f);

ImU32 Pack(Color color)
{
	return ImGui::ColorConvertFloat4ToU32({color.r, color.g, color.b, color.a});
}

void Write(b2Vec2 corner, Color color, const std::string& text)
{
	ImGui::GetBackgroundDrawList()->AddText({corner.x, corner.y}, Pack(color), text.c_str());
}

float Width(const std::string& text)
{
	return ImGui::CalcTextSize(text.c_str()).x;
}

void DrawLabel(const Gui& gui, const Label& label)
{
	const ImFont* font = gui.GetFont(label.height);
	const ImVec2 size = font->CalcTextSizeA(label.height, FLT_MAX, 0.0f, label.text.c_str());
	const auto write = [&](float drop, Color color) {
		const ImVec2 corner{label.center.x - 0.5f * size.x, label.center.y - 0.5f * size.y + drop};
		ImGui::GetBackgroundDrawList()->AddText(font, label.height, corner, Pack(color), label.text.c_str());
	};
	write(0.06f * label.height, Fade(black, 0.55f * label.color.a));
	write(0.0f, label.color);
}

void DrawCounters(const std::vector<Counter>& counters, const Camera& camera)
{
	const float zoom = camera.Zoom();
	const float line = 20.0f * zoom;
	const float right = camera.windowSize.x - 20.0f * zoom;
	b2Vec2 corner{right - 128.0f * zoom, (barHeight + 17.0f) * zoom};
	const float bottom = corner.y + line * static_cast<float>(counters.size()) + 4.0f * zoom;
	ImGui::GetBackgroundDrawList()->AddRectFilled({corner.x - 10.0f * zoom, corner.y - 7.0f * zoom},
	                                              {right + 10.0f * zoom, bottom}, Pack(glass), 8.0f * zoom);
	for (const Counter& counter : counters)
	{
		std::string name = counter.name;
		std::replace(name.begin(), name.end(), '_', ' ');
		const std::string value = FormatValue(counter);
		Write(corner, dimInk, name);
		Write({right - Width(value), corner.y}, ink, value);
		corner.y += line;
	}
}

void DrawHelp(const Panel& panel, const Camera& camera)
{
	const float zoom = camera.Zoom();
	const b2Vec2 size = camera.windowSize;
	ImGui::GetBackgroundDrawList()->AddRectFilled({0.0f, size.y - 50.0f * zoom}, {size.x, size.y}, Pack(glass));
	Write({0.5f * (size.x - Width(panel.lesson)), size.y - 45.0f * zoom}, accent, panel.lesson);
	Write({0.5f * (size.x - Width(panel.help)), size.y - 24.0f * zoom}, ink, panel.help);
}

std::string WithKey(const KeyButton& button)
{
	return std::string(button.name) + " (" + SDL_GetKeyName(button.key) + ")";
}

bool DrawButton(const std::string& text, bool isOn)
{
	ImGui::PushStyleColor(ImGuiCol_Text, Pack(isOn ? Rgb(0x1a1408) : ink));
	ImGui::PushStyleColor(ImGuiCol_Button, Pack(isOn ? accent : Fade(white, 0.07f)));
	ImGui::PushStyleColor(ImGuiCol_ButtonHovered, Pack(isOn ? Mix(accent, white, 0.3f) : Fade(white, 0.2f)));
	ImGui::PushStyleColor(ImGuiCol_ButtonActive, Pack(Fade(accent, 0.6f)));
	const bool clicked = ImGui::Button(text.c_str());
	ImGui::PopStyleColor(4);
	ImGui::SameLine();
	return clicked;
}

std::optional<SDL_Keycode> DrawBar(const Panel& panel, const Camera& camera)
{
	const float zoom = camera.Zoom();
	ImGuiStyle& style = ImGui::GetStyle();
	style.WindowPadding = {10.0f * zoom, 7.0f * zoom};
	style.WindowMinSize = {1.0f, 1.0f};
	style.FramePadding = {8.0f * zoom, 5.5f * zoom};
	style.ItemSpacing = {4.0f * zoom, 0.0f};
	style.FrameRounding = 6.0f * zoom;
	style.WindowBorderSize = 0.0f;
	style.Colors[ImGuiCol_WindowBg] = {glass.r, glass.g, glass.b, glass.a};

	ImGui::SetNextWindowPos({0.0f, 0.0f});
	ImGui::SetNextWindowSize({camera.windowSize.x, barHeight * zoom});
	ImGui::Begin("bar", nullptr, ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoNav);
	std::optional<SDL_Keycode> clicked;
	for (const KeyButton& button : panel.scenes)
	{
		clicked = DrawButton(button.name, button.isOn) ? button.key : clicked;
	}

	float left = camera.windowSize.x - style.WindowPadding.x;
	for (const KeyButton& button : panel.controls)
	{
		left -= Width(WithKey(button)) + 2.0f * style.FramePadding.x + style.ItemSpacing.x;
	}
	ImGui::SetCursorPosX(std::max(left, ImGui::GetCursorPosX()));
	for (const KeyButton& button : panel.controls)
	{
		clicked = DrawButton(WithKey(button), button.isOn) ? button.key : clicked;
	}
	ImGui::End();
	return clicked;
}

} // namespace

std::optional<SDL_Keycode> DrawPanel(Gui& gui, const Panel& panel, const Camera& camera)
{
	gui.BeginFrame(camera.Zoom());
	for (const Label& label : panel.labels)
	{
		DrawLabel(gui, label);
	}
	DrawCounters(panel.counters, camera);
	DrawHelp(panel, camera);
	const std::optional<SDL_Keycode> clicked = DrawBar(panel, camera);
	gui.EndFrame();
	return clicked;
}

std::string FormatValue(const Counter& counter)
{
	std::ostringstream text;
	text << std::fixed << std::setprecision(counter.decimals) << counter.value;
	return text.str();
}

} // namespace demo
