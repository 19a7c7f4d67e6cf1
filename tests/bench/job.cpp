#include "job.h"

#include "support/shapes.h"

namespace b2cut::test
{
namespace
{

constexpr int pathPoints = 30;

/// Half the side of the square that a body and the cuts aimed at it stay in.
double Clearance(double radius)
{
	return 1.3 * radius + 0.5;
}

/// About the body's origin.
Circle LocalBounds(const Shape& shape)
{
	const Bounds box = BoundsOf(shape);
	return {0.5 * (box.lower + box.upper), 0.5 * Distance(box.lower, box.upper)};
}

Point PointInMaterial(Random& random, const Target& target)
{
	const Points& polygon = random.Pick(target.shape.polygons);
	const Point centroid = Centroid(polygon);
	const Point corner = random.Pick(polygon);
	const Point local = centroid + random.Real(0.0, 0.6) * (corner - centroid);
	return target.spec.position + Rotate(local, target.spec.angle);
}

/// The ends of a line through a point, just outside the bounds.
Points Chord(const Circle& bounds, Point through, Point direction)
{
	const double radius = bounds.radius + 0.1;
	const Point middle = through + Dot(bounds.center - through, direction) * direction;
	const Point arm = middle - bounds.center;
	const double half = std::sqrt(radius * radius - Dot(arm, arm));
	return {middle - half * direction, middle + half * direction};
}

/// A hand's swipe between two points: a few waves, and a tremor.
Points Wave(Random& random, Point from, Point to)
{
	const Point along = to - from;
	const double halfWaves = random.Int(2, 5);
	Points path;
	for (int i = 0; i < pathPoints; ++i)
	{
		const double t = i / (pathPoints - 1.0);
		const double sway = 0.04 * std::sin(halfWaves * pi * t) + std::sin(pi * t) * random.Real(-0.004, 0.004);
		path.push_back(from + t * along + sway * Point(-along.y, along.x));
	}
	return path;
}

} // namespace

std::vector<Target> LayOut(Random& random, const std::vector<Shape>& shapes, std::size_t copies)
{
	double area = 0.0;
	for (const Shape& shape : shapes)
	{
		area += static_cast<double>(copies) * std::pow(2.0 * Clearance(LocalBounds(shape).radius), 2.0);
	}
	const double edge = 0.5 * std::sqrt(area);

	std::vector<Target> targets;
	Point corner(-edge, -edge);
	double nextRow = corner.y;
	for (std::size_t i = 0; i < copies * shapes.size(); ++i)
	{
		Target target{shapes[i % shapes.size()], {}, {}};
		const Circle local = LocalBounds(target.shape);
		const double clearance = Clearance(local.radius);
		target.bounds = {corner + Point(clearance, clearance), local.radius};
		target.spec.angle = random.Real(-pi, pi);
		target.spec.position = target.bounds.center - Rotate(local.center, target.spec.angle);
		targets.push_back(std::move(target));

		nextRow = std::max(nextRow, corner.y + 2.0 * clearance);
		corner.x += 2.0 * clearance;
		if (corner.x > edge)
		{
			corner = {-edge, nextRow};
		}
	}
	return targets;
}

AimedCut Aim(Random& random, CutKind kind, const std::vector<Target>& targets, std::size_t index)
{
	const Circle& bounds = targets[index].bounds;
	const Point aim = PointInMaterial(random, targets[index]);
	const Points chord = Chord(bounds, aim, random.Direction());
	AimedCut cut{kind, {aim}, 0.0f, static_cast<std::uint32_t>(index)};
	switch (kind)
	{
	case CutKind::Slice:
		cut.points = ToEngine(chord);
		break;
	case CutKind::Path:
		cut.points = ToEngine(Wave(random, chord[0], chord[1]));
		break;
	case CutKind::Crater:
		cut.radius = Units(0.15 * bounds.radius);
		break;
	case CutKind::Notch:
		cut.points = ToEngine(Star(random, 12, 0.2 * bounds.radius, aim));
		break;
	case CutKind::Drill:
		cut.points.push_back(aim + 0.1 * (chord[1] - chord[0]));
		cut.radius = Units(0.1 * bounds.radius);
		break;
	case CutKind::Beam:
		cut.points = ToEngine(chord);
		cut.radius = Units(0.08);
		break;
	case CutKind::Shatter:
		break;
	}
	return cut;
}

Job MakeJob(Random& random, CutKind kind, const std::vector<Shape>& shapes, std::size_t copies, std::size_t stride)
{
	Job job{LayOut(random, shapes, copies), {}};
	for (std::size_t i = 0; i < job.targets.size(); i += stride)
	{
		job.cuts.push_back(Aim(random, kind, job.targets, i));
	}
	return job;
}

b2AABB BoundsOf(const AimedCut& cut)
{
	b2AABB box{cut.points[0], cut.points[0]};
	for (const b2Vec2 point : cut.points)
	{
		box.lowerBound = b2Min(box.lowerBound, b2Vec2{point.x - cut.radius, point.y - cut.radius});
		box.upperBound = b2Max(box.upperBound, b2Vec2{point.x + cut.radius, point.y + cut.radius});
	}
	return box;
}

} // namespace b2cut::test
