#include "cells/refiller.h"

#include "cells/contact.h"

#include <numeric>
#include <tuple>

namespace b2cut
{
namespace
{

/// Whether two rings have the same corners, from whichever they start.
bool IsSameRing(Span<Vec> a, Span<Vec> b)
{
	const Vec* start = std::find(b.begin(), b.end(), a[0]);
	return a.size() == b.size() && start != b.end() && std::equal(start, b.end(), a.begin()) &&
	       std::equal(b.begin(), start, a.begin() + (b.end() - start));
}

} // namespace

void Refiller::Refill(Workpiece& work, const CellSet& before)
{
	m_work = &work;
	m_before = &before;
	FindCutSources();
	if (work.carved != nullptr)
	{
		m_overcutter.Begin(*work.carved, 0.0, work.tolerances);
	}
	FindMembers();

	std::vector<Cell>& cells = work.set.cells;
	m_newCells.clear();
	m_isReplaced.assign(cells.size(), false);
	m_isInPatch.assign(cells.size(), false);
	for (std::size_t first = 0, last = 0; first < m_members.size(); first = last)
	{
		while (last < m_members.size() && m_members[last].group == m_members[first].group &&
		       m_members[last].kind == m_members[first].kind)
		{
			++last;
		}
		BeginKind(m_members[first].kind);
		RefillPatch({first, last}, true);
	}

	std::size_t count = 0;
	for (std::size_t i = 0; i < cells.size(); ++i)
	{
		cells[count] = cells[i];
		count += m_isReplaced[i] ? 0U : 1U;
	}
	cells.resize(count);
	cells.insert(cells.end(), m_newCells.begin(), m_newCells.end());
	Measures* const measures = work.measures.Reset(work.isLinked ? cells.size() : 0);
	for (std::size_t i = 0; i < work.measures.size(); ++i)
	{
		measures[i] = Measure(work.set.Corners(cells[i]), work.origin);
	}
}

Box Refiller::Reach() const
{
	const LegSet* legs = m_work->isJoined            ? m_work->filled
	                     : m_work->carved != nullptr ? m_work->carved
	                                                 : m_work->stroke;
	return legs != nullptr ? legs->tree.Bounds() : m_work->bounds;
}

void Refiller::BeginKind(std::size_t kind)
{
	if (m_work->isJoined)
	{
		m_isFixed = false;
		m_carvedArea = 0.0;
		m_ring = m_work->filled != nullptr && (*m_work->alike)(kind, m_work->addedSource) ? m_work->filled : nullptr;
		if (m_ring != nullptr)
		{
			const auto addGain = [](double sum, const Loss& loss) { return sum - std::min(loss.moments.mass, 0.0); };
			m_overcutter.Begin(*m_ring,
			                   0.5 * std::accumulate(m_work->losses.begin(), m_work->losses.end(), 0.0, addGain),
			                   m_work->tolerances);
		}
		return;
	}
	const float hardness = m_work->materials.Of(kind).hardness;
	m_isFixed = hardness == endlessHardness;
	m_ring = m_isFixed || (hardness > 1.0f && m_work->hardnessCounts) ? nullptr : m_work->carved;
	for (const HardBite& bite : m_work->hardBites)
	{
		m_ring = bite.hardness == hardness ? &bite.ring : m_ring;
	}

	m_carvedLosses.clear();
	m_carvedArea = 0.0;
	for (std::size_t i = 0; m_ring != nullptr && i < m_work->losses.size(); ++i)
	{
		if (const Loss& loss = m_work->losses[i];
		    loss.carved && (m_kindOfSource[loss.source] == kind || (*m_work->alike)(kind, loss.source)))
		{
			m_carvedLosses.push_back(i);
			m_carvedArea += loss.moments.mass;
		}
	}
	if (m_ring != nullptr)
	{
		m_overcutter.Begin(*m_ring, 0.5 * m_carvedArea, m_work->tolerances);
	}
}

void Refiller::BookOvercut(const Moments& lost, std::size_t source)
{
	// Each source of the carve gets its share, so that none seems to have gained.
	if (!(m_carvedArea > 0.0))
	{
		const bool isFill = m_work->filled != nullptr && m_ring != nullptr;
		m_work->losses.push_back({isFill ? m_work->addedSource : source, lost, m_work->carved != nullptr || isFill});
		return;
	}
	for (const std::size_t i : m_carvedLosses)
	{
		Moments& carved = m_work->losses[i].moments;
		carved.Add(lost, carved.mass / m_carvedArea);
	}
	m_carvedArea += lost.mass;
}

void Refiller::FindCutSources()
{
	m_isIntact.assign((m_work->addedSource != none ? m_work->addedSource : m_before->cells.back().source) + 1, false);
	for (const Cell& cell : m_work->set.cells)
	{
		m_isIntact[cell.source] = !cell.changed;
	}
	m_cutCells.clear();
	for (std::size_t i = 0; i < m_before->cells.size(); ++i)
	{
		if (!m_isIntact[m_before->cells[i].source])
		{
			m_cutCells.push_back(i);
		}
	}

	// Corners that are far from the cut are not new, so how coarse floats are out there does not matter.
	m_weld = 0.5 * m_work->tolerances.Bite(std::min(Reach().Magnitude(), m_work->bounds.Magnitude()));
	m_cutTree.Build(m_cutCells.size(),
	                [this](std::size_t i) { return m_before->cells[m_cutCells[i]].box.Grown(m_weld); });
}

void Refiller::FindMembers()
{
	const CellSet& set = m_work->set;
	const Box nearCut = Reach().Grown(0.5 * m_work->tolerances.WallReach());
	m_members.clear();
	m_nearCells.clear();
	m_kinds.clear();
	m_kindOfSource.assign(m_isIntact.size(), none);
	const auto kindOf = [&](std::size_t source) {
		if (m_kindOfSource[source] == none)
		{
			const auto kind = std::find_if(m_kinds.begin(), m_kinds.end(),
			                               [&](std::size_t other) { return (*m_work->alike)(other, source); });
			m_kindOfSource[source] = kind != m_kinds.end() ? *kind : m_kinds.emplace_back(source);
		}
		return m_kindOfSource[source];
	};

	for (std::size_t i = 0; i < set.cells.size(); ++i)
	{
		const Cell& cell = set.cells[i];
		bool isMember = cell.changed;
		if (!cell.changed && !cell.curved && cell.box.Overlaps(nearCut))
		{
			const Convex corners = set.Corners(cell);
			isMember = m_work->carved != nullptr &&
			           std::any_of(corners.begin(), corners.end(), [this](Vec p) { return m_overcutter.Reaches(p); });
			m_cutTree.Query(cell.box, [&](std::size_t cut) {
				Segment seam{};
				isMember = isMember || FindContact(corners, m_before->Corners(m_before->cells[m_cutCells[cut]]),
				                                   m_work->tolerances, seam) == Contact::Seam;
			});
		}
		if (isMember)
		{
			m_members.push_back({cell.group, kindOf(cell.source), i});
		}
		if ((m_work->carved != nullptr || m_work->filled != nullptr) && cell.box.Overlaps(nearCut))
		{
			m_nearCells.push_back(i);
		}
	}
	std::sort(m_members.begin(), m_members.end(), [](const Member& a, const Member& b) {
		return std::tie(a.group, a.kind, a.cell) < std::tie(b.group, b.kind, b.cell);
	});
	m_nearTree.Build(m_nearCells.size(),
	                 [&](std::size_t i) { return set.cells[m_nearCells[i]].box.Grown(m_work->tolerances.slop); });
}

void Refiller::RefillPatch(Range members, bool mayOverlap)
{
	const Span<Member> patch = members.Of(m_members);
	const auto isChanged = [this](const Member& member) { return m_work->set.cells[member.cell].changed; };
	if (m_work->carved == nullptr &&
	    ((patch.size() == 1 && m_ring == nullptr) || std::none_of(patch.begin(), patch.end(), isChanged)))
	{
		return;
	}
	const bool isOneLayer = TraceOutline(patch);
	if (!isOneLayer && mayOverlap)
	{
		SplitIntoLayers(members);
		return;
	}

	for (const Member& member : patch)
	{
		m_isInPatch[member.cell] = true;
	}
	const double dent = 2.0 * m_work->tolerances.Rounding(0.0);
	m_parts.Clear();
	const bool isSimpler =
	    isOneLayer && m_ring != nullptr && Simplify() && m_decomposer.Fill(m_simpleRings, dent, m_parts);

	// If rounding has made the outline cross itself, the cells as they were divided will do.
	if (isSimpler || (isOneLayer && !m_isFixed && m_decomposer.Fill(m_rings, dent, m_parts)))
	{
		ReplaceCells(patch);
	}

	if (m_work->carved != nullptr)
	{
		AddCutEdges(isSimpler, patch[0]);
	}
	m_work->lostBox.Add(isSimpler ? m_overcutter.Moved() : Box{});
	for (const Member& member : patch)
	{
		m_isInPatch[member.cell] = false;
	}
}

bool Refiller::Simplify()
{
	const bool isFill = m_work->filled != nullptr;
	const auto turnAbout = [isFill](RingSet& rings) {
		for (const Range ring : isFill ? rings.rings : Span<Range>())
		{
			std::reverse(rings.points.data() + ring.first, rings.points.data() + ring.last);
		}
	};
	const auto isSeam = [this, isFill](const Segment& edge) {
		FindSeams(isFill ? Segment{edge.to, edge.from} : edge);
		return !m_seams.empty();
	};
	turnAbout(m_rings);
	const bool isSimpler = m_overcutter.Simplify(m_rings, isSeam, m_simpleRings);
	turnAbout(m_rings);
	turnAbout(m_simpleRings);
	return isSimpler;
}

bool Refiller::TraceOutline(Span<Member> patch)
{
	const CellSet& set = m_work->set;
	std::size_t corners = 0;
	for (const Member& member : patch)
	{
		corners += set.cells[member.cell].corners.Count();
	}
	double excess = 0.0;
	m_snapper.Reset(corners);
	for (const Member& member : patch)
	{
		for (const Vec p : set.Corners(set.cells[member.cell]))
		{
			m_snapper.AddCorner(p, 0);
		}
		m_snapper.CloseRing();
		excess += Area(set.Corners(set.cells[member.cell]));
	}
	m_rings.Clear();
	if (m_snapper.Settle(m_weld, 8 * corners) == Snapper::Outcome::Tangled)
	{
		return false;
	}
	const bool isMerge = m_work->isJoined && m_work->filled == nullptr;
	m_tracer.Find(m_snapper, isMerge ? m_work->tolerances.Fine() : m_work->tolerances.Rounding(0.0), std::equal_to<>(),
	              m_traced);

	double length = 0.0;
	for (const Range ring : m_traced.rings)
	{
		const std::size_t first = m_rings.points.size();
		for (const SurfaceCorner& corner : ring.Of(m_traced.corners))
		{
			m_rings.points.push_back(corner.point);
		}
		const Span<Vec> points = Range{first, m_rings.points.size()}.Of(m_rings.points);
		const double area = Area(points);
		const double perimeter = Perimeter(points);
		excess -= area;
		length += perimeter;

		// A pinhole is where a speck was too small to be a fixture.
		if (area < 0.0 && -2.0 * area < 0.5 * m_work->tolerances.Fine() * perimeter)
		{
			m_rings.points.resize(first);
		}
		else
		{
			m_rings.Close();
		}
	}

	// The like material of merged bodies is one, wherever it overlapped.
	return isMerge || std::abs(excess) <= m_weld * length;
}

void Refiller::SplitIntoLayers(Range members)
{
	// Greedy colouring: each source goes in the first layer in which it overlaps nothing.
	const CellSet& set = m_work->set;
	Member* const first = m_members.data() + members.first;
	Member* const last = m_members.data() + members.last;
	std::vector<std::size_t> layerOfSource(m_isIntact.size(), none);
	std::vector<const Cell*> wholes;
	for (const Cell& whole : m_before->cells)
	{
		if (m_kindOfSource[whole.source] == first->kind)
		{
			wholes.push_back(&whole);
		}
	}
	BoxTree tree;
	tree.Build(wholes.size(), [&wholes](std::size_t i) { return wholes[i]->box; });
	std::vector<const Cell*> takenBy(wholes.size());
	for (const Cell* whole : wholes)
	{
		tree.Query(whole->box, [&](std::size_t i) {
			Segment seam{};
			const std::size_t layer = layerOfSource[wholes[i]->source];
			if (layer != none && takenBy[layer] != whole &&
			    FindContact(m_before->Corners(*whole), m_before->Corners(*wholes[i]), m_work->tolerances, seam) ==
			        Contact::Overlap)
			{
				takenBy[layer] = whole;
			}
		});
		const auto free =
		    std::find_if(takenBy.begin(), takenBy.end(), [whole](const Cell* taker) { return taker != whole; });
		layerOfSource[whole->source] = static_cast<std::size_t>(free - takenBy.begin());
	}

	// New material overlaps nothing.
	if (m_work->addedSource != none)
	{
		layerOfSource[m_work->addedSource] = 0;
	}
	const auto layerOf = [&](const Member& member) { return layerOfSource[set.cells[member.cell].source]; };
	std::stable_sort(first, last, [&](const Member& a, const Member& b) { return layerOf(a) < layerOf(b); });
	for (Range layer{members.first, members.first}; layer.first < members.last; layer.first = layer.last)
	{
		while (layer.last < members.last && layerOf(m_members[layer.last]) == layerOf(m_members[layer.first]))
		{
			++layer.last;
		}
		RefillPatch(layer, false);
	}
}

void Refiller::FindSeams(const Segment& edge)
{
	// A cell that touches just an end of the edge is not against it.
	m_seams.clear();
	m_nearTree.Cast(edge, 0.0, [&](std::size_t i) {
		if (!m_isInPatch[m_nearCells[i]])
		{
			const double length = Length(edge.to - edge.from);
			const Vec outward = (4.0 * m_weld / length) * Left(edge.from - edge.to);
			const Interval seam =
			    Clip(m_work->set.Corners(m_work->set.cells[m_nearCells[i]]), {edge.from + outward, edge.to + outward});
			if (seam.Length() * length > m_work->tolerances.Fine())
			{
				m_seams.push_back(seam);
			}
		}
	});
}

void Refiller::ReplaceCells(Span<Member> patch)
{
	CellSet& set = m_work->set;
	Cell model = set.cells[patch[0].cell];
	Moments lost;
	m_neighborOfBox.Clear();
	for (const Member& member : patch)
	{
		const Cell& cell = set.cells[member.cell];
		m_isReplaced[member.cell] = true;
		if (!cell.changed)
		{
			m_neighborOfBox.Set(HashOf(cell.box), member.cell);
		}
		model.source = cell.changed ? cell.source : model.source;
		model.onCut = model.onCut || cell.onCut;
		lost.Add(m_work->MomentsOf(cell));
	}
	model.changed = true;
	model.onCut = model.onCut || m_work->carved != nullptr;

	const double area = lost.mass;
	for (std::size_t i = 0; i < m_parts.rings.size(); ++i)
	{
		// A neighbour that comes out the same keeps its fixture.
		const Convex part = m_parts[i];
		const std::size_t same = m_neighborOfBox.Find(HashOf(BoxAround(part)));
		if (same != none && IsSameRing(part, set.Corners(set.cells[same])))
		{
			m_isReplaced[same] = false;
			set.cells[same].onCut = model.onCut;
		}
		else
		{
			m_newCells.push_back(set.Make(part, model));
		}
		lost.Add(ComputeMoments(part, m_work->origin), -1.0);
	}
	if (m_carvedArea > 0.0 || std::abs(lost.mass) > 1e-9 * area)
	{
		BookOvercut(lost, model.source);
	}
}

void Refiller::AddCutEdges(bool isSimpler, const Member& patch)
{
	const RingSet& rings = isSimpler ? m_simpleRings : m_rings;
	const Box near = m_work->carved->tree.Bounds().Grown(2.0 * m_work->tolerances.Overcut());
	for (const Range ring : rings.rings)
	{
		for (std::size_t i = ring.first; i < ring.last; ++i)
		{
			const Segment edge{rings.points[i], rings.points[i + 1 < ring.last ? i + 1 : ring.first]};
			if (!edge.MayReach(near, 0.0))
			{
				continue;
			}

			// An edge that has moved may lie in the cells of an overlapping patch, which are about to move too.
			m_seams.clear();
			if (!isSimpler || !m_overcutter.WasFree(i))
			{
				FindSeams(edge);
			}
			JoinIntervals(m_seams, 0.0);
			m_seams.push_back({1.0, 1.0});
			double bare = 0.0;
			for (const Interval seam : m_seams)
			{
				AddFreshParts({edge.At(seam.lower), edge.At(bare)}, m_work->set.cells[patch.cell].source);
				bare = seam.upper;
			}
		}
	}
}

void Refiller::AddFreshParts(const Segment& edge, std::size_t source)
{
	const double length = Length(edge.to - edge.from);
	if (length <= 4.0 * m_weld)
	{
		return;
	}
	const Vec outward = (m_weld / length) * Left(edge.to - edge.from);
	m_stretches.clear();
	m_cutTree.Cast(edge, 0.0, [&](std::size_t cut) {
		const Interval inside =
		    Clip(m_before->Corners(m_before->cells[m_cutCells[cut]]), {edge.from + outward, edge.to + outward});
		if (inside.Length() > 0.0)
		{
			m_stretches.push_back(inside);
		}
	});
	const double least = 4.0 * m_weld / length;
	JoinIntervals(m_stretches, least);
	for (const Interval stretch : m_stretches)
	{
		m_work->cutEdges.AddIf(stretch.Length() > least,
		                       {{edge.At(stretch.lower), edge.At(stretch.upper)}, source, false});
	}
}

} // namespace b2cut
