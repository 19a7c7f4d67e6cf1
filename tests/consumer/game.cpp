// The smallest game that links both libraries: it halves a box, and fails unless it gets two halves.

#include <b2cut/b2cut.h>

#include <cmath>
#include <cstdio>

namespace
{

b2cut::Result HalveBox()
{
#if B2CUT_BOX2D_MAJOR == 2
	b2World world({0.0f, -10.0f});
	b2BodyDef bodyDef;
	bodyDef.type = b2_dynamicBody;
	b2PolygonShape box;
	box.SetAsBox(2.0f, 1.0f);
	world.CreateBody(&bodyDef)->CreateFixture(&box, 1.0f);
#else
	const b2WorldDef worldDef = b2DefaultWorldDef();
	const b2WorldId world = b2CreateWorld(&worldDef);
	b2BodyDef bodyDef = b2DefaultBodyDef();
	bodyDef.type = b2_dynamicBody;
	const b2ShapeDef shapeDef = b2DefaultShapeDef();
	const b2Polygon box = b2MakeBox(2.0f, 1.0f);
	b2CreatePolygonShape(b2CreateBody(world, &bodyDef), &shapeDef, &box);
#endif
	return b2cut::Cutter(world).Slice({0.0f, -2.0f}, {0.0f, 2.0f});
}

} // namespace

int main()
{
	const b2cut::Result result = HalveBox();
	if (result.splits.size() != 1 || result.splits[0].pieces.size() != 2 ||
	    std::abs(result.splits[0].pieces[0].area - 4.0f) > 1.0e-4f)
	{
		std::printf("The box was not halved. %s\n", b2cut::ToString(result.status));
		return 1;
	}
	std::puts("The box is in two halves.");
	return 0;
}
