#include <b2cut/saved_body.h>

#include "engine/fixtures.h"
#include "engine/values.h"
#include "outline/outline_polygons.h"
#include "world/checks.h"

namespace b2cut
{
namespace
{

using Kind = SavedFixture::Kind;

/// A mass may be this many times maxCoordinate. Forces on a greater one overflow.
constexpr float heaviest = 1.0e16f;

/// Whether corners are convex and counter-clockwise to within rounding, with an area that the engine can measure.
bool IsSoundRing(Convex corners, const Tolerances& tolerances)
{
	if (corners.size() < 3 || corners.size() > tolerances.maxCorners || Area(corners) <= Tolerances::floatEpsilon)
	{
		return false;
	}
	const double rounding = 4.0 * tolerances.Rounding(BoxAround(corners).Magnitude());
	for (std::size_t i = 0; i < corners.size(); ++i)
	{
		const Vec edge = corners[InRing(i + 1, corners.size())] - corners[i];
		const auto isInside = [&](Vec p) {
			return Cross(edge, p - corners[i]) >= -rounding * (Length(edge) + Length(p - corners[i]));
		};
		if (LengthSquared(edge) == 0.0 || !std::all_of(corners.begin(), corners.end(), isInside))
		{
			return false;
		}
	}
	return true;
}

bool IsSoundPolygon(Convex corners, Vec centroid, Span<b2Vec2> normals, const Tolerances& tolerances)
{
	if (normals.size() != corners.size() || !IsSoundRing(corners, tolerances))
	{
		return false;
	}
	const double error = tolerances.slop + 1.0e-3 * BoxAround(corners).Magnitude();
	bool isSound = Contains(corners, centroid, error);
	for (std::size_t i = 0; i < corners.size(); ++i)
	{
		const Vec edge = corners[InRing(i + 1, corners.size())] - corners[i];
		const Vec normal = ToVec(normals[i]);
		isSound = isSound && std::abs(Length(normal) - 1.0) < 1.0e-3 && Cross(normal, edge) > 0.0 &&
		          std::abs(Dot(normal, edge)) < 0.1 * error + 1.0e-3 * Length(edge);
	}
	return isSound;
}

bool IsSoundShape(const SavedFixture& saved, Span<Vec> points, const Tolerances& tolerances)
{
	const auto isLine = [points](std::size_t ghosts) {
		return points.size() >= 2 + 2 * ghosts &&
		       std::adjacent_find(points.begin() + ghosts, points.end() - ghosts) == points.end() - ghosts;
	};
	switch (saved.kind)
	{
	case Kind::Polygon:
		return !points.empty() &&
		       IsSoundPolygon({points.begin(), points.size() - 1}, points.back(), saved.normals, tolerances);
	case Kind::TerrainFill:
		return IsSoundRing(points, tolerances);
	case Kind::Circle:
		return points.size() == 1;
	case Kind::Capsule:
	case Kind::Edge:
		return points.size() == 2 && isLine(0);
	case Kind::OneSidedEdge:
	case Kind::TerrainEdge:
		return points.size() == 4 && isLine(1);
	case Kind::Chain:
		return isLine(1);
	}
	return false;
}

Status Check(const SavedBody& saved)
{
	Status status =
	    FirstFailure({engine::CheckDef(saved.def), CheckPoint(saved.center), CheckNumber(saved.mass / heaviest),
	                  CheckNumber(saved.inertia / heaviest / maxCoordinate),
	                  std::min(saved.mass, saved.inertia) < 0.0f ? Status::NegativeSize : Status::Ok});
	const Tolerances tolerances = engine::GetTolerances();
	std::vector<Vec> points;
	for (auto fixture = saved.fixtures.begin(); fixture != saved.fixtures.end() && status == Status::Ok; ++fixture)
	{
		engine::FixtureSettings unused;
		points.clear();
		AppendPoints(fixture->points, points);
		const Box box = BoxAround(points).Grown(static_cast<double>(fixture->radius));
		status = FirstFailure({CheckPoints(fixture->points, maxOutlineCorners), CheckSize(fixture->radius),
		                       engine::MakeSettings(fixture->def, unused)});
		if (status == Status::Ok && !(IsSoundShape(*fixture, points, tolerances) && engine::CanRestore(*fixture)))
		{
			status = Status::BadData;
		}
		if (status == Status::Ok && engine::GetPose(saved.def).ToWorld(box).Magnitude() > engine::GetWorldLimit())
		{
			status = Status::OverLimit;
		}
	}
	return status;
}

void Save(FixtureId fixture, SavedFixture& saved)
{
	saved.def = engine::ReadSettings(fixture).def;
	const Role role = engine::GetRole(fixture);
	if (role == Role::Surface)
	{
		const SurfaceEdge edge = engine::ReadSurface(fixture);
		saved.kind = Kind::TerrainEdge;
		saved.points = {ToEngine(edge.before), ToEngine(edge.from), ToEngine(edge.to), ToEngine(edge.after)};
	}
	else if (role == Role::Fill)
	{
		std::vector<Vec> corners;
		engine::ReadFixture(fixture, corners);
		saved.kind = Kind::TerrainFill;
		saved.points = ToCorners(corners);
	}
	else
	{
		engine::SaveShape(fixture, saved);
	}
}

void Restore(BodyId body, const SavedFixture& saved)
{
	engine::FixtureSettings settings;
	engine::MakeSettings(saved.def, settings);
	std::vector<Vec> points;
	AppendPoints(saved.points, points);
	if (saved.kind == Kind::TerrainEdge)
	{
		engine::AddSurface(body, settings, {points[0], points[1], points[2], points[3], 0});
	}
	else if (saved.kind == Kind::TerrainFill)
	{
		engine::AddPolygon(body, settings, Role::Fill, points);
	}
	else
	{
		engine::RestoreShape(body, settings, saved);
	}
}

} // namespace

Status SaveBody(BodyId body, SavedBody& saved)
{
	if (const Status status = CheckEditable(body); status != Status::Ok)
	{
		return status;
	}
	SavedBody copy;
	engine::SaveState(body, copy);
	if (const Status status = engine::CheckDef(copy.def); status != Status::Ok)
	{
		return status;
	}
	const Mass mass = engine::GetMass(body);
	copy.mass = static_cast<float>(mass.mass);
	copy.center = ToEngine(mass.center);
	copy.inertia = static_cast<float>(std::max(mass.inertia, 0.0));

	// Both engines list the newest first.
	std::vector<FixtureId> fixtures;
	engine::ListFixtures(body, fixtures);
	copy.fixtures.resize(fixtures.size());
	for (std::size_t i = 0; i < fixtures.size(); ++i)
	{
		Save(fixtures[fixtures.size() - 1 - i], copy.fixtures[i]);
	}
	saved = std::move(copy);
	return Status::Ok;
}

NewBody RestoreBody(WorldId world, const SavedBody& saved)
{
	if (const Status status = FirstFailure({CheckEditable(world), Check(saved)}); status != Status::Ok)
	{
		return {status};
	}
	const BodyId body = engine::BeginRestoring(world, saved);
	for (const SavedFixture& fixture : saved.fixtures)
	{
		Restore(body, fixture);
	}
	engine::FinishRestoring(body, saved);
	return {Status::Ok, body};
}

} // namespace b2cut
