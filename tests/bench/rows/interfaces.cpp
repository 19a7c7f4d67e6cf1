#include "../inputs.h"
#include "../library.h"
#include "../report.h"
#include "rows.h"

#include <b2cut/blade.h>
#include <b2cut/queue.h>

namespace b2cut::test
{
namespace
{

class Previewing : public Library
{
public:
	using Library::Library;

	void Apply(std::size_t index) override
	{
		const Preview preview = m_cutter.PreviewSlice(m_job.cuts[index].points[0], m_job.cuts[index].points[1]);
		Require(!preview.bodies.empty(), "A preview met nothing");
	}
};

/// One frame for each point of a path.
class Swiping : public Library
{
public:
	using Library::Library;

	void Apply(std::size_t index) override
	{
		const std::vector<b2Vec2>& path = m_job.cuts[index].points;
		Require(m_blade.Press(path[0]));
		for (std::size_t i = 1; i < path.size(); ++i)
		{
			Require(m_blade.MoveTo(path[i]).status);
		}
		Require(m_blade.Release().status);
	}

private:
	Blade m_blade{m_cutter};
};

class Queueing : public Library
{
public:
	using Library::Library;

	void Apply(std::size_t index) override
	{
		const AimedCut& cut = m_job.cuts[index];
		Require(m_queue.Slice(m_bodies[cut.target], cut.points[0], cut.points[1]));
		Require(m_queue.Run().status);
	}

private:
	Queue m_queue{m_cutter};
};

template <typename Interface>
void RaceSlice(Row& row, const std::string& work, const Job& job)
{
	Interface contender(job);
	Library library(job);
	row.Race(work, {contender.Enter("b2cut"), library.Enter("Slice")});
	if constexpr (!std::is_same_v<Interface, Previewing>)
	{
		Require(contender.GetWorld().BodyCount() > job.targets.size(), "Nothing was cut");
	}
}

template <typename Interface>
void AddSizes(RowList& rows, const std::string& name, const std::string& work, CutKind kind)
{
	rows.emplace_back(name + "/small", [=](Row& row) {
		RaceSlice<Interface>(row, work + ", small bodies", MakeJob(row.random, kind, SmallShapes(row.random), 2));
	});
	rows.emplace_back(name + "/large", [=](Row& row) {
		RaceSlice<Interface>(row, work + ", large outlines", MakeJob(row.random, kind, LargeShapes(row.random), 1));
	});
}

/// Each stroke passes just under a body.
template <typename Interface>
void Miss(Row& row, const std::string& work, int points)
{
	Job job{LayOut(row.random, SmallShapes(row.random), 2), {}};
	for (const Target& target : job.targets)
	{
		const double reach = target.bounds.radius + 0.05;
		AimedCut& cut = job.cuts.emplace_back();
		for (int i = 0; i < points; ++i)
		{
			cut.points.push_back(target.bounds.center + reach * Point(2.0 * i / (points - 1) - 1.0, -1.0));
		}
	}

	Interface contender(job);
	contender.Play();
	const Scores scores = row.Race(work, {contender.Enter("b2cut")});
	Require(contender.GetWorld().BodyCount() == job.targets.size(), "A stroke that should miss cut a body");
	row.report.AtMost(0.0, "allocations once warm", scores.at("b2cut").allocations);
}

} // namespace

RowList InterfaceRows()
{
	RowList rows;
	AddSizes<Previewing>(rows, "preview", "Preview of a straight cut", CutKind::Slice);
	AddSizes<Swiping>(rows, "blade", "Swipe of 30 frames", CutKind::Path);
	AddSizes<Queueing>(rows, "queue", "Queued straight cut", CutKind::Slice);
	rows.emplace_back("miss/slice", [](Row& row) { Miss<Library>(row, "A stroke that hits nothing", 2); });
	rows.emplace_back("miss/blade", [](Row& row) { Miss<Swiping>(row, "Swipe of 30 frames in empty space", 30); });
	return rows;
}

} // namespace b2cut::test
