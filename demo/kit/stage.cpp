#include "kit/stage.h"

#include "kit/art.h"

#include <algorithm>
#include <utility>

namespace demo
{

Stage::Stage(std::uint32_t seed) : random(seed)
{
	Configure({});
}

void Stage::Configure(b2cut::Options options)
{
	options.onSplit = [this, onSplit = std::move(options.onSplit)](const b2cut::Split& split) {
		constexpr float crumbSeconds = 3.0f;
		++splitCount;
		entities.OnSplit(split);
		for (const b2cut::Piece& piece : split.pieces)
		{
			if (piece.area < crumbArea && piece.body->GetType() == b2_dynamicBody)
			{
				entities[piece.body].timeLeft = std::min(entities[piece.body].timeLeft, crumbSeconds);
			}
		}
		if (onSplit)
		{
			onSplit(split);
		}
	};
	Check(cutter.SetOptions(std::move(options)));
}

void Stage::Step(float seconds)
{
	constexpr int velocityIterations = 8;
	constexpr int positionIterations = 3;
	world.Step(seconds, velocityIterations, positionIterations);
	entities.Advance(seconds, bounds);
	particles.Advance(seconds, world.GetGravity());
}

void Stage::AddFloor(Color tint)
{
	const b2Vec2 halfSize{camera.Pixels(1600.0f), camera.Pixels(800.0f)};
	b2Body* floor = MakeBox(world, b2_staticBody, {0.0f, -halfSize.y}, halfSize, Material(0.0f, 0.7f));
	entities.Add(floor, {art::masonry, Tiled(camera.Pixels(160.0f)), Shade(tint, 0.3f), tint}).look.layer = 1;
}

bool Stage::IsHeld(SDL_Keycode key) const
{
	return heldKeys.count(key) != 0;
}

} // namespace demo
