#include "../inputs.h"
#include "../library.h"
#include "rows.h"
#include "support/shapes.h"

namespace b2cut::test
{
namespace
{

Options Armored()
{
	Options options = Reusing();
	options.materialOf = [](FixtureId /*fixture*/) { return Material{2.0f}; };
	return options;
}

/// Each beam against a crater of its size at the point that it hits.
void RaceBeams(Row& row, const std::string& work, const Job& beams)
{
	Library burning(beams, Armored());
	Job craters{beams.targets, {}};
	burning.Reset();
	for (std::size_t i = 0; i < beams.cuts.size(); ++i)
	{
		const Result result = burning.Run(i);
		Require(!result.splits.empty(), "A beam missed");
		craters.cuts.push_back({CutKind::Crater, {result.beamEnd}, beams.cuts[i].radius, beams.cuts[i].target});
	}
	Library carving(craters, Armored());
	Library plain(craters, Reusing());
	const Scores scores = row.Race(work, {burning.Enter("beam"), carving.Enter("crater"), plain.Enter("no materials")});
	row.AtMost(1.0, scores, "beam", "crater");
	row.Note(scores, "crater", "no materials");
}

void BurnShip(Row& row)
{
	Job job = MakeJob(row.random, CutKind::Beam, {OctagonTiles(20, 10)}, 4);
	const std::vector<AimedCut> frame = job.cuts;
	for (int i = 1; i < 25; ++i)
	{
		job.cuts.insert(job.cuts.end(), frame.begin(), frame.end());
	}
	RaceBeams(row, "A frame of a beam in a ship of 200 fixtures", job);
}

} // namespace

RowList MaterialRows()
{
	const auto burn = [](Row& row, const std::string& work, const std::vector<Shape>& shapes) {
		RaceBeams(row, work, MakeJob(row.random, CutKind::Beam, shapes, 2));
	};
	return {
	    {"beam/ship", BurnShip},
	    {"beam/small", [burn](Row& row) { burn(row, "Beam, small bodies", SmallShapes(row.random)); }},
	    {"beam/large", [burn](Row& row) { burn(row, "Beam, large outlines", LargeShapes(row.random)); }},
	};
}

} // namespace b2cut::test
