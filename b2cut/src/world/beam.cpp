#include "world/beam.h"

#include "engine/convert.h"
#include "engine/fixtures.h"
#include "world/callbacks.h"

#include "engine/world.h"
#include <array>
#include <tuple>

namespace b2cut
{
namespace
{

/// An advance is rounded up to the thinnest that can be carved, if it is this share of that.
constexpr double leastAdvance = 0.1;

constexpr auto isSofter = [](const auto& a, const auto& b) { return a.hardness < b.hardness; };

} // namespace

Beam::Beam(WorldId world, const Tolerances& tolerances) : m_world(world), m_tolerances(tolerances)
{
}

Status Beam::Trace(const Cut& cut, const Options& options, Registry& registry)
{
	const std::array<Vec, 2> ends{ToVec(cut.from), ToVec(cut.to)};
	m_end = ends[1];
	m_hasHit = false;
	m_hardest = 1.0f;
	m_answerOfBody.Clear();
	if (!m_path.AssignStroke({ends.data(), ends.size()}, m_tolerances, 0) || m_path.Legs().legs.empty())
	{
		return Status::Ok;
	}
	const Leg& line = m_path.Legs().legs[0];
	registry.FindAlong(m_path, cut.body, options.maskBits);
	ListLayers(line, registry, static_cast<std::size_t>(options.circleSides));

	const CutInProgress inProgress(m_world);
	m_length = 0.0;
	m_depth = m_fullDepth = static_cast<double>(cut.depth);
	m_entered.clear();
	for (auto layer = m_layers.begin(); layer != m_layers.end() && Advance(layer->span.lower); ++layer)
	{
		if (const Status status = Judge(*layer, options); status != Status::Ok)
		{
			return status;
		}
		if (layer->hardness > 0.0f)
		{
			m_hasHit = true;
			m_hardest = layer->hardness != indestructible ? std::max(m_hardest, layer->hardness) : m_hardest;
			m_entered.push_back(*layer);
			std::push_heap(m_entered.begin(), m_entered.end(), isSofter);
		}
	}
	m_end = Advance(line.arc.upper) ? ends[1] : line.PointAt(m_length);
	return Status::Ok;
}

bool Beam::MakeChannel(const Cut& cut, OutlineSet& channel) const
{
	const Vec from = ToVec(cut.from);
	if (!m_hasHit || cut.depth == 0.0f || m_end == from)
	{
		return false;
	}
	const double width = std::max(static_cast<double>(cut.width), m_tolerances.NarrowestBeam());
	const Vec side = 0.5 * width * Left(m_path.Legs().legs[0].direction);
	channel.Clear();
	channel.rings.points.assign({from - side, m_end - side, m_end + side, from + side});
	channel.rings.Close();
	channel.Close();
	return true;
}

Status Beam::AddShadows(const Cut& cut, const Options& options, const Registry& registry, OutlineSet& channel)
{
	const CutInProgress inProgress(m_world);
	const Leg& line = m_path.Legs().legs[0];
	const Segment middle{line.line.from, m_end};
	const double halfWidth = line.Height(channel.rings.points.back());
	const Box box = BoxAround(channel.rings[0]);
	m_seen.Clear();
	for (const Registry::Record& record : registry.Records())
	{
		m_fixtures.clear();
		engine::QueryBody(record.body, box, m_fixtures);
		for (const FixtureId fixture : m_fixtures)
		{
			m_shape.clear();
			if (!m_seen.Add(engine::KeyOf(fixture)) ||
			    !IsMaterial(engine::ReadFixture(fixture, m_shape, static_cast<std::size_t>(options.circleSides)).role))
			{
				continue;
			}
			std::for_each(m_shape.begin(), m_shape.end(), [&record](Vec& p) { p = record.pose.ToWorld(p); });
			Layer layer{{}, fixture, &record, 0};
			const bool isInChannel =
			    DistanceSquared(m_shape, middle) < halfWidth * halfWidth ||
			    DistanceSquared(m_shape, {channel.rings.points[1], channel.rings.points[2]}) == 0.0;
			if (const Status status = isInChannel ? Judge(layer, options) : Status::Ok; status != Status::Ok)
			{
				return status;
			}
			if (layer.hardness > m_hardest)
			{
				// The face of an indestructible fixture stays in the channel, so that its body is reported.
				const double bite = layer.hardness != indestructible ? static_cast<double>(cut.depth / layer.hardness)
				                                                     : m_tolerances.slop;
				std::for_each(m_shape.begin(), m_shape.end(), [&](Vec& p) { p += bite * line.direction; });
				SweepConvex(m_shape, line.line.to - line.line.from);
				channel.rings.Add(m_shape);
				++channel.outlines[0].last;
			}
		}
	}
	return Status::Ok;
}

std::optional<bool> Beam::AnswerFor(BodyId body) const
{
	const std::size_t answer = m_answerOfBody.Find(engine::KeyOf(body));
	return answer != none ? std::optional<bool>(answer != 0) : std::nullopt;
}

void Beam::ListLayers(const Leg& line, const Registry& registry, std::size_t circleSides)
{
	m_layers.clear();
	for (const Registry::Record& record : registry.Records())
	{
		for (const Registry::Crossing& crossing : record.crossings.Of(registry.Crossings()))
		{
			if (engine::IsSensor(crossing.fixture) || engine::GetRole(crossing.fixture) == Role::Surface)
			{
				continue;
			}
			if (const Interval span = Measure(line, record, crossing, circleSides).Within(line.arc);
			    span.Length() >= 0.0)
			{
				m_layers.push_back({span, crossing.fixture, &record, m_layers.size()});
			}
		}
	}
	std::sort(m_layers.begin(), m_layers.end(), [](const Layer& a, const Layer& b) {
		return std::tie(a.span.lower, a.order) < std::tie(b.span.lower, b.order);
	});
}

Interval Beam::Measure(const Leg& line, const Registry::Record& record, const Registry::Crossing& crossing,
                       std::size_t circleSides)
{
	m_shape.clear();
	if (!engine::ReadFixture(crossing.fixture, m_shape, circleSides).hasArea)
	{
		return {crossing.entry, crossing.exit};
	}

	// What lies just beside the line counts where the line runs along it, so that no seam lets the beam through.
	const Leg local = line.Bent({record.pose.ToLocal(line.line.from), record.pose.ToLocal(line.line.to)});
	m_clipped.Assign(m_shape);
	for (const Vec normal : {Left(local.direction), -Left(local.direction)})
	{
		m_clipped.Clip(normal, Dot(normal, local.line.from) + 0.5 * m_tolerances.slop);
	}
	Interval beside;
	for (const Vec p : m_clipped.Corners())
	{
		beside.Add(local.ArcAt(p));
	}
	const Interval chord = Clip(m_shape, local.line);
	if (chord.Length() < 0.0)
	{
		return beside;
	}
	const auto choose = [this](double exact, double near) {
		return std::abs(near - exact) > m_tolerances.ReadMargin() ? near : exact;
	};
	return {choose(chord.lower * line.arc.upper, beside.lower), choose(chord.upper * line.arc.upper, beside.upper)};
}

Status Beam::Judge(Layer& layer, const Options& options)
{
	const BodyId body = layer.record->body;
	if (!engine::IsValid(body) || !engine::IsValid(layer.fixture))
	{
		return Status::WorldChanged;
	}
	layer.hardness = indestructible;
	if (!AllowsType(options, body))
	{
		return Status::Ok;
	}

	const bool isMaterial = IsMaterial(engine::GetRole(layer.fixture));
	const bool isMasked = layer.record->hit == Hit::FilteredMaterial;
	if (!isMasked && options.canCut && !AnswerFor(body))
	{
		const std::optional<bool> answer = Ask(m_world, options.canCut, body);
		if (!answer)
		{
			return Status::WorldChanged;
		}
		m_answerOfBody.Set(engine::KeyOf(body), *answer ? 1 : 0);
	}
	if (isMasked || !AnswerFor(body).value_or(true))
	{
		layer.hardness = 0.0f;
		return Status::Ok;
	}

	Material material{indestructible};
	const Status status = isMaterial ? AskMaterial(m_world, options, layer.fixture, material) : Status::Ok;
	layer.hardness = material.hardness;
	return status;
}

bool Beam::Advance(double limit)
{
	// Where layers overlap, the hardest counts.
	while (!m_entered.empty())
	{
		const Layer& hardest = m_entered.front();
		if (hardest.span.upper >= m_length && (hardest.hardness == indestructible || m_depth == 0.0))
		{
			return false;
		}
		const double thickness = std::max(std::min(hardest.span.upper, limit) - m_length, 0.0);
		const double cost = thickness > 0.0 ? thickness * static_cast<double>(hardest.hardness) : 0.0;
		if (cost > 0.0 && cost >= m_depth)
		{
			// A carve would not take a thinner layer.
			const double least = 2.0 * m_tolerances.Bite(Length(m_path.Legs().legs[0].PointAt(m_length)));
			const double advance = thickness * m_depth / cost;
			const bool isRaised = m_depth == m_fullDepth && advance >= leastAdvance * least;
			m_length = std::min(m_length + std::max(advance, isRaised ? least : 0.0), hardest.span.upper);
			m_depth = 0.0;
			return false;
		}
		m_depth -= cost;
		if (hardest.span.upper > limit)
		{
			break;
		}
		m_length = std::max(m_length, hardest.span.upper);
		std::pop_heap(m_entered.begin(), m_entered.end(), isSofter);
		m_entered.pop_back();
	}
	m_length = limit;
	return true;
}

} // namespace b2cut
