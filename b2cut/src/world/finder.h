#pragma once

#include "engine/joints.h"
#include "stress/collapser.h"
#include "tools/carver.h"
#include "tools/shatterer.h"
#include "tools/slicer.h"
#include "world/beam.h"
#include "world/registry.h"
#include "world/rope_finder.h"

#include <b2cut/cut.h>
#include <b2cut/options.h>

#include "engine/fixtures.h"
#include "tools/joiners.h"
#include <vector>

namespace b2cut
{

/// A body that a tool has touched.
struct Target
{
	BodyId body{};

	/// Where the body is in the tool's frame.
	Pose pose;

	Hit hit = Hit::Nothing;

	/// In Job::points: the stroke to slice it with, if the job has no tool.
	Range stroke{};

	/// Whether the result tells why, if it is not cut.
	bool reportsSkip = true;

	/// The answer of Options::canCut, if it has been asked already.
	std::optional<bool> isAllowed{};
};

struct RopeHit
{
	JointId joint{};
	Vec point{0.0, 0.0};
	bool isHinge = false;
};

/// What one run of the pipeline is to cut. Nothing in it has been past the game's filters yet.
struct Job
{
	/// Null for a blade, whose stroke is different for each body.
	Tool* tool = nullptr;

	double kerf = 0.0;
	double separation = 0.0;
	std::vector<Target> targets;
	std::vector<Vec> points;

	/// A joint may come more than once.
	std::vector<RopeHit> ropes;

	Vec beamEnd{0.0, 0.0};

	/// Of what a fill adds to its one target.
	std::optional<engine::FixtureSettings> added;

	/// The first target takes in the others, and as smooth ground.
	bool merges = false;
	bool smooths = false;

	void Reset(float newKerf, float newSeparation)
	{
		tool = nullptr;
		kerf = static_cast<double>(newKerf);
		separation = static_cast<double>(newSeparation);
		targets.clear();
		points.clear();
		ropes.clear();
		beamEnd = {0.0, 0.0};
		added.reset();
		merges = false;
	}

	/// Keeps a copy of a stroke, for a target.
	Range AddStroke(Span<Vec> stroke)
	{
		points.insert(points.end(), stroke.begin(), stroke.end());
		return {points.size() - stroke.size(), points.size()};
	}
};

/// Turns a cut into a job: sets up its tool, and finds the bodies and ropes that the tool touches.
class Finder
{
public:
	/// The snapshot is where each body will be read to.
	Finder(WorldId world, const Tolerances& tolerances, const BodySnapshot& snapshot);

	/// The cut must have passed CheckCut. The job's tool is valid until the next call.
	Status Find(const Cut& cut, Span<b2Vec2> points, const Options& options, Job& job);

private:
	Status FindAlongStroke(const Cut& cut, const Options& options, Job& job);
	Status FindAlongBeam(const Cut& cut, const Options& options, Job& job);

	void FindCracks(const Cut& cut, const Options& options, Job& job);
	void FindLoads(BodyId body, const Options& options, Job& job);
	Status FindRoom(const Cut& cut, Span<b2Vec2> points, const Options& options, Job& job);
	void FindMembers(const Cut& cut, const Options& options, Job& job);

	WorldId m_world;
	Tolerances m_tolerances;
	Slicer m_slicer;
	OutlineSet m_outline;
	Carver m_carver;
	Shatterer m_shatterer;
	Filler m_filler;
	Welder m_welder;
	Separator m_separator;
	Collapser m_collapser;
	Registry m_registry;
	Beam m_beam;
	RopeFinder m_ropeFinder;
	std::vector<engine::Rope> m_ropes;
};

} // namespace b2cut
