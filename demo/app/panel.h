#pragma once

#include "app/gui.h"
#include "kit/scene.h"

#include <string>
#include <vector>

namespace demo
{

/// The text over the scene: its own labels, counters under the bar, and help along the bottom.
struct Panel
{
	std::vector<Counter> counters;
	std::vector<Label> labels;
	std::string lesson;
	std::string help;
};

void DrawPanel(Gui& gui, const Panel& panel, const Camera& camera);

std::string FormatValue(const Counter& counter);

} // namespace demo
