#include "engine/convert.h"

#include <b2cut/drawing.h>

#include <cmath>

namespace b2cut
{
namespace
{

/// How much the texture coordinates change over a step in the body's frame.
Vec ChangeOver(const TextureMap& map, Vec step)
{
	return step.x * ToVec(map.xAxis) + step.y * ToVec(map.yAxis);
}

} // namespace

TextureMap TextureMap::FromBox(b2Vec2 lower, b2Vec2 upper, b2Vec2 uvAtLower, b2Vec2 uvAtUpper, Wrap wrap)
{
	const Vec size = ToVec(upper) - ToVec(lower);
	const Segment diagonal{ToVec(uvAtLower), ToVec(uvAtUpper)};
	const Vec change = diagonal.to - diagonal.from;

	TextureMap map;
	map.xAxis = ToEngine({change.x / size.x, 0.0});
	map.yAxis = ToEngine({0.0, change.y / size.y});
	map.origin = ToEngine(diagonal.from - ChangeOver(map, ToVec(lower)));
	map.region = {ToEngine(diagonal.Bounds().lower), ToEngine(diagonal.Bounds().upper)};
	map.wrap = wrap;
	return map;
}

TextureMap TextureMap::Placed(b2Vec2 position, float angle) const
{
	const Vec back{std::cos(static_cast<double>(angle)), -std::sin(static_cast<double>(angle))};
	TextureMap map = *this;
	map.xAxis = ToEngine(ChangeOver(*this, back));
	map.yAxis = ToEngine(ChangeOver(*this, Left(back)));
	map.origin = ToEngine(ToVec(origin) - ChangeOver(map, ToVec(position)));
	return map;
}

TextureMap TextureMap::ForPiece(const Piece& piece) const
{
	TextureMap map = *this;
	map.origin = Apply(piece.offset);
	map.xAxis = ToEngine(ChangeOver(*this, ToVec(piece.xAxis)));
	map.yAxis = ToEngine(ChangeOver(*this, Left(ToVec(piece.xAxis))));
	return map;
}

b2Vec2 TextureMap::Apply(b2Vec2 point) const
{
	return ToEngine(ToVec(origin) + ChangeOver(*this, ToVec(point)));
}

} // namespace b2cut
