#include "breaker/damage.h"

#include "engine/convert.h"
#include "engine/world.h"
#include "tools/patterns.h"
#include <b2cut/limits.h>

namespace b2cut
{
namespace
{

/// A body breaks whole if this share of it would.
constexpr double wholeShare = 0.7;

/// A pattern's count is for this much over the breaking speed, as a multiple of it. Other blows scale it within limits.
constexpr double fullExcess = 2.0;
constexpr double leastScale = 0.15;
constexpr double mostScale = 2.0;

/// In chips: a body whose size squared is under this takes less from a blow, and a remnant under it breaks too.
constexpr double smallBody = 10.0;
constexpr double smallRemnant = 4.0;

/// In chips. Under a pile, debris gets stuck in the seams of a small concave body, which then never sleeps. So a body
/// whose size squared is under this loses a convex chip, of at most this share, or else breaks whole.
constexpr double compactBody = 75.0;
constexpr double largestChip = 0.25;

/// Small shards crowd Box2D's broad phase and keep a pile awake. None is under this share of its body, kept within
/// these many chips.
constexpr double leastShare = 0.08;
constexpr Interval leastShardInChips{0.5, 2.0};

/// Whether a body touches or is joined to any dynamic body but one.
bool LeansOnDynamic(BodyId body, BodyId except)
{
	std::vector<BodyId> partners;
	engine::ListPartners(body, partners);
	return std::any_of(partners.begin(), partners.end(), [except](BodyId other) {
		return engine::KeyOf(other) != engine::KeyOf(except) && engine::GetType(other) == BodyType::Dynamic;
	});
}

} // namespace

DamageModel::Damage DamageModel::Assess(const engine::Impact& impact, std::size_t side, Material& material,
                                        double density, double chipArea)
{
	const engine::Impact::Side& target = impact.sides.at(side);
	const auto breakingSpeed = static_cast<double>(material.breakingSpeed);
	const double excess = impact.speed / breakingSpeed - 1.0;
	double area = ReducedMass(impact) / density * excess;
	const Mass mass = engine::GetMass(target.stamp.body);
	const double chips = mass.inertia > 0.0 ? 6.0 * mass.inertia / mass.mass / chipArea : infinity;
	const double bulk = std::min(chips / smallBody, 1.0);
	const double severity = area / chipArea * bulk * bulk;
	if (!(severity >= 1.0))
	{
		return {severity, 0.0};
	}

	// However heavy a striker is, its hole is no wider than its size and speed allow.
	Pattern& pattern = material.pattern;
	const double widest =
	    std::min(static_cast<double>(pattern.radius), std::sqrt(impact.sides.at(1 - side).area) * (1.0 + excess));
	const double radius = FindRadius(target.stamp.body, target.point, area, widest);
	const double whole = target.mass / density;
	const bool isCompact = chips < compactBody && pattern.radius == std::numeric_limits<float>::infinity();
	const bool isWhole =
	    area >= std::min((isCompact ? largestChip : wholeShare) * whole, whole - smallRemnant * chipArea);
	const double impulse = std::min((isWhole ? whole : area) * density * breakingSpeed,
	                                ReducedMass(impact) * (impact.speed - breakingSpeed));
	if (isCompact && !isWhole)
	{
		AimChip(target.stamp.body, target.point, std::max(area, chipArea), pattern);
		return {severity, impulse};
	}
	area = isWhole ? whole : area;
	pattern.radius = static_cast<float>(isWhole ? infinity : radius);
	const double leastShard = std::clamp(leastShare * (whole < infinity ? whole : area),
	                                     leastShardInChips.lower * chipArea, leastShardInChips.upper * chipArea);
	pattern.leastShard = std::max(pattern.leastShard, static_cast<float>(leastShard));
	const double count = pattern.count * std::clamp(excess / fullExcess, leastScale, mostScale);
	pattern.count = static_cast<int>(std::clamp(std::min(count, area / (1.5 * leastShard)), 2.0, double{maxShards}));
	return {severity, impulse};
}

void DamageModel::AimChip(BodyId body, Vec point, double area, Pattern& pattern)
{
	m_reader.ReadFixtures(body, everywhere);
	const BodySnapshot& snapshot = m_reader.Snapshot();
	const double size = Length(snapshot.bounds.Size());
	ClippedPolygon part;
	Box box;
	const auto measure = [&](Vec inward, double depth) {
		double sum = 0.0;
		box = {};
		for (const Cell& cell : snapshot.material.cells)
		{
			part.Assign(snapshot.material.Corners(cell));
			part.Clip(inward, Dot(inward, point) + depth);
			sum += Area(part.Corners());
			box.Add(BoxAround(part.Corners()));
		}
		return sum;
	};

	// Of the cracks at each bearing that take the area, the one with the smallest chip.
	std::vector<Vec> bearings;
	AppendCircle({0.0, 0.0}, 1.0, bearings);
	double least = infinity;
	for (const Vec bearing : bearings)
	{
		Interval depths{0.0, size};
		for (int i = measure(bearing, 0.0) < area ? 10 : 0; i > 0; --i)
		{
			const double depth = 0.5 * (depths.lower + depths.upper);
			(measure(bearing, depth) < area ? depths.lower : depths.upper) = depth;
		}
		if (measure(bearing, depths.upper); box.HalfPerimeter() < least)
		{
			least = box.HalfPerimeter();
			const Vec crack = point + (depths.upper / LengthSquared(bearing)) * bearing;
			pattern.sites = {ToEngine(crack - size * bearing), ToEngine(crack + size * bearing)};
		}
	}
	pattern.kind = Pattern::Kind::Sites;
	pattern.count = 2;
}

double DamageModel::FindRadius(BodyId body, Vec point, double& area, double widest)
{
	// In a thick body the area grows with the square of the radius, and in a thin one with the radius.
	constexpr int tries = 4;
	const double wanted = area;
	double radius = std::min(std::sqrt(2.0 * wanted / pi), widest);
	for (int i = 1;; ++i)
	{
		m_reader.ReadFixtures(body, Around(point, radius));
		const CellSet& material = m_reader.Snapshot().material;
		area = ClipToDisc(material, point, radius, m_near);
		if (m_reader.Snapshot().IsWhole() && Length(m_reader.Snapshot().bounds.Size()) <= radius)
		{
			return infinity;
		}
		if (i == tries || radius == widest || area > 0.85 * wanted)
		{
			return radius;
		}
		const double root = std::sqrt(std::min(wanted / area, 8.0));
		radius = std::min(radius * root * std::sqrt(root), widest);
	}
}

void GiveBack(const engine::Impact& impact, std::array<bool, 2> exist, double impulse)
{
	// What each side took, and what it could give to the other. Through a side that only the ground holds, that is any
	// amount.
	std::array<double, 2> taken{0.0, 0.0};
	double common = infinity;
	for (std::size_t i = 0; i < 2; ++i)
	{
		const engine::Impact::Side& side = impact.sides.at(i);
		if (exist.at(i) && side.mass < infinity)
		{
			const Vec change = engine::GetMotion(side.stamp.body).velocity - side.motion.velocity;
			taken.at(i) = side.mass * Dot(change, i == 0 ? -impact.normal : impact.normal);
			common = LeansOnDynamic(side.stamp.body, impact.sides.at(1 - i).stamp.body) ? std::min(common, taken.at(i))
			                                                                            : common;
		}
	}

	// Among other bodies, a side's change of velocity has other causes too, so only equal and opposite shares go back.
	const bool isCrowded =
	    common < infinity && exist[0] && exist[1] && impact.sides[0].mass < infinity && impact.sides[1].mass < infinity;
	common = std::min(common, isCrowded ? std::min(taken[0], taken[1]) : std::max(taken[0], taken[1]));
	for (std::size_t i = 0; i < 2; ++i)
	{
		if (const double back = std::min(common, taken.at(i)) - impulse; back > 0.0)
		{
			const engine::Impact::Side& side = impact.sides.at(i);
			const Motion now = engine::GetMotion(side.stamp.body);
			const double share = back / taken.at(i);
			const Vec kick = (i == 0 ? back : -back) / side.mass * impact.normal;
			engine::SetMotion(side.stamp.body,
			                  {isCrowded ? now.velocity + kick : Lerp(now.velocity, side.motion.velocity, share),
			                   now.spin + share * (side.motion.spin - now.spin)});
		}
	}
}

} // namespace b2cut
