#include "scenes/terrain/ground.h"

#include "kit/art.h"
#include "kit/paint.h"
#include "scenes/terrain/art.h"

#include <array>

namespace demo::terrain
{

namespace
{

constexpr int halfWidth = 36;
constexpr int samplesPerMeter = 2;
constexpr float tileSize = 6.0f;

using Profile = float (*)(float x);

float Plain(float x)
{
	return 8.2f + 0.5f * std::sin(0.45f * x + 1.0f) + 0.15f * std::sin(1.3f * x) +
	       4.2f * paint::Ramp(8.0f, 0.0f, std::abs(x + 15.0f));
}

float Surface(float x)
{
	return Plain(x) + 7.0f * paint::Ramp(5.6f, 3.2f, std::abs(x - 11.0f));
}

/// The borders between the materials, from the bottom up.
constexpr std::array<Profile, 6> borders{
    [](float) { return -24.0f; },
    [](float x) { return bedrockTop - 0.2f + 0.2f * std::sin(1.1f * x); },
    [](float x) { return 3.7f + 0.5f * std::sin(0.3f * x) + 0.2f * std::sin(0.9f * x); },
    [](float x) { return Surface(x) - 2.1f + 0.25f * std::sin(0.8f * x); },
    [](float x) { return Surface(x) - 0.55f + 0.1f * std::sin(4.0f * x); },
    Surface,
};

std::vector<b2Vec2> Between(Profile below, Profile above)
{
	std::vector<b2Vec2> outline;
	for (int i = -halfWidth * samplesPerMeter; i <= halfWidth * samplesPerMeter; ++i)
	{
		const float x = static_cast<float>(i) / samplesPerMeter;
		outline.emplace_back(x, below(x));
		outline.emplace(outline.begin(), x, above(x));
	}
	return outline;
}

void DigCave(Stage& stage, b2Vec2 center, b2Vec2 radii)
{
	std::vector<b2Vec2> outline = RegularPolygon(28, 1.0f);
	for (b2Vec2& point : outline)
	{
		const float lump = 1.0f + 0.16f * paint::Noise(1.5f * point.x + center.x, 1.5f * point.y);
		point = center + lump * b2Vec2{radii.x * point.x, radii.y * point.y};
	}
	Check(stage.cutter.Carve(outline).status);
}

} // namespace

void AddGround(Stage& stage, int kind)
{
	b2Body* ground = MakeBody(stage.world, b2_staticBody, b2Vec2_zero);
	Look look(bedrock, Tiled(tileSize), Rgb(0x2c1a10));
	look.pictures = {&bedrock, &art::rock, &sandstone, &soil, &grass};
	for (std::size_t layer = 0; layer < look.pictures.size(); ++layer)
	{
		b2FixtureDef material = Material(3.0f - 0.4f * static_cast<float>(layer), 0.8f);
		material.userData.pointer = layer;
		Check(b2cut::AddTerrain(ground, b2cut::Outline{Between(borders[layer], borders[layer + 1]), {}}, material));
	}
	stage.entities.Add(ground, look, kind);

	DigCave(stage, {6.9f, 10.4f}, {3.7f, 2.0f});
	DigCave(stage, {15.1f, 10.4f}, {3.6f, 2.0f});
	DigCave(stage, {-13.5f, 8.0f}, {3.2f, 1.5f});
	DigCave(stage, {-10.5f, 5.8f}, {1.8f, 1.7f});
	DigCave(stage, {-7.0f, 4.0f}, {3.6f, 1.3f});
	DigCave(stage, {5.0f, 3.6f}, {3.0f, 1.2f});
	stage.splitCount = 0;
}

b2cut::Mesh BuildCaveWall(b2World& world)
{
	const Profile top = [](float x) { return Plain(x) - 0.5f; };
	b2Body* mould = MakePolygon(world, b2_staticBody, b2Vec2_zero, Between(borders[1], top), {});
	b2cut::Mesh mesh;
	Check(b2cut::BuildMesh(mould, Tiled(tileSize), mesh));
	world.DestroyBody(mould);
	return mesh;
}

} // namespace demo::terrain
