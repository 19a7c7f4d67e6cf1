#include "engine/bodies.h"
#include "engine/fixtures.h"
#include "engine/values.h"
#include "engine/world.h"
#include "outline/outline_polygons.h"
#include "polygon/rings.h"
#include "world/checks.h"
#include "world/reader.h"

#include <b2cut/terrain.h>

#include "polygon/decomposer.h"
#include "terrain/level_ground.h"
#include <iterator>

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

	Status Plan(const RingSet& parts, const engine::FixtureSettings& settings)
	{
		const std::optional<b2Filter> filter =
		    m_settings.empty() ? engine::FindTerrainFilter(m_body) : m_settings[0].def.filter;
		if (filter && !engine::SameMaskAndGroup(*filter, settings.def.filter))
		{
			return Status::MixedFilter;
		}
		const Status status = PartsToPolygons(parts, engine::GetPose(m_body), {0.0, 0.0}, m_polygons);
		m_settingsOf.resize(m_polygons.rings.size(), m_settings.size());
		m_settings.push_back(settings);
		return status;
	}

	void Build()
	{
		for (std::size_t i = 0; i < m_settingsOf.size(); ++i)
		{
			engine::AddPolygon(m_body, m_settings[m_settingsOf[i]], Role::Fill, m_polygons[i]);
		}
		if (!m_settingsOf.empty())
		{
			UpdateEdges(BoxAround(m_polygons.points));
		}
		engine::ResetMass(m_body);
	}

private:
	void UpdateEdges(const Box& window)
	{
		const Tolerances tolerances = engine::GetTolerances();
		Reader reader;
		reader.ReadFixtures(m_body, window.Grown(tolerances.ReadMargin()));
		const BodySnapshot& ground = reader.Snapshot();
		std::vector<Cell> fill;
		std::copy_if(ground.material.cells.begin(), ground.material.cells.end(), std::back_inserter(fill),
		             [&](const Cell& cell) { return ground.sources[cell.source].role == Role::Fill; });

		SurfaceChange change;
		UpdateSurface(ground.material.points, fill, ground.surface, window, ground.alike, tolerances, change);
		for (const SurfaceEdge& edge : change.added)
		{
			// Only edges hold the ground's real mask and group, and there may be none yet.
			engine::FixtureSettings settings = engine::ReadSettings(reader.Fixtures()[edge.source]);
			settings.def.filter.maskBits = m_settings[0].def.filter.maskBits;
			settings.def.filter.groupIndex = m_settings[0].def.filter.groupIndex;
			engine::AddSurface(m_body, settings, edge);
		}
		std::vector<FixtureId> removed;
		removed.reserve(change.removed.size());
		for (const std::size_t edge : change.removed)
		{
			removed.push_back(reader.Fixtures()[ground.surface[edge].source]);
		}
		engine::RemoveFixtures(m_body, removed);
	}

	BodyId m_body;
	std::vector<engine::FixtureSettings> m_settings;
	RingSet m_polygons;
	std::vector<std::size_t> m_settingsOf;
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
		RingSet parts;
		status = OutlinesToParts(outlines, parts);
		status = status == Status::Ok ? builder.Plan(parts, settings) : status;
	}
	if (status == Status::Ok)
	{
		builder.Build();
	}
	return status;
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

Status ConvertChainsToTerrain(BodyId body, const GroundDef& def)
{
	if (const Status status = FirstFailure({CheckGround(body), CheckSize(def.depth)}); status != Status::Ok)
	{
		return status;
	}
	LevelGround ground;
	if (!FindLevelGround(body, def, ground))
	{
		return Status::OverLimit;
	}
	if (ground.used.empty())
	{
		return Status::NoLoops;
	}
	GroundBuilder builder(body);
	for (const LevelGround::Kind& kind : ground.kinds)
	{
		RingSet parts;
		if (Decomposer().Decompose(kind.region, engine::GetTolerances(), parts) == OutlineFault::TooManyCrossings)
		{
			return Status::OverLimit;
		}
		if (const Status status = builder.Plan(parts, engine::ReadSettings(kind.model)); status != Status::Ok)
		{
			return status;
		}
	}
	engine::RemoveFixtures(body, ground.used);
	builder.Build();
	return Status::Ok;
}

bool IsTerrainFill(FixtureId fixture)
{
	return engine::IsValid(fixture) && engine::GetRole(fixture) == Role::Fill;
}

} // namespace b2cut
