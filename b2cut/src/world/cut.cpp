#include <b2cut/cut.h>

#include "engine/bodies.h"
#include "engine/world.h"
#include "world/checks.h"
#include "world/outlines.h"

namespace b2cut
{
namespace
{

Status CheckShape(const Cut& cut, Span<b2Vec2> points)
{
	int room = maxCarveCorners;
	switch (cut.kind)
	{
	case Cut::Kind::Slice:
		return FirstFailure({CheckPoint(cut.from), CheckPoint(cut.to)});
	case Cut::Kind::SlicePath:
		return CheckPoints(points, maxPathPoints);
	case Cut::Kind::CarvePolygon:
		return CheckOutline(points, cut.holes, room);
	case Cut::Kind::CarveCircle:
		return FirstFailure({CheckPoint(cut.from), CheckSize(cut.radius)});
	case Cut::Kind::Drill:
		return FirstFailure({CheckPoint(cut.from), CheckPoint(cut.to), CheckSize(cut.radius)});
	case Cut::Kind::Burn:
		return FirstFailure({CheckPoint(cut.from), CheckPoint(cut.to), CheckSize(cut.width), CheckSize(cut.depth)});
	case Cut::Kind::Shatter:
		return FirstFailure(
		    {cut.body ? Status::Ok : Status::NullBody, CheckCount(cut.count, maxShards), CheckPoint(cut.from)});
	}
	return Status::UnknownKind;
}

} // namespace

Cut Cut::Slice(b2Vec2 from, b2Vec2 to)
{
	Cut cut;
	cut.from = from;
	cut.to = to;
	return cut;
}

Cut Cut::Slice(std::vector<b2Vec2> path)
{
	Cut cut;
	cut.kind = Kind::SlicePath;
	cut.points = std::move(path);
	return cut;
}

Cut Cut::Carve(std::vector<b2Vec2> polygon)
{
	Cut cut;
	cut.kind = Kind::CarvePolygon;
	cut.points = std::move(polygon);
	return cut;
}

Cut Cut::CarveOutline(Outline outline)
{
	Cut cut = Carve(std::move(outline.outer));
	cut.holes = std::move(outline.holes);
	return cut;
}

Cut Cut::Carve(b2Vec2 center, float radius)
{
	Cut cut;
	cut.kind = Kind::CarveCircle;
	cut.from = center;
	cut.radius = radius;
	return cut;
}

Cut Cut::Drill(b2Vec2 from, b2Vec2 to, float radius)
{
	Cut cut = Slice(from, to);
	cut.kind = Kind::Drill;
	cut.radius = radius;
	return cut;
}

Cut Cut::Burn(b2Vec2 from, b2Vec2 to, float width, float depth)
{
	Cut cut = Slice(from, to);
	cut.kind = Kind::Burn;
	cut.width = width;
	cut.depth = depth;
	return cut;
}

Cut Cut::Shatter(BodyId body, b2Vec2 impact, int count, std::uint32_t seed)
{
	Cut cut;
	cut.kind = Kind::Shatter;
	cut.body = body;
	cut.from = impact;
	cut.count = count;
	cut.seed = seed;
	return cut;
}

Status CheckCut(const Cut& cut, Span<b2Vec2> points, WorldId world)
{
	if (!engine::IsValid(world))
	{
		return Status::NullWorld;
	}
	if (cut.body && !engine::IsValid(*cut.body))
	{
		return Status::NullBody;
	}
	if (cut.body && engine::KeyOf(engine::GetWorld(*cut.body)) != engine::KeyOf(world))
	{
		return Status::ForeignBody;
	}
	return FirstFailure(
	    {CheckShape(cut, points), CheckSize(cut.kerf.value_or(0.0f)), CheckSize(cut.separation.value_or(0.0f))});
}

} // namespace b2cut
