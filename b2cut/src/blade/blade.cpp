#include <b2cut/blade.h>

#include "blade/parts.h"
#include "engine/convert.h"
#include "engine/world.h"
#include "world/checks.h"
#include "world/pipeline.h"

namespace b2cut
{

/// A blade's state. Each frame it gathers one job from its parts, and runs that through the pipeline.
class Blade::Swipe final : public SplitListener
{
public:
	Swipe(std::shared_ptr<Pipeline> pipeline, const BladeDef& def)
	    : SplitListener(pipeline->World()),
	      m_pipeline(std::move(pipeline)),
	      m_def(def),
	      m_tolerances(engine::GetTolerances()),
	      m_lingering(m_pipeline->World(), m_tolerances)
	{
	}

	Status Press(b2Vec2 point);
	Result MoveTo(b2Vec2 point, float elapsed);
	Result Release();

	[[nodiscard]] bool IsPressed() const
	{
		return m_isPressed;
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
	[[nodiscard]] Status Admit() const;
	[[nodiscard]] bool IsLongEnough() const;

	/// Moves the tip and the clock on.
	Frame BeginFrame(Vec tip, double elapsed, bool releases);

	void TrackBodies(const Frame& frame);
	Result RunFrame(const Frame& frame);

	std::shared_ptr<Pipeline> m_pipeline;
	BladeDef m_def;
	Tolerances m_tolerances;

	bool m_isPressed = false;
	Vec m_position{0.0, 0.0};
	double m_time = 0.0;
	double m_length = 0.0;

	/// Round the swipe for as long as it is too short to cut.
	Box m_shortSwipe;

	Tracks m_tracks;
	Tip m_tip;
	RopeCutter m_ropes;
	LingeringPath m_lingering;
	Job m_job;
	std::vector<Skipped> m_tooSlow;
};

Status Blade::Swipe::Admit() const
{
	return FirstFailure(
	    {m_pipeline->Admit(), CheckSize(m_def.minSpeed), CheckSize(m_def.minLength), CheckSize(m_def.lingerTime)});
}

bool Blade::Swipe::IsLongEnough() const
{
	return m_length >= static_cast<double>(m_def.minLength);
}

Status Blade::Swipe::Press(b2Vec2 point)
{
	if (const Status status = FirstFailure({Admit(), CheckPoint(point)}); status != Status::Ok)
	{
		return status;
	}
	m_isPressed = true;
	m_position = ToVec(point);
	m_length = 0.0;
	m_shortSwipe = {};
	m_tracks.Clear();
	m_ropes.Clear();

	// Note where the near bodies and ropes are now, so that their motion until the first move counts.
	const Frame frame = BeginFrame(m_position, 0.0, false);
	m_lingering.Start(frame);
	TrackBodies(frame);
	m_ropes.Move(frame, m_job);
	return Status::Ok;
}

Result Blade::Swipe::MoveTo(b2Vec2 point, float elapsed)
{
	if (const Status status = FirstFailure({Admit(), CheckPoint(point), CheckSize(elapsed)}); status != Status::Ok)
	{
		return Refusal(status);
	}
	return RunFrame(BeginFrame(m_isPressed ? ToVec(point) : m_position, static_cast<double>(elapsed), false));
}

Result Blade::Swipe::Release()
{
	const Status status = Admit();
	return status == Status::Ok && m_isPressed ? RunFrame(BeginFrame(m_position, 0.0, true)) : Refusal(status);
}

Frame Blade::Swipe::BeginFrame(Vec tip, double elapsed, bool releases)
{
	const Segment move{std::exchange(m_position, tip), tip};
	m_shortSwipe.Add(IsLongEnough() ? Box{} : move.Bounds());
	m_length += Length(move.to - move.from);
	m_time += elapsed;

	const Options& options = m_pipeline->GetOptions();
	m_job.Reset(options.kerf, options.separation);
	return {m_pipeline->World(), options,  m_def,         m_tolerances, move, elapsed, m_time,
	        m_isPressed,         releases, IsLongEnough()};
}

void Blade::Swipe::TrackBodies(const Frame& frame)
{
	// A body must be seen a frame before it meets the blade, for its own motion to count.
	Box box = BoxAround(m_lingering.Points());
	box.Add(frame.move.Bounds());
	box.Add(m_shortSwipe);
	m_tracks.Update(frame, box.Grown(m_tolerances.MaxTranslation()));
	m_shortSwipe = frame.mayCut ? Box{} : m_shortSwipe;
}

Result Blade::Swipe::RunFrame(const Frame& frame)
{
	m_lingering.Extend(frame);
	if (!m_isPressed && m_lingering.Points().empty())
	{
		m_tracks.Clear();
		return {};
	}

	TrackBodies(frame);
	m_tooSlow.clear();
	if (m_isPressed)
	{
		for (Track& track : m_tracks)
		{
			m_tip.Move(frame, track, m_job, m_tooSlow);
		}
		m_ropes.Move(frame, m_job);
	}
	m_isPressed = m_isPressed && !frame.releases;
	const Status status = m_lingering.FindTargets(frame, m_tracks, m_job);
	Result result = status == Status::Ok ? m_pipeline->Run(m_job) : Refusal(status);
	for (Track& track : m_tracks)
	{
		track.isTarget = false;
	}

	DropGrazes(result);
	if (result.status == Status::Ok)
	{
		result.skipped.insert(result.skipped.end(), m_tooSlow.begin(), m_tooSlow.end());
	}
	return result;
}

Blade::Blade(Cutter& cutter, const BladeDef& def) : m_swipe(std::make_unique<Swipe>(cutter.m_pipeline, def))
{
}

Blade::Blade(Blade&& other) noexcept = default;
Blade& Blade::operator=(Blade&& other) noexcept = default;
Blade::~Blade() = default;

Status Blade::Press(b2Vec2 point)
{
	return m_swipe->Press(point);
}

Result Blade::MoveTo(b2Vec2 point, float elapsed)
{
	return m_swipe->MoveTo(point, elapsed);
}

Result Blade::Release()
{
	return m_swipe->Release();
}

bool Blade::IsPressed() const
{
	return m_swipe->IsPressed();
}

} // namespace b2cut
