#include <b2cut/outline.h>

#include "engine/bodies.h"
#include "engine/convert.h"
#include "engine/fixtures.h"
#include "engine/world.h"
#include "outline/outline_polygons.h"
#include "world/checks.h"
#include "world/reader.h"

namespace b2cut
{
namespace
{

/// The engine sums inertia about the origin in floats, subtracts the share of the centre, and asserts that some is
/// left.
Status CheckInertia(const Load& load)
{
	if (load.fixtures == 0)
	{
		return Status::Ok;
	}
	// Each fixture rounds the sums of mass, inertia and, twice over, the centre. Its own values are rounded too.
	const double error = Tolerances::floatEpsilon * (64.0 + 2.0 * static_cast<double>(load.fixtures));
	if (load.moments.Inertia() <= error * load.moments.second)
	{
		return Status::FarFromOrigin;
	}
	// The engine divides by both.
	const double least = static_cast<double>(std::numeric_limits<float>::min()) / Tolerances::floatEpsilon;
	const double most = 0.5 * static_cast<double>(std::numeric_limits<float>::max());
	const bool fits = std::min(load.moments.mass, load.moments.Inertia()) >= least && load.moments.second <= most;
	return fits ? Status::Ok : Status::OverLimit;
}

/// Adds polygons, unless a dynamic body could not bear them.
Status AddPolygons(BodyId body, const RingSet& polygons, const engine::FixtureSettings& settings)
{
	if (engine::GetType(body) == BodyType::Dynamic)
	{
		Load load = WeighBody(body);
		for (const Range polygon : polygons.rings)
		{
			load.Add(polygon.Of(polygons.points), static_cast<double>(settings.def.density));
		}
		if (const Status status = CheckInertia(load); status != Status::Ok)
		{
			return status;
		}
	}

	for (const Range polygon : polygons.rings)
	{
		engine::AddPolygon(body, settings, Role::Solid, polygon.Of(polygons.points));
	}
	engine::ResetMass(body);
	return Status::Ok;
}

Status Fill(BodyId body, Span<Outline> outlines, const FixtureDef& def)
{
	engine::FixtureSettings settings;
	RingSet polygons;
	Status status = FirstFailure({CheckEditable(body), engine::MakeSettings(def, settings), CheckSize(def.density)});
	RingSet parts;
	status = status == Status::Ok ? OutlinesToParts(outlines, parts) : status;
	status = status == Status::Ok ? PartsToPolygons(parts, engine::GetPose(body), {0.0, 0.0}, polygons) : status;
	return status != Status::Ok || polygons.rings.empty() ? status : AddPolygons(body, polygons, settings);
}

} // namespace

Status AddFixtures(BodyId body, const Outline& outline, const FixtureDef& def)
{
	return Fill(body, {&outline, 1}, def);
}

Status AddFixtures(BodyId body, const std::vector<Outline>& outlines, const FixtureDef& def)
{
	return Fill(body, outlines, def);
}

NewBody CreateBody(WorldId world, const b2BodyDef& bodyDef, const std::vector<Outline>& outlines, const FixtureDef& def)
{
	engine::FixtureSettings settings;
	RingSet parts;
	Status status = FirstFailure({CheckEditable(world), engine::CheckDef(bodyDef), engine::MakeSettings(def, settings),
	                              CheckSize(def.density), outlines.empty() ? Status::NoArea : Status::Ok});
	if (status = status == Status::Ok ? OutlinesToParts(outlines, parts) : status; status != Status::Ok)
	{
		return {status};
	}
	Moments area;
	for (const Range part : parts.rings)
	{
		area.Add(ComputeMoments(part.Of(parts.points)));
	}
	const Vec origin = area.mass > 0.0 ? RoundToFloats(area.Center()) : Vec{0.0, 0.0};
	Pose pose = engine::GetPose(bodyDef);
	pose.position = pose.ToWorld(origin);
	RingSet polygons;
	if (status = PartsToPolygons(parts, pose, origin, polygons); status != Status::Ok)
	{
		return {status};
	}
	const BodyId body = engine::CreateBody(world, bodyDef, pose.position);
	if (status = AddPolygons(body, polygons, settings); status != Status::Ok)
	{
		engine::Disable(body);
		engine::Destroy(body);
		return {status};
	}
	return {Status::Ok, body, ToEngine(origin)};
}

} // namespace b2cut
