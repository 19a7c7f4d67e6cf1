#pragma once

#include "world.h"

#include <b2cut/material.h>

namespace b2cut::test
{

/// The tags of fixtures. Ore is as hard as rock, and bedrock is an indestructible anchor.
constexpr Tag dirt = 0;
constexpr Tag rock = 1;
constexpr Tag ore = 2;
constexpr Tag bedrock = 3;
constexpr Tag steel = 4;
constexpr Tag roots = 5;

constexpr double rockHardness = 4.0;

inline Material MaterialOfTag(Tag tag)
{
	Material material;
	material.hardness = tag == rock || tag == ore ? static_cast<float>(rockHardness) : material.hardness;
	if (tag == bedrock || tag == steel)
	{
		material.hardness = indestructible;
	}
	material.strength = tag == dirt ? 20.0f : 200.0f;
	material.isAnchor = tag == bedrock || tag == roots;
	return material;
}

inline Material MaterialByTag(FixtureId fixture)
{
	return MaterialOfTag(Read(fixture).tag);
}

/// The polygons and circles of one tag, in the body's frame.
inline Shape ShapeTagged(BodyId body, Tag tag)
{
	Shape shape;
	for (const FixtureState& fixture : Fixtures(body))
	{
		if (fixture.tag == tag && !fixture.sensor && fixture.kind == FixtureKind::Polygon)
		{
			shape.polygons.push_back(fixture.points);
		}
		if (fixture.tag == tag && !fixture.sensor && fixture.kind == FixtureKind::Circle)
		{
			shape.circles.push_back({fixture.points[0], fixture.radius});
		}
	}
	return shape;
}

} // namespace b2cut::test
