#include "plan/stays_static.h"

#include "engine/convert.h"
#include "world/callbacks.h"

namespace b2cut
{
namespace
{

/// A piece, or all the islands together.
struct Candidate
{
	Moments area;
	Box worldBox;
	bool holdsAnchor = false;
};

bool HoldsAnchor(const Division& division, Convex corners, const Options& options)
{
	const double slop = division.work.tolerances.slop;
	return std::any_of(options.anchors.begin(), options.anchors.end(), [&](b2Vec2 anchor) {
		return DistanceSquared(corners, division.pose.ToLocal(ToVec(anchor))) <= slop * slop;
	});
}

/// One for each piece, and a last one for the islands.
std::vector<Candidate> ListCandidates(const Division& division, const Options& options)
{
	const CellSet& set = division.work.set;
	std::vector<Candidate> candidates(division.keepsType.size() + 1);
	for (std::size_t i = 0; i < set.cells.size(); ++i)
	{
		const bool isIsland = division.grouping.IsInIsland(i);
		const std::size_t piece = isIsland ? division.keepsType.size() : division.grouping.PieceOf(i);
		if (piece == none)
		{
			continue;
		}
		Candidate& candidate = candidates[piece];
		candidate.area.Add(division.work.measures[i].area);
		candidate.holdsAnchor =
		    candidate.holdsAnchor ||
		    (isIsland ? HoldsAnchor(division, set.Corners(set.cells[i]), options) : division.keepsType[piece]);
		for (const Vec p : set.Corners(set.cells[i]))
		{
			candidate.worldBox.Add(division.pose.ToWorld(p));
		}
	}
	return candidates;
}

std::optional<bool> AskAbout(const Division& division, const Options& options, const Candidate& candidate,
                             bool isLargest)
{
	PieceInfo info;
	info.parent = division.body;
	info.area = static_cast<float>(candidate.area.mass);
	info.centroid = ToEngine(division.pose.ToWorld(division.work.origin + candidate.area.Center()));
	info.bounds = {ToEngine(candidate.worldBox.lower), ToEngine(candidate.worldBox.upper)};
	info.isLargest = isLargest;
	info.holdsAnchor = candidate.holdsAnchor;
	const std::optional<bool> stays = Ask(engine::GetWorld(division.body), options.staysStatic, info);
	return engine::IsValid(division.body) ? stays : std::nullopt;
}

} // namespace

Status AskWhichStay(Division& division, const Options& options, std::size_t largest)
{
	const std::vector<Candidate> candidates = ListCandidates(division, options);
	bool anyStays = false;
	for (std::size_t piece = 0; piece + 1 < candidates.size(); ++piece)
	{
		const std::optional<bool> stays = AskAbout(division, options, candidates[piece], piece == largest);
		if (!stays)
		{
			return Status::WorldChanged;
		}
		division.keepsType[piece] = *stays;
		anyStays = anyStays || *stays;
	}

	// With no piece to stay with, the islands would go with a loose one: a nick in a platform would bring down the
	// level.
	if (const Candidate& islands = candidates.back(); !anyStays && islands.area.mass > 0.0)
	{
		const std::optional<bool> stays =
		    AskAbout(division, options, islands, islands.area.mass > candidates[largest].area.mass);
		if (!stays)
		{
			return Status::WorldChanged;
		}
		if (*stays)
		{
			division.grouping.PlaceIslands(division.keepsType.size());
			division.keepsType.push_back(true);
		}
	}
	const std::vector<Source>& sources = division.reader.Sources();
	const auto isValid = [](const Source& source) { return engine::IsValid(source.info.id); };
	return std::all_of(sources.begin(), sources.end(), isValid) ? Status::Ok : Status::WorldChanged;
}

} // namespace b2cut
