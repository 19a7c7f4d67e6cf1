#include <b2cut/cut.h>

#include "engine/bodies.h"
#include "engine/fixtures.h"
#include "engine/world.h"
#include "world/checks.h"
#include "world/outlines.h"

namespace b2cut
{
namespace
{

Status CheckBody(BodyId body, WorldId world)
{
	if (!engine::IsValid(body))
	{
		return Status::NullBody;
	}
	return engine::KeyOf(engine::GetWorld(body)) == engine::KeyOf(world) ? Status::Ok : Status::ForeignBody;
}

Status CheckMaterial(const std::optional<FixtureDef>& def)
{
	engine::FixtureSettings unused;
	return def ? FirstFailure({engine::MakeSettings(*def, unused), CheckSize(def->density)}) : Status::BadData;
}

Status CheckPattern(const Pattern& pattern)
{
	const bool isKnown = pattern.kind >= Pattern::Kind::Voronoi && pattern.kind <= Pattern::Kind::Sites;
	return FirstFailure({isKnown ? Status::Ok : Status::UnknownKind, CheckCount(pattern.count, maxShards),
	                     CheckSize(pattern.radius > maxCoordinate ? maxCoordinate : pattern.radius),
	                     CheckPoint(pattern.grain), CheckPoints(pattern.sites, maxShards), CheckSize(pattern.blast),
	                     CheckSize(pattern.leastShard),
	                     CheckSize(pattern.speed > maxCoordinate ? maxCoordinate : pattern.speed)});
}

Status CheckOthers(Span<BodyId> others, WorldId world)
{
	Status status = others.size() < maxMergedBodies ? Status::Ok : Status::OverLimit;
	for (std::size_t i = 0; i < others.size() && status == Status::Ok; ++i)
	{
		status = CheckBody(others[i], world);
	}
	return status;
}

Status CheckShape(const Cut& cut, Span<b2Vec2> points, WorldId world)
{
	int room = maxCarveCorners;
	const Status named = cut.body ? Status::Ok : Status::NullBody;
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
		return FirstFailure({named, CheckPattern(cut.pattern), CheckPoint(cut.from)});
	case Cut::Kind::Fill:
		return FirstFailure({named, CheckOutline(points, cut.holes, room), CheckMaterial(cut.fixtureDef)});
	case Cut::Kind::Merge:
		return FirstFailure({named, CheckOthers(cut.others, world)});
	case Cut::Kind::Separate:
	case Cut::Kind::Collapse:
		return named;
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
	return Shatter(body, impact, Pattern{Pattern::Kind::Voronoi, count}, seed);
}

Cut Cut::Shatter(BodyId body, b2Vec2 impact, Pattern pattern, std::uint32_t seed)
{
	Cut cut;
	cut.kind = Kind::Shatter;
	cut.body = body;
	cut.from = impact;
	cut.pattern = std::move(pattern);
	cut.seed = seed;
	return cut;
}

Cut Cut::Fill(BodyId body, Outline outline, const FixtureDef& def)
{
	Cut cut = CarveOutline(std::move(outline));
	cut.kind = Kind::Fill;
	cut.body = body;
	cut.fixtureDef = def;
	return cut;
}

Cut Cut::Merge(const std::vector<BodyId>& bodies)
{
	Cut cut = Separate(bodies.empty() ? BodyId{} : bodies[0]);
	cut.kind = Kind::Merge;
	cut.others.assign(bodies.begin() + (bodies.empty() ? 0 : 1), bodies.end());
	return cut;
}

Cut Cut::Separate(BodyId body)
{
	Cut cut;
	cut.kind = Kind::Separate;
	cut.body = body;
	return cut;
}

Cut Cut::Collapse(BodyId body)
{
	Cut cut = Separate(body);
	cut.kind = Kind::Collapse;
	return cut;
}

Status CheckCut(const Cut& cut, Span<b2Vec2> points, WorldId world)
{
	if (!engine::IsValid(world))
	{
		return Status::NullWorld;
	}
	return FirstFailure({cut.body ? CheckBody(*cut.body, world) : Status::Ok, CheckShape(cut, points, world),
	                     CheckSize(cut.kerf.value_or(0.0f)), CheckSize(cut.separation.value_or(0.0f))});
}

} // namespace b2cut
