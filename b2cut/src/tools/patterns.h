#pragma once

#include "core/random.h"
#include "core/tolerances.h"
#include "polygon/clip.h"
#include "tools/sites.h"

#include <cstdint>
#include <vector>

namespace b2cut
{

/// A Pattern with its impact. The grain and the sites are in the body's frame.
struct Fracture
{
	/// In the order of Pattern::Kind.
	enum class Kind
	{
		Voronoi,
		Radial,
		Splinters,
		Grid,
		Bricks,
		Sites,
	};

	Kind kind = Kind::Voronoi;
	Vec impact{0.0, 0.0};
	std::size_t count = 0;
	double radius = infinity;
	Vec grain{1.0, 0.0};
	double blast = 0.0;
	double leastShard = 0.0;
	std::uint32_t seed = 0;
	Span<Vec> sites;
	float speed = std::numeric_limits<float>::infinity();

	/// No shard reaches farther from the impact.
	[[nodiscard]] double Reach() const
	{
		return 1.45 * radius;
	}
};

/// Every pattern is the Voronoi diagram of some sites, with distances along the grain divided by `stretch`.
struct SiteLayout
{
	/// All different. Those that become shards come first, and the others give a local break its rim.
	std::vector<Vec> sites;
	std::size_t shards = 0;

	double stretch = 1.0;

	/// In m², of the material within the radius.
	double area = 0.0;
};

/// Lays out each kind of pattern.
class PatternMaker
{
public:
	/// The fracture is in the frame of the cells, which must not be empty. Spared cells get no sites.
	SiteLayout& Make(const Fracture& fracture, const CellSet& set, double leastArea);

private:
	/// The material that is to break.
	const CellSet& Select(const CellSet& set);

	void Scatter(const CellSet& material, double leastArea);
	void AddRings(const CellSet& material, std::size_t count);
	void AddRows(const CellSet& material, std::size_t count);
	void AddRim(double distance);

	/// Puts the sites within the radius first.
	void Sort();

	Fracture m_fracture;
	SplitMix m_random{0};
	SitePicker m_picker;
	CellSet m_near;
	SiteLayout m_layout;
};

/// The parts of cells that are in about a disc, and not spared. Returns their area.
double ClipToDisc(const CellSet& set, Vec center, double radius, CellSet& clipped);

} // namespace b2cut
