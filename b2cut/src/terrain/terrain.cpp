#include "engine/bodies.h"
#include "engine/convert.h"
#include "engine/fixtures.h"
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
	return engine::GetType(body) == BodyType::Dynamic ? Status::NotStatic : Status::Ok;
}

/// Checks new ground first, and then adds it all at once.
class GroundBuilder
{
public:
	explicit GroundBuilder(BodyId body) : m_body(body)
	{
	}

	Status Plan(Span<Outline> outlines, const engine::FixtureSettings& settings)
	{
		if (m_settings.empty() ? !engine::FitsTerrain(m_body, settings) : !SharesFilter(settings))
		{
			return Status::MixedFilter;
		}
		const Status status = OutlinesToPolygons(m_body, outlines, m_polygons);
		m_settingsOf.resize(m_polygons.rings.size(), m_settings.size());
		m_settings.push_back(settings);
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
			engine::AddSurface(m_body, SettingsOf(edge.source), edge);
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
	[[nodiscard]] bool SharesFilter(const engine::FixtureSettings& settings) const
	{
		return engine::SameMaskAndGroup(m_settings.front().def.filter, settings.def.filter);
	}

	/// Returns the box round it.
	Box AddFill()
	{
		Box bounds;
		m_fill.points = std::move(m_polygons.points);
		for (std::size_t i = 0; i < m_polygons.rings.size(); ++i)
		{
			Cell cell;
			cell.corners = m_polygons.rings[i];
			cell.source = i;
			cell.box = BoxAround(m_fill.Corners(cell));
			bounds.Add(cell.box);
			m_fill.cells.push_back(cell);
			m_sources.push_back(engine::AddPolygon(m_body, SettingsOf(i), Role::Fill, m_fill.Corners(cell)));
		}
		return bounds;
	}

	void ReadGround(Span<FixtureId> fixtures, const Box& region)
	{
		for (const FixtureId fixture : fixtures)
		{
			const Role role = engine::GetRole(fixture);
			if (role != Role::Fill && role != Role::Surface)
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
			if (role == Role::Fill)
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

	[[nodiscard]] engine::FixtureSettings SettingsOf(std::size_t source) const
	{
		return source < m_settingsOf.size() ? m_settings[m_settingsOf[source]]
		                                    : engine::ReadSettings(m_sources[source]);
	}

	BodyId m_body;
	std::vector<engine::FixtureSettings> m_settings;
	RingSet m_polygons;
	std::vector<std::size_t> m_settingsOf;

	/// The new ground comes first, and then what was there near it.
	CellSet m_fill;
	std::vector<FixtureId> m_sources;
	std::vector<SurfaceEdge> m_oldEdges;
};

Status AddGround(BodyId body, Span<Outline> outlines, const FixtureDef& def)
{
	engine::FixtureSettings settings;
	GroundBuilder builder(body);
	Status status = CheckGround(body);
	if (status == Status::Ok)
	{
		status = FirstFailure({engine::MakeSettings(def, settings), CheckSize(def.density)});
	}
	if (status == Status::Ok)
	{
		// A sensor is not material, so it could be neither cut nor kept in step.
		settings.def.isSensor = false;
		status = builder.Plan(outlines, settings);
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
		AppendPoints(loops[i].points, rings.points);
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
		    outlines[i].outer.empty() ? Status::Ok : builder.Plan({&outlines[i], 1}, loops[i].settings);
		if (status != Status::Ok)
		{
			return status;
		}
	}
	engine::RemoveFixtures(body, used);
	builder.Build();
	return Status::Ok;
}

bool IsTerrainFill(FixtureId fixture)
{
	return engine::IsValid(fixture) && engine::GetRole(fixture) == Role::Fill;
}

} // namespace b2cut
