#include "world/rope_finder.h"

#include "engine/bodies.h"
#include "engine/fixtures.h"
#include "engine/world.h"

namespace b2cut
{

double MovingArea(BodyId body)
{
	const double area = engine::GetType(body) == BodyType::Dynamic ? engine::MeasureMaterial(body).mass : 0.0;
	if (area > 0.0)
	{
		return area;
	}
	return infinity;
}

void RopeFinder::Find(WorldId world, const Box& box, const Options& options, std::vector<engine::Rope>& ropes)
{
	if (!options.canCutJoint && !options.canCutHinge)
	{
		return;
	}
	const double longest = engine::GetTolerances().LongestHinge();
	m_found.clear();
	engine::ListRopes(world, box.Grown(options.canCutHinge ? longest : 0.0), m_found);
	for (engine::Rope rope : m_found)
	{
		if (rope.isHinge && options.canCutHinge)
		{
			const auto [a, b] = engine::GetBodies(rope.joint);
			const double reach = std::min(longest, 2.0 * std::sqrt(std::min(MovingArea(a), MovingArea(b))));
			rope.line = {FindGrip(a, rope.line.from, reach), FindGrip(b, rope.line.to, reach)};
		}
		if (rope.isHinge ? options.canCutHinge : options.canCutJoint)
		{
			ropes.push_back(rope);
		}
	}
}

Vec RopeFinder::FindGrip(BodyId body, Vec anchor, double reach)
{
	const Pose pose = engine::GetPose(body);
	const Vec pin = pose.ToLocal(anchor);
	m_fixtures.clear();
	engine::QueryBody(body, Around(anchor, reach), m_fixtures);

	// A stroke nearer than this to the surface would part only dust.
	const double depth = engine::GetTolerances().Slit();
	Vec grip = pin;
	for (const FixtureId fixture : m_fixtures)
	{
		m_corners.clear();
		if (!IsMaterial(engine::ReadFixture(fixture, m_corners).role))
		{
			continue;
		}
		const Vec nearest = NearestPoint(m_corners, pin);
		if (const Vec inward = InnerPoint(m_corners) - nearest; Length(nearest - pin) < reach)
		{
			reach = Length(nearest - pin);
			grip = nearest + (depth / std::max(Length(inward), depth)) * inward;
		}
	}
	return pose.ToWorld(grip);
}

} // namespace b2cut
