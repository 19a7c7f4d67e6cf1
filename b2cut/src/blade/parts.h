#pragma once

#include "blade/tracks.h"
#include "cells/probe.h"
#include "world/finder.h"
#include "world/reader.h"

#include <b2cut/blade.h>

#include <vector>

/// The ways in which a blade or a sword cuts. Each only reads the world, and adds what it finds to the frame's job.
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

	/// Of a sword's hilt.
	Segment hiltMove{};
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

	/// The first point in the open, going straight on from `start` in the body's frame.
	Vec FindExit(BodyId body, Vec start, Vec direction, const Frame& frame);

private:
	Reader m_reader;
	Probe m_probe;
};

/// Takes the grazes out of a result's skipped bodies: a blade grazes its own pieces all the time.
void DropGrazes(Result& result);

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

/// Finds where a sword's edge meets each body, and slices on from there.
class Edge
{
public:
	Edge(WorldId world, const Tolerances& tolerances) : m_registry(world, tolerances)
	{
	}

	/// Moves the edge in the track's frame, and returns whether it comes within `reach` of the body. If so and the body
	/// is not spared, that is added to the job if the edge is fast enough.
	bool Move(const Frame& frame, double reach, Track& track, Job& job);

private:
	/// Where one point of the edge runs into the body, in its frame.
	struct Strike
	{
		/// How far into the frame that is, from 0 to 1.
		double time;

		Vec point;
		Vec direction;

		/// How far that point of the edge goes in the frame.
		double travel;
	};

	[[nodiscard]] const Strike& ChooseStrike(Probe& probe, const Frame& frame);
	void AddTarget(const Frame& frame, Strike strike, Track& track, Job& job);

	std::vector<Strike> m_strikes;
	BodyProbe m_probe;
	Path m_path;
	Registry m_registry;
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
