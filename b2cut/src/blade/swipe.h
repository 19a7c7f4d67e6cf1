#pragma once

#include "blade/tracks.h"
#include "world/pipeline.h"

#include <b2cut/blade.h>

#include <memory>
#include <vector>

namespace b2cut
{

/// A blade's state, and its work in each frame.
class Blade::Swipe final : public Follower
{
public:
	Swipe(std::shared_ptr<Pipeline> pipeline, const BladeDef& def);
	Swipe(const Swipe&) = delete;
	Swipe& operator=(const Swipe&) = delete;
	~Swipe() override;

	Status Press(b2Vec2 point);
	Result MoveTo(b2Vec2 point, float elapsed);
	Result Release();

	[[nodiscard]] bool IsPressed() const
	{
		return m_isPressed;
	}

	void Follow(const Split& split, std::uint64_t fingerprint) override;

private:
	/// One call's worth of the swipe.
	struct Frame
	{
		/// In world coordinates.
		Segment move;

		double elapsed;
		bool releases;
	};

	/// A point of the lingering path, and how fast the tip came to it.
	struct Mark
	{
		double time;
		double speed;
	};

	[[nodiscard]] Status Admit() const;
	Result Advance(const Frame& frame);
	[[nodiscard]] bool IsLongEnough() const;

	// The tip: swipe.cpp.
	void Survey(const Frame& frame, Registry& registry);
	void MoveTip(const Frame& frame, const Registry::Entry& entry, Track& track);
	void CutOnLeaving(const Frame& frame, Hit hitNow, Track& track);
	void CarryOn(Track& track);
	void PlanPath(const Track& track, bool reportsSkip);

	// Ropes: swipe_ropes.cpp.
	void CutRopes(const Frame& frame);

	// The lingering path: swipe_linger.cpp.
	void LayWake(const Frame& frame);
	void CutWithWake(const Frame& frame, Registry& registry);
	[[nodiscard]] bool IsRipe(const Frame& frame, Track& track) const;

	std::shared_ptr<Pipeline> m_pipeline;
	BladeDef m_def;
	Tolerances m_tolerances;

	bool m_isPressed = false;
	Vec m_tip{0.0, 0.0};
	double m_time = 0.0;
	double m_length = 0.0;

	/// Round the swipe for as long as it is too short to cut.
	Box m_shortSwipe;

	Tracks m_tracks;
	std::vector<FixtureId> m_fixtures;
	std::vector<Skipped> m_skipped;

	std::vector<engine::Rope> m_ropes;
	std::vector<engine::Rope> m_lastRopes;
	KeyMap m_lastOfJoint;

	/// The wake is the path that lingers behind the tip. Oldest first, with one mark for each point.
	std::vector<Vec> m_wake;
	std::vector<Mark> m_marks;
};

} // namespace b2cut
