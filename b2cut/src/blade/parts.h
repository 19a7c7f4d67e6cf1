#pragma once

#include "blade/tracks.h"
#include "cells/probe.h"
#include "world/finder.h"
#include "world/reader.h"

#include <b2cut/blade.h>

#include <vector>

/// The three ways in which a blade cuts. Each only reads the world, and adds what it finds to the frame's job.
namespace b2cut
{

/// One call's worth of a swipe.
struct Frame
{
	WorldId world;
	const Options& options;
	const BladeDef& def;
	const Tolerances& tolerances;

	/// Of the tip, in world coordinates.
	Segment move;

	/// In seconds: the frame's length, and the blade's clock at its end.
	double elapsed;
	double time;

	bool isPressed;
	bool releases;

	/// The swipe has reached BladeDef::minLength.
	bool mayCut;
};

/// Looks at a body's material between cuts.
class BodyProbe
{
public:
	/// A probe round a box of the body's frame, valid until the next call.
	Probe& Near(BodyId body, const Box& box, const Frame& frame)
	{
		m_reader.ReadFixtures(body, box.Grown(2.0 * frame.tolerances.ReadMargin()),
		                      static_cast<std::size_t>(frame.options.circleSides));
		m_probe.Attach(m_reader.Snapshot().material, box, frame.tolerances);
		return m_probe;
	}

private:
	Reader m_reader;
	Probe m_probe;
};

/// Follows the tip through each body, and cuts along its path when it leaves.
class Tip
{
public:
	/// Bodies that it went through too slowly are appended to `skipped`.
	void Move(const Frame& frame, Track& track, Job& job, std::vector<Skipped>& skipped);

private:
	void CutOnLeaving(const Frame& frame, Track& track, Job& job, std::vector<Skipped>& skipped);

	/// Extends a path that ends inside a body straight on to the surface.
	void CarryOn(const Frame& frame, Track& track);

	BodyProbe m_probe;
};

/// Finds the ropes that the tip crosses, or that swing across it.
class RopeCutter
{
public:
	void Clear()
	{
		m_ropes.clear();
	}

	void Move(const Frame& frame, Job& job);

private:
	RopeFinder m_finder;
	std::vector<engine::Rope> m_ropes;
	std::vector<engine::Rope> m_lastRopes;
	KeyMap m_lastOfJoint;
};

/// The path behind the tip, which for BladeDef::lingerTime cuts the bodies that fly into it.
class LingeringPath
{
public:
	LingeringPath(WorldId world, const Tolerances& tolerances) : m_registry(world, tolerances)
	{
	}

	/// Forgets the path, and starts one at the tip if the blade lingers at all.
	void Start(const Frame& frame);

	/// Adds the tip's move, and forgets what has faded.
	void Extend(const Frame& frame);

	/// Oldest first.
	[[nodiscard]] Span<Vec> Points() const
	{
		return m_points;
	}

	/// Returns Status::OverLimit if the path is too tangled to cut with.
	Status FindTargets(const Frame& frame, Tracks& tracks, Job& job);

private:
	/// When the tip came to a point, and how fast.
	struct Mark
	{
		double time;
		double speed;
	};

	/// Whether now is the moment to cut a body that the path touches.
	bool IsDue(const Frame& frame, Track& track);

	std::vector<Vec> m_points;
	std::vector<Mark> m_marks;
	Path m_path;
	Registry m_registry;
	BodyProbe m_probe;
};

} // namespace b2cut
