#include "plan/support.h"

namespace b2cut
{
namespace
{

/// The largest of the pieces that keep the type, or `none`.
std::size_t FindMainPiece(const Division& division)
{
	const std::vector<Grouping::Piece>& pieces = division.grouping.Pieces();
	std::size_t heir = none;
	for (std::size_t i = 0; i < pieces.size(); ++i)
	{
		if (division.keepsType[i] && (heir == none || pieces[i].area.mass > pieces[heir].area.mass))
		{
			heir = i;
		}
	}
	return heir;
}

std::vector<bool> FindAnchored(Division& division, const PlanOptions& options)
{
	std::vector<bool> isAnchored(division.grouping.Pieces().size());
	for (const Vec anchor : options.anchors)
	{
		const Vec p = division.body->pose.ToLocal(anchor);
		if (const std::size_t piece = division.grouping.FindNearest(p, division.work.tolerances.slop).piece;
		    piece != none)
		{
			isAnchored[piece] = true;
		}
	}
	return isAnchored;
}

/// A piece, or all the islands together.
struct Candidate
{
	Moments area;
	Box worldBox;
	bool holdsAnchor = false;
};

bool HoldsAnchor(const Division& division, Convex corners, const PlanOptions& options)
{
	const double slop = division.work.tolerances.slop;
	return std::any_of(options.anchors.begin(), options.anchors.end(), [&](Vec anchor) {
		return DistanceSquared(corners, division.body->pose.ToLocal(anchor)) <= slop * slop;
	});
}

/// One for each piece, and a last one for the islands.
std::vector<Candidate> ListCandidates(const Division& division, const PlanOptions& options)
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
			candidate.worldBox.Add(division.body->pose.ToWorld(p));
		}
	}
	return candidates;
}

/// Division::keepsType comes in saying which pieces hold an anchor, and goes out with the answers.
Status AskWhichStay(Division& division, const PlanOptions& options, std::size_t largest)
{
	const std::vector<Candidate> candidates = ListCandidates(division, options);
	const auto ask = [&](const Candidate& candidate, bool isLargest) {
		const Vec centroid = division.body->pose.ToWorld(division.work.origin + candidate.area.Center());
		return options.staysStatic(
		    {candidate.area.mass, centroid, candidate.worldBox, isLargest, candidate.holdsAnchor});
	};
	for (std::size_t piece = 0; piece + 1 < candidates.size(); ++piece)
	{
		const std::optional<bool> stays = ask(candidates[piece], piece == largest);
		if (!stays)
		{
			return Status::WorldChanged;
		}
		division.keepsType[piece] = *stays;
	}

	// With no piece to stay with, the islands would go with a loose one: a nick in a platform would bring down the
	// level.
	const Candidate& islands = candidates.back();
	const bool asksAboutIslands = FindMainPiece(division) == none && islands.area.mass > 0.0;
	const std::optional<bool> stays =
	    asksAboutIslands ? ask(islands, islands.area.mass > candidates[largest].area.mass) : false;
	if (stays.value_or(false))
	{
		division.grouping.PlaceIslands(division.keepsType.size());
		division.keepsType.push_back(true);
	}
	return stays ? Status::Ok : Status::WorldChanged;
}

Status DecideWhichStay(Division& division, const PlanOptions& options)
{
	const std::size_t largest = FindMainPiece(division);
	division.keepsType = FindAnchored(division, options);
	if (options.staysStatic && largest != none)
	{
		return AskWhichStay(division, options, largest);
	}
	if (largest != none && FindMainPiece(division) == none)
	{
		division.keepsType[largest] = true;
	}
	return Status::Ok;
}

/// A game's own edges and chains on a static or kinematic body are its level, which must not fall or vanish with a
/// piece.
bool IsLevel(const Division& division, const Source& source)
{
	return !division.body->IsDynamic() && source.role == Role::Attachment && !source.hasArea;
}

Vec CenterOf(const Division& division, const Source& attachment)
{
	const Span<Vec> corners = attachment.corners.Of(division.work.set.points);
	if (attachment.hasArea && Area(corners) > 0.0)
	{
		return Centroid(corners);
	}
	return BoxAround(corners).Center();
}

/// Calls `visit(point, piece)` for each attachment and joint, where the piece can be written to.
template <typename Visit>
void ForEachDependant(Division& division, Visit visit)
{
	for (std::size_t i = 0; i < division.attachedTo.size(); ++i)
	{
		if (const Source& source = division.body->sources[i];
		    source.role == Role::Attachment && !IsLevel(division, source))
		{
			visit(CenterOf(division, source), division.attachedTo[i]);
		}
	}
	for (std::size_t i = 0; i < division.body->joints.size(); ++i)
	{
		if (const std::optional<Vec>& anchor = division.body->joints[i].anchor)
		{
			visit(*anchor, division.jointPieces[i]);
		}
	}
}

/// What lies in here has had all its neighbours read.
Box Interior(const Division& division)
{
	return division.body->window.Grown(-0.75 * division.work.tolerances.ReadMargin());
}

} // namespace

Status AssignPieces(Division& division, const PlanOptions& options)
{
	Grouping& grouping = division.grouping;
	if (grouping.Pieces().empty())
	{
		grouping.PlaceIslands(0);
	}
	division.keepsType.assign(grouping.Pieces().size(), true);
	if (const Status status = division.body->IsDynamic() ? Status::Ok : DecideWhichStay(division, options);
	    status != Status::Ok)
	{
		return status;
	}
	const std::size_t onlyPiece = grouping.Pieces().size() == 1 ? 0 : none;
	grouping.PlaceIslands(division.body->IsDynamic() || onlyPiece != none ? onlyPiece : FindMainPiece(division));
	division.mainPiece = FindMainPiece(division);
	const std::vector<Source>& sources = division.body->sources;
	if (division.mainPiece == none &&
	    std::any_of(sources.begin(), sources.end(), [&](const Source& source) { return IsLevel(division, source); }))
	{
		division.mainPiece = grouping.Pieces().size();
		grouping.AddEmptyPiece();
		division.keepsType.push_back(true);
	}

	B2CUT_ASSERT(division.keepsType.size() == grouping.Pieces().size());
	const std::size_t fallback = division.mainPiece != none || grouping.Pieces().empty() ? division.mainPiece : 0;
	division.attachedTo.assign(division.body->hasExtras ? division.body->sources.size() : 0, fallback);
	division.jointPieces.assign(division.body->joints.size(), fallback);
	if (grouping.Pieces().size() > 1)
	{
		ForEachDependant(division, [&grouping](Vec p, std::size_t& piece) {
			const std::size_t nearest = grouping.FindNearest(p).piece;
			piece = nearest != none ? nearest : piece;
		});
	}
	return Status::Ok;
}

bool MayJoinOutsideWindow(const Division& division)
{
	const Box interior = Interior(division);
	const std::vector<Grouping::Piece>& pieces = division.grouping.Pieces();
	const auto reachesSide = [&interior](const Grouping::Piece& piece) { return !interior.Contains(piece.box); };
	return !interior.Contains(division.work.lostBox) || std::count_if(pieces.begin(), pieces.end(), reachesSide) > 1;
}

bool IsConclusive(Division& division)
{
	bool conclusive = division.mainPiece != none && Interior(division).Contains(division.ChangedBox());
	ForEachDependant(division, [&](Vec p, std::size_t piece) {
		conclusive =
		    conclusive && (piece == division.mainPiece ||
		                   division.body->window.Contains(Around(p, division.grouping.FindNearest(p).distance)));
	});
	return conclusive;
}

} // namespace b2cut
