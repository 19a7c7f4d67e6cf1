#include "blade/parts.h"

#include <b2cut/limits.h>

namespace b2cut
{

Vec BodyProbe::FindExit(BodyId body, Vec start, Vec direction, const Frame& frame)
{
	for (double length = frame.tolerances.MaxTranslation(); length < static_cast<double>(maxCoordinate); length *= 4.0)
	{
		const Segment ahead{start, start + length * direction};
		if (const std::optional<double> open = Near(body, ahead.Bounds(), frame).FindOpen(ahead))
		{
			return ahead.At(*open);
		}
	}
	return start;
}

void DropGrazes(Result& result)
{
	const auto isGraze = [](const Skipped& skip) {
		return skip.reason == SkipReason::Grazed || skip.reason == SkipReason::OnlyDust;
	};
	result.skipped.erase(std::remove_if(result.skipped.begin(), result.skipped.end(), isGraze), result.skipped.end());
}

} // namespace b2cut
