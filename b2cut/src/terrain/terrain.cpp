#include "engine/bodies.h"
#include "engine/chains.h"
#include "engine/convert.h"
#include "engine/marks.h"
#include "engine/world.h"
#include "outline/outline_polygons.h"
#include "polygon/nesting.h"
#include "world/checks.h"

#include <b2cut/terrain.h>

namespace b2cut
{
namespace
{

Status CheckGround(BodyId body)
{
	if (const Status status = CheckEditable(body); status != Status::Ok)
	{
		return status;
	}
	return engine::GetType(body) == engine::BodyType::Dynamic ? Status::NotStatic : Status::Ok;
}

/// Checks new ground first, and then adds it all at once.
class GroundBuilder
{
public:
	explicit GroundBuilder(BodyId body) : m_body(body)
	{
	}

	Status Plan(Span<Outline> outlines, const engine::Material& material)
	{
		if (m_materials.empty() ? !engine::FitsTerrain(m_body, material) : !SharesFilter(material))
		{
			return Status::MixedFilter;
		}
		const Status status = OutlinesToPolygons(m_body, outlines, m_fill.points, m_polygons);
		m_materialOf.resize(m_polygons.size(), m_materials.size());
		m_materials.push_back(material);
		return status;
	}

	void Build()
	{
		std::vector<FixtureId> existing;
		engine::ListFixtures(m_body, existing);
		const Box window = AddFill();
		const Tolerances tolerances = engine::GetTolerances();
		ReadGround(existing, window.Grown(tolerances.ReadMargin()));

		SurfaceChange change;
		const auto alike = [this](std::size_t a, std::size_t b) { return engine::Alike(m_sources[a], m_sources[b]); };
		UpdateSurface(m_fill.points, m_fill.cells, m_oldEdges, window, alike, tolerances, change);
		for (const SurfaceEdge& edge : change.added)
		{
			engine::AddSurface(m_body, MaterialOf(edge.source), edge);
		}
		std::vector<FixtureId> removed;
		removed.reserve(change.removed.size());
		for (const std::size_t edge : change.removed)
		{
			removed.push_back(m_sources[m_oldEdges[edge].source]);
		}
		engine::RemoveFixtures(m_body, removed);
		engine::ResetMass(m_body);
	}

private:
	[[nodiscard]] bool SharesFilter(const engine::Material& material) const
	{
		return engine::SameMaskAndGroup(m_materials.front().def.filter, material.def.filter);
	}

	/// Returns the box round it.
	Box AddFill()
	{
		Box bounds;
		for (std::size_t i = 0; i < m_polygons.size(); ++i)
		{
			Cell cell;
			cell.corners = m_polygons[i];
			cell.source = i;
			cell.box = BoxAround(m_fill.Corners(cell));
			bounds.Add(cell.box);
			m_fill.cells.push_back(cell);
			m_sources.push_back(engine::AddPolygon(m_body, MaterialOf(i), engine::Role::Fill, m_fill.Corners(cell)));
		}
		return bounds;
	}

	void ReadGround(Span<FixtureId> fixtures, const Box& region)
	{
		for (const FixtureId fixture : fixtures)
		{
			const engine::Role role = engine::GetRole(fixture);
			if (role != engine::Role::Fill && role != engine::Role::Surface)
			{
				continue;
			}
			const std::size_t first = m_fill.points.size();
			engine::ReadFixture(fixture, m_fill.points);
			Cell cell = m_fill.Close(first);
			if (!cell.box.Overlaps(region))
			{
				m_fill.points.resize(first);
				continue;
			}
			cell.source = m_sources.size();
			m_sources.push_back(fixture);
			if (role == engine::Role::Fill)
			{
				m_fill.cells.push_back(cell);
			}
			else
			{
				m_oldEdges.push_back(engine::ReadSurface(fixture));
				m_oldEdges.back().source = cell.source;
			}
		}
	}

	[[nodiscard]] engine::Material MaterialOf(std::size_t source) const
	{
		return source < m_materialOf.size() ? m_materials[m_materialOf[source]]
		                                    : engine::ReadMaterial(m_sources[source]);
	}

	BodyId m_body;
	std::vector<engine::Material> m_materials;
	std::vector<Range> m_polygons;
	std::vector<std::size_t> m_materialOf;

	/// The new ground comes first, and then what was there near it.
	CellSet m_fill;
	std::vector<FixtureId> m_sources;
	std::vector<SurfaceEdge> m_oldEdges;
};

Status AddGround(BodyId body, Span<Outline> outlines, const FixtureDef& def)
{
	engine::Material material;
	GroundBuilder builder(body);
	Status status = CheckGround(body);
	if (status == Status::Ok)
	{
		status = FirstFailure({engine::MakeMaterial(def, material), CheckSize(def.density)});
	}
	if (status == Status::Ok)
	{
		// A sensor is not material, so it could be neither cut nor kept in step.
		material.def.isSensor = false;
		status = builder.Plan(outlines, material);
	}
	if (status == Status::Ok)
	{
		builder.Build();
	}
	return status;
}

/// For each loop that faces outward, its outline with the caves in it; for the others, an empty one. Appends the
/// loops that these use up to `used`.
std::vector<Outline> GatherOutlines(const std::vector<engine::ChainLoop>& loops, std::vector<FixtureId>& used)
{
	RingSet rings;
	std::vector<Outline> outlines(loops.size());
	for (std::size_t i = 0; i < loops.size(); ++i)
	{
		for (const b2Vec2 p : loops[i].points)
		{
			rings.points.push_back(ToVec(p));
		}
		rings.Close();
		if (Area(rings[i]) > 0.0)
		{
			outlines[i].outer = loops[i].points;
		}
	}
	const std::vector<std::size_t> parents = FindRingsRoundHoles(rings, engine::GetTolerances().Fine());
	for (std::size_t i = 0; i < loops.size(); ++i)
	{
		const bool isCave = parents[i] != none && !outlines[parents[i]].outer.empty();
		if (isCave)
		{
			outlines[parents[i]].holes.push_back(loops[i].points);
		}
		if (isCave || !outlines[i].outer.empty())
		{
			used.push_back(loops[i].fixture);
		}
	}
	return outlines;
}

} // namespace

Status AddTerrain(BodyId body, const Outline& outline, const FixtureDef& def)
{
	return AddGround(body, {&outline, 1}, def);
}

Status AddTerrain(BodyId body, const std::vector<Outline>& outlines, const FixtureDef& def)
{
	return AddGround(body, outlines, def);
}

Status ConvertChainsToTerrain(BodyId body)
{
	if (const Status status = CheckGround(body); status != Status::Ok)
	{
		return status;
	}
	const std::vector<engine::ChainLoop> loops = engine::ListChainLoops(body);
	std::vector<FixtureId> used;
	const std::vector<Outline> outlines = GatherOutlines(loops, used);
	if (used.empty())
	{
		return Status::NoLoops;
	}
	GroundBuilder builder(body);
	for (std::size_t i = 0; i < loops.size(); ++i)
	{
		const Status status =
		    outlines[i].outer.empty() ? Status::Ok : builder.Plan({&outlines[i], 1}, loops[i].material);
		if (status != Status::Ok)
		{
			return status;
		}
	}
	engine::RemoveChainLoops(body, used);
	builder.Build();
	return Status::Ok;
}

bool IsTerrainFill(FixtureId fixture)
{
	return engine::IsValid(fixture) && engine::GetRole(fixture) == engine::Role::Fill;
}

} // namespace b2cut
