#include "stress/collapser.h"

#include "core/disjoint_sets.h"
#include "stress/equilibrium.h"

namespace b2cut
{
namespace
{

/// How many times its strength material bears in compression, as rock does.
constexpr double crushingFactor = 20.0;

constexpr std::size_t mostReported = 16;

/// The most loaded sections, each at least its own length from the others.
void ReportSections(Span<Section> sections, std::vector<double> loads, std::vector<LoadedLine>& reported)
{
	while (reported.size() < mostReported && !loads.empty())
	{
		const auto worst = static_cast<std::size_t>(std::max_element(loads.begin(), loads.end()) - loads.begin());
		if (loads[worst] == 0.0)
		{
			break;
		}
		const Segment line = sections[worst].line;
		reported.push_back({line, loads[worst]});
		for (std::size_t i = 0; i < loads.size(); ++i)
		{
			const bool isNear =
			    LengthSquared(sections[i].line.At(0.5) - line.At(0.5)) < LengthSquared(line.to - line.from);
			loads[i] = isNear ? 0.0 : loads[i];
		}
	}
}

/// Blocks that have come loose together.
struct Chunk
{
	double area = 0.0;
	Vec load{0.0, 0.0};

	/// The length of its crack, and the sum over that of the normal into what stays.
	double crack = 0.0;
	Vec seat{0.0, 0.0};

