#include "plan/assignment.h"

#include "plan/joints.h"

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

/// Takes out the pieces that are too small to make.
void DropDebris(Division& division, const PlanOptions& options)
{
	if (options.minPieceArea == 0.0 || division.work.isJoined)
	{
		return;
	}
	std::vector<std::size_t> numbers;
	std::size_t count = 0;
	for (const Grouping::Piece& piece : division.grouping.Pieces())
	{
		const bool isDebris = piece.area.mass < options.minPieceArea && division.Interior().Contains(piece.box);
		if (isDebris)
		{
			division.debris.push_back(piece.area);
		}
		else
		{
			division.keepsType[count] = division.keepsType[numbers.size()];
		}
		numbers.push_back(isDebris ? none : count++);
	}
	division.keepsType.resize(count);
	division.grouping.Renumber(numbers, division.work, false);
}

/// Makes one piece of those that stay together, and sets Division::keepsType.
void FollowFates(Division& division, const PlanOptions& options)
{
	std::vector<bool>& keepsType = division.keepsType;
	keepsType.assign(division.fates.size(), true);
	if (division.fates.size() != 1 || division.fates[0] == Fate::Falls)
	{
		std::vector<std::size_t> numbers;
		std::size_t together = none;
		keepsType.clear();
		for (const Fate fate : division.fates)
		{
			together = fate == Fate::Stays ? std::min(together, keepsType.size()) : together;
			const bool vanishes = fate == Fate::Falls && options.removesLooseGround;
			numbers.push_back(vanishes ? none : fate == Fate::Stays ? together : keepsType.size());
			if (numbers.back() == keepsType.size())
			{
				keepsType.push_back(fate != Fate::Falls);
			}
		}
		division.grouping.Renumber(numbers, division.work, true);
	}
	DropDebris(division, options);
	if (division.grouping.HasLooseIslands() && FindMainPiece(division) == none &&
	    (division.islandsStay || keepsType.empty()))
	{
		division.grouping.PlaceIslands(keepsType.size());
		keepsType.push_back(division.islandsStay || options.removesLooseGround);
	}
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

/// Calls `visit(center, piece)` for each attachment that goes with the nearest piece, which can be written to.
template <typename Visit>
void ForEachAttachment(Division& division, Visit visit)
{
	for (std::size_t i = 0; i < division.attachedTo.size(); ++i)
	{
		if (const Source& source = division.body->sources[i];
		    source.role == Role::Attachment && !IsLevel(division, source))
		{
			visit(CenterOf(division, source), division.attachedTo[i]);
		}
	}
}

} // namespace

void AssignPieces(Division& division, const PlanOptions& options)
{
	Grouping& grouping = division.grouping;
	division.debris.clear();
	if (division.body->IsDynamic())
	{
		division.keepsType.assign(grouping.Pieces().size(), true);
		DropDebris(division, options);
		grouping.PlaceIslands(grouping.Pieces().size() <= 1 ? 0 : none);
		division.keepsType.assign(grouping.Pieces().size(), true);
	}
	else
	{
		FollowFates(division, options);
		grouping.PlaceIslands(FindMainPiece(division));
	}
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
	if (grouping.Pieces().size() > 1)
	{
		ForEachAttachment(division, [&grouping](Vec p, std::size_t& piece) {
			const std::size_t nearest = grouping.FindNearest(p).piece;
			piece = nearest != none ? nearest : piece;
		});
	}
	AssignJoints(division, fallback);
}

bool MayJoinOutsideWindow(const Division& division, const PlanOptions& options)
{
	const Box interior = division.Interior();
	const std::vector<Grouping::Piece>& pieces = division.grouping.Pieces();
	const auto reachesSide = [&interior](const Grouping::Piece& piece) { return !interior.Contains(piece.box); };
	return !interior.Contains(division.work.lostBox) ||
	       (!options.keepsLooseGround && std::count_if(pieces.begin(), pieces.end(), reachesSide) > 1);
}

bool IsConclusive(Division& division, const PlanOptions& options)
{
	bool conclusive =
	    division.mainPiece != none && division.Interior().Contains(division.ChangedBox()) &&
	    ((options.anchors.empty() && !options.materialOf) || options.keepsLooseGround || !division.needsSlit);
	const auto check = [&](Vec p, std::size_t piece) {
		conclusive =
		    conclusive && (piece == division.mainPiece ||
		                   division.body->window.Contains(Around(p, division.grouping.FindNearest(p).distance)));
	};
	ForEachAttachment(division, check);
	for (std::size_t i = 0; i < division.jointPieces.size(); ++i)
	{
		if (const std::optional<Vec>& anchor = division.body->joints[i].anchor)
		{
			check(*anchor, division.jointPieces[i]);
		}
	}
	return conclusive;
}

} // namespace b2cut
