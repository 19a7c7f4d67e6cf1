#include "plan/support.h"

namespace b2cut
{
namespace
{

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
std::vector<Candidate> ListCandidates(Division& division, const PlanOptions& options,
                                      const std::vector<bool>& isAnchored)
{
	const CellSet& set = division.work.set;
	std::vector<Candidate> candidates(isAnchored.size() + 1);
	for (std::size_t i = 0; i < set.cells.size(); ++i)
	{
		const bool isIsland = division.grouping.IsInIsland(i);
		const std::size_t piece = isIsland ? isAnchored.size() : division.grouping.PieceOf(i);
		if (piece == none)
		{
			continue;
		}
		Candidate& candidate = candidates[piece];
		candidate.area.Add(division.work.measures[i].area);
		candidate.holdsAnchor =
		    candidate.holdsAnchor || division.work.materials.Of(set.cells[i].source).isAnchor ||
		    (isIsland ? HoldsAnchor(division, set.Corners(set.cells[i]), options) : isAnchored[piece]);
		for (const Vec p : set.Corners(set.cells[i]))
		{
			candidate.worldBox.Add(division.body->pose.ToWorld(p));
		}
	}
	return candidates;
}

Status AskWhichStay(Division& division, const PlanOptions& options)
{
	const std::vector<Candidate> candidates = ListCandidates(division, options, FindAnchored(division, options));
	if (const Status status = division.work.materials.GetStatus(); status != Status::Ok)
	{
		return status;
	}
	const auto ask = [&](const Candidate& candidate, bool isLargest) {
		const Vec centroid = division.body->pose.ToWorld(division.work.origin + candidate.area.Center());
		return options.staysStatic(
		    {candidate.area.mass, centroid, candidate.worldBox, isLargest, candidate.holdsAnchor});
	};
	const auto isSmaller = [](const Candidate& a, const Candidate& b) { return a.area.mass < b.area.mass; };
	const Candidate& largest = *std::max_element(candidates.begin(), candidates.end() - 1, isSmaller);
	bool staysAny = false;
	for (std::size_t piece = 0; piece < division.fates.size(); ++piece)
	{
		const std::optional<bool> stays = ask(candidates[piece], &candidates[piece] == &largest);
		if (!stays)
		{
			return Status::WorldChanged;
		}
		division.fates[piece] = *stays ? Fate::StaysApart : Fate::Falls;
		staysAny = staysAny || *stays;
	}

	// With no piece to stay with, the islands would go with a loose one: a nick in a platform would bring down the
	// level.
	const Candidate& islands = candidates.back();
	const std::optional<bool> stays =
	    !staysAny && islands.area.mass > 0.0 ? ask(islands, !isSmaller(islands, largest)) : false;
	division.islandsStay = stays.value_or(false);
	return stays ? Status::Ok : Status::WorldChanged;
}

/// For each piece, the group of the cell of `earlier` that is nearest to the middle of its largest cell.
std::vector<std::size_t> LocatePieces(const Division& division, const CellSet& earlier)
{
	const Workpiece& work = division.work;
	std::vector<std::size_t> found(division.grouping.Pieces().size(), none);
	for (std::size_t i = 0; i < work.set.cells.size(); ++i)
	{
		if (const std::size_t piece = division.grouping.PieceOf(i);
		    piece != none &&
		    (found[piece] == none || work.measures[i].area.mass > work.measures[found[piece]].area.mass))
		{
			found[piece] = i;
		}
	}

	BoxTree tree;
	tree.Build(earlier.cells.size(), [&](std::size_t i) { return earlier.cells[i].box; });
	for (std::size_t& place : found)
	{
		const Vec p = work.measures[std::exchange(place, 0)].inside;
		double least = infinity;
		tree.Query(Around(p, work.tolerances.WallReach()), [&](std::size_t i) {
			const double distance = DistanceSquared(earlier.Corners(earlier.cells[i]), p, least);
			place = distance < least ? earlier.cells[i].group : place;
			least = std::min(least, distance);
		});
	}
	return found;
}

} // namespace

Status SupportJudge::Judge(Division& division, const PlanOptions& options)
{
	const std::size_t count = division.grouping.Pieces().size();
	division.fates.assign(count, Fate::Stays);
	division.needsSlit = options.keepsLooseGround && count > 1;
	division.islandsStay = true;
	if (options.keepsLooseGround)
	{
		return Status::Ok;
	}
	if (options.staysStatic)
	{
		return AskWhichStay(division, options);
	}
	if (division.work.collapsed != nullptr)
	{
		const std::vector<std::size_t> groups = LocatePieces(division, *division.work.collapsed);
		std::transform(groups.begin(), groups.end(), division.fates.begin(),
		               [](std::size_t group) { return group != 0 ? Fate::Falls : Fate::Stays; });
		return Status::Ok;
	}
	if (count == 0 || (count == 1 && !MayHaveLostSupport(division)))
	{
		return Status::Ok;
	}

	const std::vector<Pair> pieces = FindParts(division);
	const std::vector<bool> isAnchored = FindAnchored(division, options);
	FindNeighbors(division);
	ListCells(division);
	for (Range part; part.first < count && division.work.materials.GetStatus() == Status::Ok; part.first = part.last)
	{
		while (part.last < count && pieces[part.last].first == pieces[part.first].first)
		{
			++part.last;
		}
		JudgePart(division, part.Of(pieces), isAnchored);
	}
	return division.work.materials.GetStatus();
}

void SupportJudge::Remember(const Division& division, const PlanOptions& options)
{
	m_remembered.Clear();
	for (std::size_t i = 0; options.staysStatic && i < division.work.set.cells.size(); ++i)
	{
		if (Cell cell = division.work.set.cells[i]; division.grouping.PieceOf(i) != none)
		{
			cell.group = division.grouping.PieceOf(i);
			m_remembered.cells.push_back(m_remembered.Make(division.work.set.Corners(cell), cell));
		}
	}
}

Status SupportJudge::JudgeAgain(Division& division, const PlanOptions& options)
{
	if (!options.staysStatic)
	{
		return Judge(division, options);
	}
	std::vector<Fate> fates;
	for (const std::size_t piece : LocatePieces(division, m_remembered))
	{
		fates.push_back(division.fates[piece]);
	}
	division.fates = std::move(fates);
	return Status::Ok;
}

bool SupportJudge::MayHaveLostSupport(const Division& division)
{
	const BodySnapshot& body = *division.body;
	if (body.type != BodyType::Static || body.neighbors == nullptr || division.work.lostBox.IsEmpty())
	{
		return false;
	}
	body.neighbors->Find(division.work.lostBox, m_neighbors);
	return !m_neighbors.cells.empty();
}

std::vector<SupportJudge::Pair> SupportJudge::FindParts(const Division& division)
{
	m_parts.tolerances = division.work.tolerances;
	m_parts.Reset(division.body->material, division.body->bounds, division.body->alike);
	m_links.Link(m_parts);
	for (Cell& cell : m_parts.set.cells)
	{
		// The game has severed what is to be separated.
		cell.group = division.work.keepsDust ? 0 : cell.group;
	}
	std::vector<Pair> pieces;
	for (const std::size_t part : LocatePieces(division, m_parts.set))
	{
		pieces.emplace_back(part, pieces.size());
	}
	std::sort(pieces.begin(), pieces.end());
	return pieces;
}

void SupportJudge::FindNeighbors(const Division& division)
{
	const BodySnapshot& body = *division.body;
	const Workpiece& work = division.work;
	m_touches.clear();
	m_pressures.clear();
	if (body.type != BodyType::Static || body.neighbors == nullptr)
	{
		return;
	}
	Box box = work.lostBox;
	for (const Grouping::Piece& piece : division.grouping.Pieces())
	{
		box.Add(piece.box);
	}
	body.neighbors->Find(box, m_neighbors);
	ForEachContact(work.set, m_neighbors, work.tolerances, [&](const Cell& our, const Cell& their) {
		m_touches.emplace(division.grouping.PieceOf(our), their.source);
	});
	const Vec sag = work.tolerances.Slit() * body.neighbors->Down();
	ForEachContact(m_parts.set, m_neighbors, work.tolerances, [&](const Cell& our, const Cell& their) {
		m_pressures[{our.group, their.source}] += Pressure(m_parts.set.Corners(our), m_neighbors.Corners(their), sag);
	});
}

void SupportJudge::ListCells(const Division& division)
{
	const Workpiece& work = division.work;
	m_cells.clear();
	m_isShard.clear();
	for (const Grouping::Piece& piece : division.grouping.Pieces())
	{
		m_isShard.push_back(work.set.shardCount > 1 && !piece.isRest);
	}
	for (std::size_t i = 0; !work.materials.IsPlain() && i < work.set.cells.size(); ++i)
	{
		if (const std::size_t piece = division.grouping.PieceOf(i); piece != none)
		{
			m_cells.emplace_back(piece, i);
			m_isShard[piece] = m_isShard[piece] && !work.set.cells[i].isSpared;
		}
	}
	std::sort(m_cells.begin(), m_cells.end());
}

void SupportJudge::JudgePart(Division& division, Span<Pair> pieces, const std::vector<bool>& holdsPoint) const
{
	const auto areaOf = [&](const Pair& piece) { return division.grouping.Pieces()[piece.second].area.mass; };
	const auto isSmaller = [&](const Pair& a, const Pair& b) { return areaOf(a) < areaOf(b); };
	const Pair* const largest = std::max_element(pieces.begin(), pieces.end(), isSmaller);
	const auto setFate = [&](const Pair& entry, bool stays) {
		division.fates[entry.second] = stays ? Fate::StaysApart : Fate::Falls;
	};
	const auto stays = [&](const Pair& entry) { return division.fates[entry.second] != Fate::Falls; };

	const bool anyHoldsPoint =
	    std::any_of(pieces.begin(), pieces.end(), [&](const Pair& entry) { return holdsPoint[entry.second]; });
	for (const Pair& entry : pieces)
	{
		const auto [part, piece] = entry;
		const bool mayStay = !anyHoldsPoint && !(m_isShard[piece] && pieces.size() > 1);
		setFate(entry, mayStay && ((&entry == largest && !HasLostItsFooting(division, part, piece)) ||
		                           IsHeld(division, piece)));
	}

	// If the largest alone stays in any case, the game need not be asked about all of it.
	const auto isAnchored = [&](const Pair& entry) {
		return holdsPoint[entry.second] || HoldsAnchorMaterial(division, entry.second);
	};
	const auto isLesserAnchor = [&](const Pair& entry) { return &entry != largest && isAnchored(entry); };
	const bool isSettled = stays(*largest) && std::count_if(pieces.begin(), pieces.end(), stays) == 1;
	const bool hasAnchor =
	    std::any_of(pieces.begin(), pieces.end(), isLesserAnchor) || (!isSettled && isAnchored(*largest));

	const Pair* heir = nullptr;
	for (const Pair& entry : pieces)
	{
		setFate(entry, hasAnchor ? isAnchored(entry) : stays(entry));
		division.needsSlit = division.needsSlit || (stays(entry) && heir != nullptr && !hasAnchor);
		heir = stays(entry) && (heir == nullptr || isSmaller(*heir, entry)) ? &entry : heir;
	}
	if (heir != nullptr)
	{
		division.fates[heir->second] = Fate::Stays;
	}
}

bool SupportJudge::HoldsAnchorMaterial(Division& division, std::size_t piece) const
{
	Workpiece& work = division.work;
	return std::any_of(
	    std::lower_bound(m_cells.begin(), m_cells.end(), Pair{piece, 0}),
	    std::lower_bound(m_cells.begin(), m_cells.end(), Pair{piece + 1, 0}),
	    [&work](const Pair& entry) { return work.materials.Of(work.set.cells[entry.second].source).isAnchor; });
}

bool SupportJudge::IsHeld(const Division& division, std::size_t piece) const
{
	// The area of a piece that goes on beyond the window is not known. If it falls for that, more is read.
	const Grouping::Piece& held = division.grouping.Pieces()[piece];
	const auto holds = [&](const Pair& touch) {
		return division.body->neighbors->IsAsLarge(touch.second, held.area.mass);
	};
	return division.Interior().Contains(held.box) &&
	       std::any_of(m_touches.lower_bound({piece, 0}), m_touches.lower_bound({piece + 1, 0}), holds);
}

bool SupportJudge::HasLostItsFooting(const Division& division, std::size_t part, std::size_t piece) const
{
	const double slop = division.work.tolerances.slop;
	double area = 0.0;
	bool stood = false;
	for (auto it = m_pressures.lower_bound({part, 0}); it != m_pressures.end() && it->first.first == part; ++it)
	{
		for (std::size_t i = area > 0.0 ? none : 0; i < m_parts.set.cells.size(); ++i)
		{
			area += m_parts.set.cells[i].group == part ? m_parts.measures[i].area.mass : 0.0;
		}
		const std::size_t neighbor = it->first.second;
		Neighbors& neighbors = *division.body->neighbors;
		if (it->second > slop * slop &&
		    (neighbors.HasBoundsAsLarge(neighbor, area) || neighbors.IsAsLarge(neighbor, area)))
		{
			if (m_touches.count({piece, neighbor}) > 0)
			{
				return false;
			}
			stood = true;
		}
	}
	return stood;
}

} // namespace b2cut
