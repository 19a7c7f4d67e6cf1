#include "floor.h"

#include "library.h"

namespace b2cut::test
{
namespace
{

std::vector<FixtureId> FixtureIds(BodyId body)
{
	std::vector<FixtureId> ids;
	for (const FixtureState& fixture : Fixtures(body))
	{
		ids.push_back(fixture.id);
	}
	return ids;
}

void Search(WorldId world, const AimedCut& cut)
{
	if (cut.kind == CutKind::Slice || cut.kind == CutKind::Path)
	{
		Cast(world, cut.points.front(), cut.points.back());
		Cast(world, cut.points.back(), cut.points.front());
	}
	else if (cut.kind != CutKind::Shatter)
	{
		Query(world, BoundsOf(cut));
	}
}

} // namespace

Floor::Floor(const Job& job) : Arena(job), m_outcomes(job.cuts.size())
{
	Library library(job);
	library.Reset();
	std::vector<bool> isCut(job.targets.size());
	for (std::size_t i = 0; i < job.cuts.size(); ++i)
	{
		for (const Split& split : library.Run(i).splits)
		{
			const Tag parent = TagIn(split.userData);
			Require(!isCut[parent], "The floor cannot replay two cuts of one body");
			isCut[parent] = true;
			m_outcomes[i].parents.push_back(parent);
			for (const Piece& piece : split.pieces)
			{
				m_outcomes[i].pieces.emplace_back(piece.body, FixtureIds(piece.body));
			}
		}
	}
	const auto bodiesCut = static_cast<std::size_t>(std::count(isCut.begin(), isCut.end(), true));
	Require(10 * bodiesCut >= 8 * job.cuts.size(), "Too many cuts changed nothing");
}

void Floor::Apply(std::size_t index)
{
	const WorldId world = m_world.Id();
	Search(world, m_job.cuts[index]);
	for (const Tag parent : m_outcomes[index].parents)
	{
		Destroy(m_bodies[parent]);
	}
	for (const Prebuilt& piece : m_outcomes[index].pieces)
	{
		piece.CreateBody(world);
	}
}

void Floor::Rest(std::size_t next)
{
	Arena::Rest(next);
	for (std::size_t i = next; i < std::min(next + callsPerLap, m_outcomes.size()); ++i)
	{
		for (const Prebuilt& piece : m_outcomes[i].pieces)
		{
			piece.Warm();
		}
	}
}

ReplacementFloor::ReplacementFloor(const Job& job, Options options) : Arena(job)
{
	// Fixtures are listed only for a game that listens.
	options.onSplit = [](const Split& /*split*/) {};
	Library library(job, options);
	library.Reset();
	std::vector<FixtureId> originals = FixtureIds(library.GetWorld().Bodies()[0]);
	for (std::size_t i = 0; i < job.cuts.size(); ++i)
	{
		const Result result = library.Run(i);
		Require(result.splits.size() == 1 && result.splits[0].reused && result.splits[0].pieces.size() == 1,
		        "A crater did not leave the same body in one piece");

		std::vector<std::size_t> removed;
		for (const OldFixture& old : result.splits[0].oldFixtures)
		{
			const auto found =
			    std::find_if(originals.begin(), originals.end(), [&](FixtureId id) { return Same(id, old.fixture); });
			Require(found != originals.end(), "Two craters replaced the same fixture");
			removed.push_back(static_cast<std::size_t>(found - originals.begin()));
			*found = {};
		}
		std::vector<FixtureId> added;
		for (const NewFixture& made : result.splits[0].newFixtures)
		{
			added.push_back(made.fixture);
		}
		m_replacements.push_back({removed, Prebuilt(result.splits[0].parent, added)});
	}
}

void ReplacementFloor::Reset()
{
	Arena::Reset();
	m_fixtures = FixtureIds(m_bodies[0]);
}

void ReplacementFloor::Apply(std::size_t index)
{
	for (const std::size_t fixture : m_replacements[index].removed)
	{
		Destroy(m_fixtures[fixture]);
	}
	m_replacements[index].added.AddTo(m_bodies[0]);
}

} // namespace b2cut::test