	/// Whether it is stubby, and pressed into its seat by much more than its weight.
	[[nodiscard]] bool IsDent(double weightPerArea) const
	{
		return area < crack * crack && Length(load) > 2.0 * area * weightPerArea &&
		       Dot(Normalized(load), Normalized(seat)) > 0.3;
	}
};

} // namespace

void Collapser::Assign(Vec gravity, double defaultDensity, std::vector<Burden> burdens, double kerf)
{
	m_gravity = gravity;
	m_defaultDensity = defaultDensity;
	m_burdens = std::move(burdens);
	m_kerf = kerf;
}

Effect Collapser::Divide(Workpiece& work, const Pose& /*pose*/)
{
	if (m_body.IsDynamic() || work.materials.IsPlain() || !ReadMaterial(work))
	{
		return Effect::Unchanged;
	}
	const auto alike = [this](std::size_t a, std::size_t b) { return m_stuffs[a].strength == m_stuffs[b].strength; };
	m_structure = BuildStructure(m_material, alike, m_supports, work.tolerances);
	Weigh();
	AddBurdens(work.tolerances);
	RateSections(work.tolerances);

	const std::vector<bool> wasHeld = FindHeldBlocks(m_structure);
	const std::vector<bool> isHeld = Crack(wasHeld, work);
	for (std::size_t i = 0; i < isHeld.size(); ++i)
	{
		m_structure.blocks.cells[i].group = wasHeld[i] && !isHeld[i] ? 1 : 0;
	}
	return isHeld == wasHeld ? Effect::Unchanged : OpenCracks(work);
}

bool Collapser::ReadMaterial(Workpiece& work)
{
	// The neighbours come first, since the game may destroy the body when it is asked about materials.
	m_body.neighbors->Find(work.bounds.Grown(work.tolerances.slop), m_supports);
	m_material.Clear();
	m_stuffs.resize(m_body.sources.size());
	m_densities = {};
	m_strengths = {};
	for (const Cell& cell : work.set.cells)
	{
		const Makeup makeup = work.materials.Of(cell.source);
		CellSet& set = makeup.isAnchor ? m_supports : m_material;
		set.cells.push_back(set.Make(work.set.Corners(cell), cell));
		if (!makeup.isAnchor)
		{
			const double density = m_body.sources[cell.source].density;
			Stuff& stuff = m_stuffs[cell.source];
			stuff = {density > 0.0 ? density : m_defaultDensity, infinity};
			if (makeup.hardness != endlessHardness)
			{
				stuff.strength = static_cast<double>(makeup.strength);
			}
			m_densities.Add(stuff.density);
			m_strengths.Add(stuff.strength);
		}
	}
	return work.materials.GetStatus() == Status::Ok && m_strengths.lower < infinity && !m_supports.cells.empty();
}

void Collapser::Weigh()
{
	// Only what is denser than the lightest material has to be found among the blocks.
	const CellSet& blocks = m_structure.blocks;
	CellSet dense;
	for (const Cell& cell : m_material.cells)
	{
		if (m_stuffs[cell.source].density > m_densities.lower)
		{
			dense.cells.push_back(dense.Make(m_material.Corners(cell), cell));
		}
	}
	for (std::size_t i = 0; i < blocks.cells.size(); ++i)
	{
		m_structure.loads[i].force = m_densities.lower * Area(blocks.Corners(blocks.cells[i])) * m_gravity;
	}
	ForEachNearPair(blocks, dense, 0.0, [&](const Cell& block, const Cell& cell) {
		const double excess = m_stuffs[cell.source].density - m_densities.lower;
		m_structure.loads[static_cast<std::size_t>(&block - blocks.cells.data())].force +=
		    excess * SharedArea(blocks.Corners(block), dense.Corners(cell)) * m_gravity;
	});
}

void Collapser::AddBurdens(const Tolerances& tolerances)
{
	const CellSet& blocks = m_structure.blocks;
	BoxTree tree;
	tree.Build(m_burdens.empty() ? 0 : blocks.cells.size(), [&](std::size_t i) { return blocks.cells[i].box; });
	for (const Burden& burden : m_burdens)
	{
		std::size_t nearest = none;
		double least = tolerances.WallReach() * tolerances.WallReach();
		tree.Query(Around(burden.point, tolerances.WallReach()), [&](std::size_t i) {
			const double distance = DistanceSquared(blocks.Corners(blocks.cells[i]), burden.point, least);
			nearest = distance < least ? i : nearest;
			least = std::min(least, distance);
		});
		if (nearest != none)
		{
			m_structure.loads[nearest].force += burden.force;
			m_structure.loads[nearest].moment += Cross(burden.point - m_structure.centers[nearest], burden.force);
		}
	}
}

void Collapser::RateSections(const Tolerances& tolerances)
{
	const bool isMixed = m_strengths.upper > m_strengths.lower;
	BoxTree tree;
	tree.Build(isMixed ? m_material.cells.size() : 0, [this](std::size_t i) { return m_material.cells[i].box; });
	const auto meanAlong = [&](const Segment& line, Vec shift) {
		const Segment moved{line.from + shift, line.to + shift};
		double sum = 0.0;
		double covered = 0.0;
		tree.Cast(moved, 0.0, [&](std::size_t i) {
			const Cell& cell = m_material.cells[i];
			if (const double share = Clip(m_material.Corners(cell), moved).Length(); share > 0.0)
			{
				sum += share * m_stuffs[cell.source].strength;
				covered += share;
			}
		});
		return covered > 0.0 ? sum / covered : m_strengths.upper;
	};

	// A section between two materials is as strong as the weaker.
	for (Section& section : m_structure.sections)
	{
		const Vec side = tolerances.slop * Left(Normalized(section.line.to - section.line.from));
		section.strength =
		    std::max(section.strength, isMixed ? std::min(meanAlong(section.line, side), meanAlong(section.line, -side))
		                                       : m_strengths.lower);
	}
}

std::vector<bool> Collapser::Crack(std::vector<bool> isHeld, Workpiece& work)
{
	std::vector<Section>& sections = m_structure.sections;
	std::vector<double> loads(sections.size());
	std::vector<std::size_t> overloaded;
	for (std::size_t cracks = 0;; isHeld = FindHeldBlocks(m_structure))
	{
		const std::vector<Interval> stresses = FindStresses(m_structure, isHeld);
		overloaded.clear();
		for (std::size_t i = 0; i < sections.size(); ++i)
		{
			loads[i] = std::max(stresses[i].upper, -stresses[i].lower / crushingFactor) / sections[i].strength;
			if (loads[i] > 1.0)
			{
				overloaded.push_back(i);
			}
		}
		if (cracks == 0)
		{
			ReportSections(sections, loads, work.loadedLines);
		}
		if (overloaded.empty())
		{
			return isHeld;
		}

		// One crack may relieve the others. Taking more as they mount up keeps the number of solutions logarithmic.
		std::stable_sort(overloaded.begin(), overloaded.end(),
		                 [&loads](std::size_t a, std::size_t b) { return loads[a] > loads[b]; });
		overloaded.resize(std::min(overloaded.size(), 1 + cracks / 4));
		for (const std::size_t i : overloaded)
		{
			sections[i].isCracked = true;
		}
		cracks += overloaded.size();
		MendDents(isHeld);
	}
}

void Collapser::MendDents(const std::vector<bool>& wasHeld)
{
	const std::vector<bool> isHeld = FindHeldBlocks(m_structure);
	const auto isFreed = [&](std::size_t block) { return block != none && wasHeld[block] && !isHeld[block]; };
	DisjointSets regions;
	regions.Reset(isHeld.size());
	for (const Section& section : m_structure.sections)
	{
		if (isFreed(section.left) && isFreed(section.right))
		{
			regions.Unite(regions.Find(section.left), regions.Find(section.right));
		}
	}

	std::vector<Chunk> chunks(isHeld.size());
	for (std::size_t i = 0; i < isHeld.size(); ++i)
	{
		Chunk& chunk = chunks[regions.Find(i)];
		chunk.area += Area(m_structure.blocks.Corners(m_structure.blocks.cells[i]));
		chunk.load += m_structure.loads[i].force;
	}
	const auto chunkAt = [&](const Section& section) -> Chunk& {
		return chunks[regions.Find(isFreed(section.left) ? section.left : section.right)];
	};
	for (const Section& section : m_structure.sections)
	{
		if (isFreed(section.left) != isFreed(section.right))
		{
			const Vec along = section.line.to - section.line.from;
			chunkAt(section).crack += Length(along);
			chunkAt(section).seat += Left(isFreed(section.left) ? -along : along);
		}
	}
	for (Section& section : m_structure.sections)
	{
		if (section.isCracked && (isFreed(section.left) || isFreed(section.right)) &&
		    chunkAt(section).IsDent(m_densities.upper * Length(m_gravity)))
		{
			section.isCracked = false;
			section.strength = infinity;
		}
	}
}

Effect Collapser::OpenCracks(Workpiece& work)
{
	// The gap comes off the loose side, and is wide enough for that to slide out.
	const Tolerances& tolerances = work.tolerances;
	const double width = std::max(m_kerf, tolerances.restingGap + tolerances.Slit());
	const auto isLoose = [this](std::size_t block) {
		return block != none && m_structure.blocks.cells[block].group != 0;
	};
	OutlineSet gaps;
	for (const Section& section : m_structure.sections)
	{
		if (isLoose(section.left) != isLoose(section.right))
		{
			const Segment line = isLoose(section.left) ? section.line : Segment{section.line.to, section.line.from};
			const Vec along = Normalized(line.to - line.from);
			const Vec from = line.from - tolerances.Slit() * along - tolerances.slop * Left(along);
			const Vec to = line.to + tolerances.Slit() * along - tolerances.slop * Left(along);
			const Vec across = (width + tolerances.slop) * Left(along);
			gaps.rings.points.insert(gaps.rings.points.end(), {from, to, to + across, from + across});
			gaps.rings.Close();
			gaps.Close();
		}
	}
	if (m_carver.AssignOutline(gaps) != Status::Ok)
	{
		return Effect::OverLimit;
	}
	const Effect effect = m_carver.Divide(work, Pose{});
	std::for_each(work.losses.begin(), work.losses.end(), [](Loss& loss) { loss.carved = false; });
	work.collapsed = &m_structure.blocks;
	return effect;
}

} // namespace b2cut
