#include <b2cut/trail.h>

#include "blade/curve.h"
#include "engine/convert.h"
#include "polygon/rings.h"
#include "world/checks.h"

namespace b2cut
{
namespace
{

constexpr std::size_t mostSamples = 1024;

/// A straight streak has about this many quads.
constexpr double leastSteps = 48.0;

Status CheckDef(const TrailDef& def)
{
	return FirstFailure({CheckSize(def.width), CheckSize(def.lifetime), CheckSize(def.maxLength)});
}

/// The share of the full width at u, from 0 at the tail to 1 at the tip.
double Profile(double u)
{
	constexpr double widest = 0.8;
	const double away = u < widest ? (widest - u) / widest : (u - widest) / (1.0 - widest);
	return std::max(1.0 - away * away, 0.0);
}

/// `spine` runs from the tip to the tail, and repeats no point at once.
void Widen(Span<Vec> spine, double width, std::vector<MeshVertex>& strip)
{
	const double length = PathLength(spine);
	// A short streak would otherwise be a blot.
	const double halfWidth = 0.5 * std::min(width, 0.5 * length);
	double travelled = 0.0;
	Vec before{0.0, 0.0};
	for (std::size_t i = spine.size(); i-- > 0;)
	{
		const Vec step = i > 0 ? spine[i - 1] - spine[i] : Vec{0.0, 0.0};
		const Vec after = Normalized(step);
		const double u = i > 0 ? std::min(travelled / length, 1.0) : 1.0;
		const Vec heading = Dot(before, after) > -0.99 ? Normalized(before + after) : before;
		const Vec offset = halfWidth * Profile(u) * Left(heading);
		strip.push_back({ToEngine(spine[i] + offset), ToEngine({u, 0.0})});
		strip.push_back({ToEngine(spine[i] - offset), ToEngine({u, 1.0})});
		travelled += Length(step);
		before = after;
	}
}

} // namespace

Trail::Trail(const TrailDef& def) : m_def(def)
{
}

Status Trail::Add(b2Vec2 point)
{
	if (const Status status = FirstFailure({CheckDef(m_def), CheckPoint(point)}); status != Status::Ok)
	{
		return status;
	}
	// Points that come closer than the eye could tell only move the tip.
	const std::size_t count = m_samples.size();
	const auto maxLength = static_cast<double>(m_def.maxLength);
	const double spacing = std::min(static_cast<double>(m_def.width) / 8.0, maxLength / 256.0);
	const auto repeatsTip = [this, point] { return ToVec(m_samples.back().point) == ToVec(point); };
	if (count >= 2 && !repeatsTip() && m_samples[count - 1].distance - m_samples[count - 2].distance < spacing)
	{
		m_samples.pop_back();
	}

	if (m_samples.empty())
	{
		m_samples.push_back({point, 0.0, m_now, m_now});
	}
	else if (repeatsTip())
	{
		m_samples.back().left = m_now;
	}
	else
	{
		const double step = Length(ToVec(point) - ToVec(m_samples.back().point));
		m_samples.push_back({point, m_samples.back().distance + step, m_now, m_now});
	}
	Forget();
	return Status::Ok;
}

Status Trail::Advance(float elapsed)
{
	const Status status = FirstFailure({CheckDef(m_def), CheckSize(elapsed)});
	if (status == Status::Ok)
	{
		m_now += static_cast<double>(elapsed);
		Forget();
	}
	return status;
}

void Trail::Clear()
{
	m_samples.clear();
	m_now = 0.0;
}

double Trail::ShownShare(std::size_t sample) const
{
	const Sample& from = m_samples[sample - 1];
	const Sample& to = m_samples[sample];
	const double oldest = m_now - static_cast<double>(m_def.lifetime);
	const double room = static_cast<double>(m_def.maxLength) - (m_samples.back().distance - to.distance);
	if (to.arrived <= oldest || room <= 0.0)
	{
		return 0.0;
	}
	return from.left >= oldest ? 1.0 : (to.arrived - oldest) / (to.arrived - from.left);
}

void Trail::Forget()
{
	if (m_samples.empty() || m_now - m_samples.back().left > static_cast<double>(m_def.lifetime))
	{
		Clear();
		return;
	}
	// One stretch that no longer shows stays, since it sets the direction in which the next one starts.
	std::size_t first = m_samples.size() > mostSamples ? m_samples.size() - mostSamples : 0;
	while (first + 2 < m_samples.size() && ShownShare(first + 2) == 0.0)
	{
		++first;
	}
	m_samples.erase(m_samples.begin(), m_samples.begin() + static_cast<std::ptrdiff_t>(first));
}

Status Trail::BuildStrip(std::vector<MeshVertex>& strip) const
{
	strip.clear();
	if (const Status status = CheckDef(m_def); status != Status::Ok || m_samples.size() < 2 || m_def.width == 0.0f)
	{
		return status;
	}
	const auto maxLength = static_cast<double>(m_def.maxLength);
	const auto pointOf = [this](std::size_t i) { return ToVec(m_samples[std::min(i, m_samples.size() - 1)].point); };
	double shown = 0.0;
	for (std::size_t i = 1; i < m_samples.size(); ++i)
	{
		shown += ShownShare(i) * Length(pointOf(i) - pointOf(i - 1));
	}

	Spine spine(pointOf(m_samples.size() - 1), maxLength);
	for (std::size_t i = m_samples.size() - 1; i > 0 && ShownShare(i) > 0.0; --i)
	{
		const Curve curve(pointOf(i + 1), pointOf(i), pointOf(i - 1), pointOf(i > 1 ? i - 2 : 0));
		spine.Follow(curve, ShownShare(i), std::min(shown, maxLength) / leastSteps);
	}
	if (spine.Points().size() >= 2)
	{
		Widen(spine.Points(), static_cast<double>(m_def.width), strip);
	}
	return Status::Ok;
}

} // namespace b2cut
