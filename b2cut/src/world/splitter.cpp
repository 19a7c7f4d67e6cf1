#include "world/splitter.h"

#include "engine/convert.h"
#include "engine/world.h"
#include "world/largest_first.h"

#include <iterator>

namespace b2cut
{
namespace
{

/// The settings of planned fixtures. The fragments of one source come in a row, so it is read once for them.
class Materials
{
public:
	const engine::Material& Of(const PlannedFixture& fixture, const PlannedPiece& piece)
	{
		if (const std::uint64_t source = engine::KeyOf(fixture.source); source != m_source)
		{
			m_source = source;
			m_material = engine::ReadMaterial(fixture.source);
			m_density = m_material.def.density;
		}
		const bool takesDefault = m_density == 0.0f && fixture.role == engine::Role::Solid;
		m_material.def.density = takesDefault ? piece.defaultDensity : m_density;
		return m_material;
	}

private:
	std::uint64_t m_source = 0;
	engine::Material m_material{};
	float m_density = 0.0f;
};

void List(const NewFixture& fixture, std::vector<NewFixture>* list)
{
	if (list != nullptr)
	{
		list->push_back(fixture);
	}
}

void StartSplit(const Plan& plan, const PlannedSplit& planned, Split& split)
{
	split.parent = planned.parent;
	split.userData = engine::GetUserData(planned.parent);
	split.reused = planned.reused;
	const Span<CutEdge> edges = planned.cutEdges.Of(plan.cutEdges);
	split.cutEdges.assign(edges.begin(), edges.end());
	split.direction = ToEngine(Rotate(planned.pose.turn, planned.direction));
	split.removedArea = static_cast<float>(planned.removedArea);
}

} // namespace

Splitter::Splitter(WorldId world) : m_world(world)
{
}

void Splitter::Build(const Plan& plan, const Options& options, const Followers& followers, Result& result)
{
	const bool listsFixtures = static_cast<bool>(options.onSplit);
	const std::size_t count = plan.splits.size();
	result.splits.resize(count);
	result.ropes = plan.ropes;
	result.dustMass = static_cast<float>(std::max(plan.dustMass, 0.0));
	m_bodies.clear();
	m_waiting.clear();
	const auto listOf = [&](std::size_t split) { return listsFixtures ? &result.splits[split].newFixtures : nullptr; };

	// Every old proxy goes before the first new one comes, which keeps a stroke through thousands of bodies linear.
	for (std::size_t i = 0; i < count; ++i)
	{
		StartSplit(plan, plan.splits[i], result.splits[i]);
		CreatePieces(plan, plan.splits[i], result.splits[i]);
		AddFixtures(plan, i, listOf(i));
		RetireParent(plan, plan.splits[i], listsFixtures, result.splits[i]);
	}
	for (const Waiting& waiting : m_waiting)
	{
		List({AddWaiting(plan, waiting), waiting.fixture->source}, listOf(waiting.split));
	}
	for (const PlannedSplit& planned : plan.splits)
	{
		for (std::size_t i = planned.pieces.first; i < planned.pieces.last; ++i)
		{
			engine::FinishBody(m_bodies[i], plan.pieces[i].mass, plan.pieces[i].motion, planned.enabled);
		}
	}
	if (!plan.jointEnds.empty() || !plan.ropes.empty())
	{
		MoveJoints(plan, result);

		// Box2D 3 can disable a parent only once its joints have gone.
		for (const PlannedSplit& planned : plan.splits)
		{
			if (!planned.reused)
			{
				engine::Disable(planned.parent);
			}
		}
	}
	for (const PlannedSplit& planned : plan.splits)
	{
		WakeNear(planned.disturbed);
	}
	HandOver(m_world, plan.splits, options, followers, result.splits);
}

void Splitter::CreatePieces(const Plan& plan, const PlannedSplit& planned, Split& split)
{
	engine::Heritage heritage = engine::ReadHeritage(planned.parent);
	split.pieces.reserve(planned.pieces.Count());
	for (const PlannedPiece& piece : planned.pieces.Of(plan.pieces))
	{
		m_bodies.push_back(piece.reused
		                       ? planned.parent
		                       : engine::CreatePiece(heritage, piece.type, planned.pose.ToWorld(piece.offset)));
		const b2Vec2 centroid = piece.area > 0.0 && piece.area < infinity
		                            ? ToEngine(planned.pose.ToWorld(piece.centroid))
		                            : b2Vec2{0.0f, 0.0f};
		split.pieces.push_back({m_bodies.back(), ToEngine(piece.offset), static_cast<float>(piece.area), centroid});
	}
	SortLargestFirst(split.pieces, planned.heir != none ? m_bodies[planned.heir] : BodyId{});
}

void Splitter::AddFixtures(const Plan& plan, std::size_t split, std::vector<NewFixture>* list)
{
	const Span<PlannedFixture> fixtures = plan.splits[split].fixtures.Of(plan.fixtures);
	if (list != nullptr)
	{
		list->reserve(fixtures.size());
	}
	m_shrinking.Clear();
	Materials materials;
	for (const PlannedFixture& fixture : fixtures)
	{
		const PlannedPiece& piece = plan.pieces[fixture.piece];
		if (!piece.reused)
		{
			List({AddFixture(plan, fixture, materials.Of(fixture, piece)), fixture.source}, list);
		}
		else if (fixture.mayShrinkSource && engine::CanShrink(fixture.source, plan.splits[split].removals.Count()))
		{
			m_shrinking.Add(engine::KeyOf(fixture.source));
			m_waiting.push_back({split, &fixture, std::nullopt});
		}
		else
		{
			m_waiting.push_back({split, &fixture, materials.Of(fixture, piece)});
		}
	}
}

void Splitter::RetireParent(const Plan& plan, const PlannedSplit& planned, bool listsFixtures, Split& split)
{
	Span<FixtureId> old = planned.removals.Of(plan.removals);
	if (listsFixtures && !planned.reused)
	{
		m_fixtures.clear();
		engine::ListFixtures(planned.parent, m_fixtures);
		old = m_fixtures;
	}
	split.oldFixtures.reserve(listsFixtures ? old.size() : 0);
	for (const FixtureId fixture : listsFixtures ? old : Span<FixtureId>())
	{
		split.oldFixtures.push_back({fixture, engine::GetUserData(fixture)});
	}

	if (planned.reused)
	{
		m_fixtures.clear();
		std::copy_if(old.begin(), old.end(), std::back_inserter(m_fixtures),
		             [this](FixtureId fixture) { return m_shrinking.Find(engine::KeyOf(fixture)) == none; });
		engine::RemoveFixtures(planned.parent, m_fixtures);
	}
	else
	{
		engine::Disable(planned.parent);
	}
}

FixtureId Splitter::AddFixture(const Plan& plan, const PlannedFixture& fixture, const engine::Material& material)
{
	const BodyId body = m_bodies[fixture.piece];
	switch (fixture.shape)
	{
	case PlannedFixture::Shape::Copy:
		return engine::AddCopy(body, material, fixture.role, fixture.source, plan.pieces[fixture.piece].offset);
	case PlannedFixture::Shape::Polygon:
		return engine::AddPolygon(body, material, fixture.role, plan.polygons[fixture.index].Of(plan.points));
	case PlannedFixture::Shape::Surface:
		break;
	}
	return engine::AddSurface(body, material, plan.surfaces[fixture.index]);
}

FixtureId Splitter::AddWaiting(const Plan& plan, const Waiting& waiting)
{
	const PlannedFixture& fixture = *waiting.fixture;
	if (waiting.material)
	{
		return AddFixture(plan, fixture, *waiting.material);
	}
	engine::Shrink(fixture.source, plan.polygons[fixture.index].Of(plan.points));
	return fixture.source;
}

void Splitter::MoveJoints(const Plan& plan, Result& result)
{
	// Both ends of a joint may be cut in one stroke, and it is rebuilt once.
	m_moves.clear();
	m_moveOfJoint.Clear();
	const auto moveOf = [this](JointId joint) -> engine::JointMove& {
		const std::size_t index = m_moveOfJoint.Emplace(engine::KeyOf(joint), m_moves.size());
		m_moves.resize(std::max(m_moves.size(), index + 1), {joint});
		return m_moves[index];
	};
	for (const CutRope& rope : plan.ropes)
	{
		moveOf(rope.joint).ends = true;
	}
	for (std::size_t i = 0; i < plan.splits.size(); ++i)
	{
		for (const PlannedJointEnd& end : plan.splits[i].jointEnds.Of(plan.jointEnds))
		{
			result.splits[i].joints.push_back({end.joint, {}, engine::GetUserData(end.joint)});
			engine::JointMove& move = moveOf(end.joint);
			move.ends = move.ends || end.piece == none;
			if (end.piece != none && !plan.pieces[end.piece].reused)
			{
				move.bodies[end.side] = m_bodies[end.piece];
				move.offsets[end.side] = plan.pieces[end.piece].offset;
			}
		}
	}

	m_gears.clear();
	engine::MoveJoints(m_world, m_moves, m_gears);
	std::stable_sort(m_gears.begin(), m_gears.end(), [](const auto& a, const auto& b) { return a.cause < b.cause; });
	for (Split& split : result.splits)
	{
		ReportJoints(split.joints);
	}
}

void Splitter::ReportJoints(std::vector<JointChange>& changes)
{
	m_reportedGears.Clear();
	for (std::size_t i = 0, count = changes.size(); i < count; ++i)
	{
		const std::size_t move = m_moveOfJoint.Find(engine::KeyOf(changes[i].before));
		changes[i].after = m_moves[move].after;
		const auto isEarlier = [move](const engine::GearMove& gear) { return gear.cause < move; };
		for (auto gear = std::partition_point(m_gears.begin(), m_gears.end(), isEarlier);
		     gear != m_gears.end() && gear->cause == move; ++gear)
		{
			if (m_reportedGears.Add(engine::KeyOf(gear->before)))
			{
				changes.push_back({gear->before, gear->after, gear->userData});
			}
		}
	}
}

void Splitter::WakeNear(const Box& box)
{
	// Ending a contact wakes its bodies only if they have touched while one was awake.
	if (box.IsEmpty())
	{
		return;
	}
	m_fixtures.clear();
	engine::QueryBox(m_world, box, m_fixtures);
	for (const FixtureId fixture : m_fixtures)
	{
		engine::Wake(engine::GetBody(fixture));
	}
}

} // namespace b2cut
