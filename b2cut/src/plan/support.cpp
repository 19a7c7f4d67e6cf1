#include "plan/support.h"

#include "engine/convert.h"
#include "plan/stays_static.h"

namespace b2cut
{
namespace
{

/// The largest of the pieces that keep the type, or `none`.
std::size_t FindHeir(const Division& division)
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

std::vector<bool> FindAnchored(Division& division, const Options& options)
{
	std::vector<bool> isAnchored(division.grouping.Pieces().size());
	for (const b2Vec2 anchor : options.anchors)
	{
		const Vec p = division.pose.ToLocal(ToVec(anchor));
		if (const std::size_t piece = division.grouping.FindNearest(p, division.work.tolerances.slop).piece;
		    piece != none)
		{
			isAnchored[piece] = true;
		}
	}
	return isAnchored;
}

Status DecideWhichStay(Division& division, const Options& options)
{
	const std::size_t largest = FindHeir(division);
	division.keepsType = FindAnchored(division, options);
	if (options.staysStatic && largest != none)
	{
		return AskWhichStay(division, options, largest);
	}
	if (largest != none && FindHeir(division) == none)
	{
		division.keepsType[largest] = true;
	}
	return Status::Ok;
}

/// A game's own edges and chains on a static or kinematic body are its level, which must not fall or vanish with a
/// piece.
bool IsLevel(const Division& division, const Source& source)
{
	return !division.IsDynamic() && source.info.role == engine::Role::Attachment && !source.info.hasArea;
}

Vec CenterOf(const Division& division, const Source& attachment)
{
	const Span<Vec> corners = attachment.corners.Of(division.work.set.points);
	if (attachment.info.hasArea && Area(corners) > 0.0)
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
		if (const Source& source = division.reader.Sources()[i];
		    source.info.role == engine::Role::Attachment && !IsLevel(division, source))
		{
			visit(CenterOf(division, source), division.attachedTo[i]);
		}
	}
	for (std::size_t i = 0; i < division.jointEnds.size(); ++i)
	{
		if (const std::optional<Vec>& anchor = division.jointEnds[i].anchor)
		{
			visit(*anchor, division.jointPieces[i]);
		}
	}
}

/// What lies in here has had all its neighbours read.
Box Interior(const Division& division)
{
	return division.reader.Window().Grown(-0.75 * division.work.tolerances.ReadMargin());
}

} // namespace

Status DecideFates(Division& division, const Options& options)
{
	Grouping& grouping = division.grouping;
	if (grouping.Pieces().empty())
	{
		grouping.PlaceIslands(0);
	}
	division.keepsType.assign(grouping.Pieces().size(), true);
	if (const Status status = division.IsDynamic() ? Status::Ok : DecideWhichStay(division, options);
	    status != Status::Ok)
	{
		return status;
	}
	const std::size_t onlyPiece = grouping.Pieces().size() == 1 ? 0 : none;
	grouping.PlaceIslands(division.IsDynamic() || onlyPiece != none ? onlyPiece : FindHeir(division));
	division.heir = FindHeir(division);
	const std::vector<Source>& sources = division.reader.Sources();
	if (division.heir == none &&
	    std::any_of(sources.begin(), sources.end(), [&](const Source& source) { return IsLevel(division, source); }))
	{
		division.heir = grouping.Pieces().size();
		grouping.AddEmptyPiece();
		division.keepsType.push_back(true);
	}

	const std::size_t fallback = division.heir != none || grouping.Pieces().empty() ? division.heir : 0;
	division.attachedTo.assign(division.reader.HasExtras() ? division.reader.Sources().size() : 0, fallback);
	division.jointPieces.assign(division.jointEnds.size(), fallback);
	if (grouping.Pieces().size() > 1)
	{
		ForEachDependant(division, [&grouping](Vec p, std::size_t& piece) {
			const std::size_t nearest = grouping.FindNearest(p).piece;
			piece = nearest != none ? nearest : piece;
		});
	}
	return Status::Ok;
}

bool HasSeveralFronts(const Division& division)
{
	const Box interior = Interior(division);
	const std::vector<Grouping::Piece>& pieces = division.grouping.Pieces();
	const auto isFront = [&interior](const Grouping::Piece& piece) { return !interior.Contains(piece.box); };
	return !interior.Contains(division.work.lostBox) || std::count_if(pieces.begin(), pieces.end(), isFront) > 1;
}

bool IsConclusive(Division& division)
{
	bool conclusive = division.heir != none && Interior(division).Contains(ChangedBox(division));
	ForEachDependant(division, [&](Vec p, std::size_t piece) {
		conclusive =
		    conclusive && (piece == division.heir ||
		                   division.reader.Window().Contains(Around(p, division.grouping.FindNearest(p).distance)));
	});
	return conclusive;
}

Box ChangedBox(const Division& division)
{
	Box box = division.work.lostBox;
	for (const Segment& edge : division.work.cutEdges)
	{
		box.Add(edge.Bounds());
	}
	for (std::size_t i = 0; i < division.keepsType.size(); ++i)
	{
		box.Add(i != division.heir ? division.grouping.Pieces()[i].box : Box{});
	}
	return box;
}

} // namespace b2cut
