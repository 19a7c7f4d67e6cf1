#include <b2cut/sword.h>

#include "blade/parts.h"
#include "engine/convert.h"
#include "engine/world.h"
#include "world/callbacks.h"
#include "world/checks.h"
#include "world/pipeline.h"

namespace b2cut
{
namespace
{

/// In seconds: a solid sword stalls on what it hits, so a shorter rest does not end its swing.
constexpr double shortestRest = 0.15;

/// In slops: both engines stop a solid sword up to this far from what it hits, and push that farther at once.
constexpr double standoff = 6.0;

} // namespace

/// A sword's state. Each frame it gathers one job, as a blade does.
class Sword::Swing final : public SplitListener
{
public:
	Swing(std::shared_ptr<Pipeline> pipeline, SwordDef def)
	    : SplitListener(pipeline->World()),
	      m_pipeline(std::move(pipeline)),
	      m_def(std::move(def)),
	      m_tolerances(engine::GetTolerances()),
	      m_edge(m_pipeline->World(), m_tolerances)
	{
		m_bladeDef.minSpeed = m_def.minSpeed;
	}

	Result MoveTo(b2Vec2 hilt, b2Vec2 tip, float elapsed);

	void Sheathe()
	{
		m_place.reset();
	}

	void BeforeSplit(const engine::BodyStamp& parent) override
	{
		m_tracks.Restamp(parent);
	}

	void OnSplit(const Split& split, const engine::BodyStamp& parent) override
	{
		m_tracks.HandOn(split, parent);
	}

private:
	Frame BeginFrame(const Segment& place, double elapsed);
	void FindTargets(const Frame& frame);
	Status DropIgnored();

	std::shared_ptr<Pipeline> m_pipeline;
	SwordDef m_def;
	BladeDef m_bladeDef;
	Tolerances m_tolerances;

	/// From hilt to tip, in world coordinates.
	std::optional<Segment> m_place;

	/// For how many seconds the tip has been too slow to cut.
	double m_rest = 0.0;

	Tracks m_tracks;
	Edge m_edge;
	Job m_job;
};

Result Sword::Swing::MoveTo(b2Vec2 hilt, b2Vec2 tip, float elapsed)
{
	Status status = FirstFailure({m_pipeline->Admit(), CheckSize(m_def.minSpeed), CheckSize(m_def.width),
	                              CheckPoint(hilt), CheckPoint(tip), CheckSize(elapsed)});
	if (status == Status::Ok)
	{
		FindTargets(BeginFrame({ToVec(hilt), ToVec(tip)}, static_cast<double>(elapsed)));
		status = DropIgnored();
	}
	Result result = status == Status::Ok ? m_pipeline->Run(m_job) : Refusal(status);

	// A body that could not be cut is reported once in a swing.
	DropGrazes(result);
	for (const Skipped& skipped : result.skipped)
	{
		if (Track* track = m_tracks.Find(skipped.body))
		{
			track->isSpared = true;
		}
	}
	for (Track& track : m_tracks)
	{
		track.isTarget = false;
	}
	return result;
}

Frame Sword::Swing::BeginFrame(const Segment& place, double elapsed)
{
	if (!m_place)
	{
		m_tracks.Clear();
	}
	const Segment last = std::exchange(m_place, place).value_or(place);
	const Options& options = m_pipeline->GetOptions();
	m_job.Reset(options.kerf, options.separation);
	return {m_pipeline->World(),
	        options,
	        m_bladeDef,
	        m_tolerances,
	        {last.to, place.to},
	        elapsed,
	        0.0,
	        false,
	        false,
	        true,
	        {last.from, place.from}};
}

void Sword::Swing::FindTargets(const Frame& frame)
{
	const Vec move = frame.move.to - frame.move.from;
	const auto isFast = [&](Vec way) { return Length(way) > static_cast<double>(m_def.minSpeed) * frame.elapsed; };
	m_rest = isFast(move) ? 0.0 : m_rest + frame.elapsed;

	const double slop = m_tolerances.slop;
	const double reach = m_def.width > 0.0f ? 0.5 * static_cast<double>(m_def.width) + standoff * slop : slop;
	Box box = frame.move.Bounds();
	box.Add(frame.hiltMove.Bounds());
	m_tracks.Update(frame, box.Grown(reach + m_tolerances.MaxTranslation()));
	for (Track& track : m_tracks)
	{
		const bool touches = m_edge.Move(frame, reach, track, m_job);
		const Vec past = move - frame.elapsed * track.drift;
		track.rest = isFast(past) ? 0.0 : track.rest + frame.elapsed;
		const bool isOver =
		    std::max(m_rest, track.rest) >= shortestRest || (isFast(past) && Dot(past, track.swing) < 0.0);
		track.isSpared = track.isSpared && (touches || !isOver);
	}
}

Status Sword::Swing::DropIgnored()
{
	const CutInProgress inProgress(m_pipeline->World());
	std::vector<Target>& targets = m_job.targets;
	std::size_t count = m_def.ignores ? 0 : targets.size();
	for (std::size_t i = count; i < targets.size(); ++i)
	{
		const std::optional<bool> ignores =
		    engine::IsValid(targets[i].body) ? Ask(m_pipeline->World(), m_def.ignores, targets[i].body) : std::nullopt;
		if (!ignores)
		{
			return Status::WorldChanged;
		}
		targets[count] = targets[i];
		count += *ignores ? 0U : 1U;
	}
	targets.resize(count);
	return Status::Ok;
}

Sword::Sword(Cutter& cutter, SwordDef def) : m_swing(std::make_unique<Swing>(cutter.m_pipeline, std::move(def)))
{
}

Sword::Sword(Sword&& other) noexcept = default;
Sword& Sword::operator=(Sword&& other) noexcept = default;
Sword::~Sword() = default;

Result Sword::MoveTo(b2Vec2 hilt, b2Vec2 tip, float elapsed)
{
	return m_swing->MoveTo(hilt, tip, elapsed);
}

void Sword::Sheathe()
{
	m_swing->Sheathe();
}

} // namespace b2cut
