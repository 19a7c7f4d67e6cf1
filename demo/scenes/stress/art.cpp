#include "scenes/stress/art.h"

#include "kit/paint.h"

namespace demo::stress
{

namespace
{

using namespace paint;

Color Dusk(b2Vec2 p)
{
	return Mix(Rgb(0x232a55), Rgb(0x080a18), 0.6f * p.Length());
}

Color Facets(b2Vec2 p)
{
	const float inFacet = Repeat(AngleOf({p.y, p.x}), fullTurn / 6.0f);
	const float facing = AngleOf({p.y, p.x}) - inFacet;
	Color color = Shade(white, 0.72f + 0.24f * std::cos(facing + 0.6f));
	Fill(color, white, p.Length() * std::cos(inFacet) - 0.45f, 0.05f);
	return color;
}

} // namespace

const Picture dusk(320, 180, Dusk);
const Picture facets(32, 32, Facets);

Color Rainbow(float share)
{
	const auto channel = [share](float peak) { return 0.66f + 0.42f * std::cos(fullTurn * (share - peak)); };
	return {channel(0.0f), channel(0.33f), channel(0.62f), 1.0f};
}

} // namespace demo::stress
