#include "tools/patterns.h"

#include "polygon/round_shapes.h"

#include <tuple>

namespace b2cut
{
namespace
{

/// About how much longer a splinter is than it is wide.
constexpr double splinterStretch = 7.0;

/// Staggered sites give hexagons, which this flattens into bricks.
constexpr double brickStretch = 300.0;
constexpr double brickLength = 2.0;

/// The cosine and sine of an angle, by doubling a small one, since a library's differ between vendors.
Vec TurnOf(double angle)
{
	constexpr int doublings = 8;
	const double small = angle / (1U << static_cast<unsigned>(doublings));
	Vec turn = Normalized({1.0, small + small * small * small / 3.0});
	for (int i = 0; i < doublings; ++i)
	{
		turn = Rotate(turn, turn);
	}
	return turn;
}

double FarthestFrom(const CellSet& set, Vec p)
{
	double most = 0.0;
	for (const Cell& cell : set.cells)
	{
		for (const Vec corner : set.Corners(cell))
		{
			most = std::max(most, LengthSquared(corner - p));
		}
	}
	return std::sqrt(most);
}

} // namespace

double ClipToDisc(const CellSet& set, Vec center, double radius, CellSet& clipped)
{
	std::vector<Vec> normals;
	AppendCircle({0.0, 0.0}, 1.0, normals);
	ClippedPolygon part;
	double area = 0.0;
	clipped.Clear();
	for (const Cell& cell : set.cells)
	{
		if (cell.isSpared || cell.box.DistanceSquared(center) > radius * radius)
		{
			continue;
		}
		part.Assign(set.Corners(cell));
		for (const Vec normal : radius < infinity ? normals : Span<Vec>())
		{
			part.Clip(normal, Dot(normal, center) + radius);
		}
		if (!part.Corners().empty())
		{
			clipped.cells.push_back(clipped.Make(part.Corners(), cell));
			area += Area(part.Corners());
		}
	}
	return area;
}

SiteLayout& PatternMaker::Make(const Fracture& fracture, const CellSet& set, double leastArea)
{
	m_fracture = fracture;
	m_random = SplitMix(~std::uint64_t{fracture.seed});
	m_layout.sites.clear();
	m_layout.stretch = fracture.kind == Fracture::Kind::Splinters ? splinterStretch
	                   : fracture.kind == Fracture::Kind::Bricks  ? brickStretch
	                                                              : 1.0;
	const CellSet& material = Select(set);
	const auto count =
	    static_cast<std::size_t>(std::min(static_cast<double>(fracture.count), m_layout.area / leastArea));
	if (fracture.kind == Fracture::Kind::Sites)
	{
		m_layout.sites.assign(fracture.sites.begin(), fracture.sites.end());
		const auto isBefore = [](Vec a, Vec b) { return std::tie(a.x, a.y) < std::tie(b.x, b.y); };
		std::sort(m_layout.sites.begin(), m_layout.sites.end(), isBefore);
		m_layout.sites.erase(std::unique(m_layout.sites.begin(), m_layout.sites.end()), m_layout.sites.end());
	}
	else if (count > 0 && fracture.kind == Fracture::Kind::Radial)
	{
		AddRings(material, count);
	}
	else if (count > 0 && (fracture.kind == Fracture::Kind::Grid || fracture.kind == Fracture::Kind::Bricks))
	{
		AddRows(material, count);
	}
	else if (count > 0)
	{
		Scatter(material, leastArea);
	}
	Sort();
	return m_layout;
}

const CellSet& PatternMaker::Select(const CellSet& set)
{
	if (m_fracture.radius < infinity)
	{
		m_layout.area = ClipToDisc(set, m_fracture.impact, m_fracture.radius, m_near);
		return m_near;
	}
	m_layout.area = 0.0;
	for (const Cell& cell : set.cells)
	{
		m_layout.area += Area(set.Corners(cell));
	}
	return set;
}

void PatternMaker::Scatter(const CellSet& material, double leastArea)
{
	m_layout.sites = m_picker.Pick(material, m_fracture.impact, m_fracture.count, leastArea, m_fracture.seed);
	if (m_fracture.radius < infinity)
	{
		AddRim(1.3 * m_fracture.radius);
	}
}

void PatternMaker::AddRim(double distance)
{
	const int count = 10 + static_cast<int>(2.0 * std::sqrt(static_cast<double>(m_layout.sites.size())));
	for (int i = 0; i < count; ++i)
	{
		// Along a grain the rim is farther out, or its sites would take whole strips from the middle.
		const Vec spoke = TurnOf(2.0 * pi * (i + 0.3 * m_random.NextSigned()) / count);
		const Vec arm = Rotate(m_fracture.grain, {(m_layout.stretch > 1.0 ? 1.7 : 1.0) * spoke.x, spoke.y});
		m_layout.sites.push_back(m_fracture.impact + distance * (1.0 + 0.2 * m_random.NextSigned()) * arm);
	}
}

void PatternMaker::AddRings(const CellSet& material, std::size_t count)
{
	// Sites at one distance on two spokes have a straight crack between them. Some fall beside the material.
	const double reach = std::min(m_fracture.radius, FarthestFrom(material, m_fracture.impact));
	const double wanted = static_cast<double>(count) * std::min(std::sqrt(pi * reach * reach / m_layout.area), 4.0);
	const int rings = std::max(static_cast<int>(std::lround(std::sqrt(wanted / 3.5))), 1);
	const int spokes = std::max(static_cast<int>(std::lround(wanted / rings)), 3);
	const double start = pi * m_random.NextSigned();
	for (int spoke = 0; spoke < spokes; ++spoke)
	{
		const Vec direction = TurnOf(start + 2.0 * pi * (spoke + 0.4 * m_random.NextSigned()) / spokes);
		for (int ring = 0; ring < rings + (m_fracture.radius < infinity ? 1 : 0); ++ring)
		{
			const double share = (ring + 0.6) / rings;
			const double distance = ring < rings ? reach * share * std::sqrt(share) : 1.3 * reach;
			const double wobble = (ring < rings ? 0.15 : 2.0) / spokes * m_random.NextSigned();
			m_layout.sites.push_back(m_fracture.impact + distance * (1.0 + std::clamp(wobble, -0.2, 0.2)) * direction);
		}
	}
}

void PatternMaker::AddRows(const CellSet& material, std::size_t count)
{
	const Pose frame{{0.0, 0.0}, m_fracture.grain};
	const bool isLocal = m_fracture.radius < infinity;
	Box box = isLocal ? Around(frame.ToLocal(m_fracture.impact), m_fracture.Reach()) : Box{};
	for (const Cell& cell : isLocal ? Span<Cell>() : material.cells)
	{
		for (const Vec p : material.Corners(cell))
		{
			box.Add(frame.ToLocal(p));
		}
	}

	// A whole number of them fits the box. A thin body would need too many to fill its box.
	constexpr double mostPerShard = 24.0;
	const double length = m_fracture.kind == Fracture::Kind::Bricks ? brickLength : 1.0;
	const double area =
	    std::max(m_layout.area, box.Size().x * box.Size().y / mostPerShard) / static_cast<double>(count);
	const double mostInLine = mostPerShard * static_cast<double>(count);
	const auto rows = static_cast<int>(std::clamp(box.Size().y / std::sqrt(area / length) + 0.5, 1.0, mostInLine));
	const auto columns = static_cast<int>(std::clamp(box.Size().x * box.Size().y / rows / area + 0.5, 1.0, mostInLine));
	for (int row = 0; row < rows; ++row)
	{
		const int stagger = m_fracture.kind == Fracture::Kind::Bricks ? row % 2 : 0;
		for (int column = 0; column < columns + stagger; ++column)
		{
			const Vec place{box.Size().x * (column + 0.5 - 0.5 * stagger) / columns, box.Size().y * (row + 0.5) / rows};
			m_layout.sites.push_back(frame.ToWorld(box.lower + place));
		}
	}
}

void PatternMaker::Sort()
{
	std::vector<Vec>& sites = m_layout.sites;
	const auto isNear = [this](Vec p) { return Length(p - m_fracture.impact) <= 1.02 * m_fracture.radius; };
	m_layout.shards =
	    m_fracture.radius < infinity
	        ? static_cast<std::size_t>(std::stable_partition(sites.begin(), sites.end(), isNear) - sites.begin())
	        : sites.size();
}

} // namespace b2cut
