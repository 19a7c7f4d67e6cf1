#include "app/panel.h"

#include "app/theme.h"

#include <algorithm>
#include <cmath>
#include <iomanip>
#include <sstream>

namespace demo
{

namespace
{

void DrawLabel(Gui& gui, const Label& label)
{
	const b2Vec2 corner = label.center - 0.5f * b2Vec2{gui.GetWidth(label.text, label.height), label.height};
	const b2Vec2 drop{0.0f, 0.06f * label.height};
	gui.Write(corner + drop, label.text, label.height, Fade(black, 0.55f * label.color.a));
	gui.Write(corner, label.text, label.height, label.color);
}

void DrawCounters(Gui& gui, const std::vector<Counter>& counters, const Camera& camera)
{
	const float zoom = camera.Zoom();
	const float height = theme::textHeight * zoom;
	const float line = 20.0f * zoom;
	const float right = camera.windowSize.x - 20.0f * zoom;
	b2Vec2 corner{right - 128.0f * zoom, (theme::barHeight + 17.0f) * zoom};
	const float lines = line * static_cast<float>(counters.size());
	gui.FillRounded({corner.x - 10.0f * zoom, corner.y - 7.0f * zoom, 148.0f * zoom, lines + 11.0f * zoom}, 8.0f * zoom,
	                theme::glass);
	for (const Counter& counter : counters)
	{
		std::string name = counter.name;
		std::replace(name.begin(), name.end(), '_', ' ');
		const std::string value = FormatValue(counter);
		gui.Write(corner, name, height, theme::dimInk);
		gui.Write({right - gui.GetWidth(value, height), corner.y}, value, height, theme::ink);
		corner.y += line;
	}
}

void DrawHelp(Gui& gui, const Panel& panel, const Camera& camera)
{
	const float zoom = camera.Zoom();
	const float height = theme::textHeight * zoom;
	const b2Vec2 size = camera.windowSize;
	const auto write = [&](const std::string& text, float aboveBottom, Color color) {
		gui.Write({0.5f * (size.x - gui.GetWidth(text, height)), size.y - aboveBottom * zoom}, text, height, color);
	};
	const float top = std::floor(size.y - 50.0f * zoom);
	gui.Fill({0.0f, top, size.x, size.y - top}, theme::glass);
	write(panel.lesson, 45.0f, theme::accent);
	write(panel.help, 24.0f, theme::ink);
}

} // namespace

void DrawPanel(Gui& gui, const Panel& panel, const Camera& camera)
{
	for (const Label& label : panel.labels)
	{
		DrawLabel(gui, label);
	}
	DrawCounters(gui, panel.counters, camera);
	DrawHelp(gui, panel, camera);
}

std::string FormatValue(const Counter& counter)
{
	std::ostringstream text;
	text << std::fixed << std::setprecision(counter.decimals) << counter.value;
	return text.str();
}

} // namespace demo
