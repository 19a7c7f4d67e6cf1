#include "world/splitter.h"

#include "engine/bodies.h"
#include "engine/convert.h"
#include "engine/world.h"
#include "world/report.h"

namespace b2cut
{
namespace
{

/// A piece's frame as seen from that of the parent, or of a body that is merged into the parent.
Pose PlaceOf(const PlannedPiece& piece, BodyId parent, BodyId viewer)
{
	if (engine::KeyOf(viewer) == engine::KeyOf(parent))
	{
		return {piece.offset};
	}
	const Pose pose = engine::GetPose(parent);
	return engine::GetPose(viewer).Relative({pose.ToWorld(piece.offset), pose.turn});
}

} // namespace

Splitter::Splitter(WorldId world) : m_world(world)
{
}

void Splitter::Build(const WorldPlan& plan, bool listsFixtures, Result& result)
{
	B2CUT_ASSERT(plan.parents.size() == plan.splits.size() && plan.joints.size() == plan.jointPieces.size());
	const std::size_t count = plan.splits.size();
	result.splits.resize(count);
	result.ropes = plan.ropes;
	result.dustMass = static_cast<float>(std::max(plan.dustMass, 0.0));
	m_listsFixtures = listsFixtures;
	m_bodies.clear();
	m_waiting.clear();

	// Every old proxy goes before the first new one comes, which keeps a stroke through thousands of bodies linear.
	for (std::size_t i = 0; i < count; ++i)
	{
		CreatePieces(plan, i, result.splits[i]);
		AddFixtures(plan, i, result.splits[i]);
		RetireParent(plan, plan.splits[i], result.splits[i]);
		if (plan.splits[i].isMergedAway)
		{
			const Pose place = PlaceOf(plan.pieces[0], plan.parents[0].body, plan.parents[i].body);
			Piece& host = result.splits[i].mergedInto.emplace(result.splits[0].pieces[0]);
			host.offset = ToEngine(place.position);
			host.xAxis = ToEngine(place.turn);
		}
	}
	for (const Waiting& waiting : m_waiting)
	{
		AddFixture(plan, *waiting.fixture, waiting.settings, result.splits[waiting.split]);
	}
	for (std::size_t i = 0; i < count; ++i)
	{
		for (std::size_t piece = plan.splits[i].pieces.first; piece < plan.splits[i].pieces.last; ++piece)
		{
			engine::FinishBody(m_bodies[piece], plan.pieces[piece].mass, plan.pieces[piece].motion,
			                   plan.parents[i].enabled);
		}
	}

	if (!plan.joints.empty() || !plan.ropes.empty())
	{
		MoveJoints(plan, result);

		// Box2D 3 can disable a parent only once its joints have gone.
		for (const Split& split : result.splits)
		{
			if (!split.reused)
			{
				engine::Disable(split.parent);
			}
		}
	}
	for (const PlannedSplit& planned : plan.splits)
	{
		WakeNear(planned.disturbed);
	}
}

void Splitter::CreatePieces(const WorldPlan& plan, std::size_t index, Split& split)
{
	const PlannedSplit& planned = plan.splits[index];
	split.parent = plan.parents[index].body;
	split.userData = engine::GetUserData(split.parent);
	split.reused = planned.reused;
	split.cutEdges = ListCutEdges(plan, planned);
	split.removed = ListRemovals(plan, planned);
	split.direction = ToEngine(Rotate(planned.pose.turn, planned.direction));
	split.removedArea = static_cast<float>(planned.removedArea);
	split.addedArea = static_cast<float>(planned.addedArea);
	for (const PlannedDebris& debris : planned.debris.Of(plan.debris))
	{
		split.debris.push_back({ToEngine(debris.center), static_cast<float>(debris.area), ToEngine(debris.velocity)});
	}
	split.changed = planned.changed.IsEmpty() ? split.changed : ToEngineBox(planned.changed);

	B2CUT_ASSERT(m_bodies.size() == planned.pieces.first);
	engine::PieceDef def = engine::ReadPieceDef(split.parent);
	split.pieces.reserve(planned.pieces.Count());
	for (const PlannedPiece& piece : planned.pieces.Of(plan.pieces))
	{
		m_bodies.push_back(
		    piece.reused ? split.parent
		                 : engine::CreatePiece(def, piece.type, planned.pose.ToWorld(piece.offset), piece.mayBeBullet));
		const b2Vec2 centroid = piece.area > 0.0 && piece.area < infinity
		                            ? ToEngine(planned.pose.ToWorld(piece.centroid))
		                            : b2Vec2{0.0f, 0.0f};
		split.pieces.push_back({m_bodies.back(), ToEngine(piece.offset), static_cast<float>(piece.area), centroid});
	}
	SortLargestFirst(split.pieces, planned.mainPiece != none ? m_bodies[planned.mainPiece] : BodyId{});
}

void Splitter::AddFixtures(const WorldPlan& plan, std::size_t index, Split& split)
{
	const Span<PlannedFixture> fixtures = plan.splits[index].fixtures.Of(plan.fixtures);
	split.newFixtures.reserve(m_listsFixtures ? fixtures.size() : 0);

	// The fragments of one source come in a row, so it is read once for them.
	std::size_t source = none;
	engine::FixtureSettings settings{};
	float density = 0.0f;
	for (const PlannedFixture& fixture : fixtures)
	{
		if (fixture.source != source)
		{
			source = fixture.source;
			settings =
			    plan.added && source == plan.sources.size() ? *plan.added : engine::ReadSettings(plan.sources[source]);
			density = settings.def.density;
		}
		const PlannedPiece& piece = plan.pieces[fixture.piece];
		settings.def.density = density == 0.0f && fixture.role == Role::Solid ? piece.defaultDensity : density;
		if (piece.reused)
		{
			m_waiting.push_back({index, &fixture, settings});
		}
		else
		{
			AddFixture(plan, fixture, settings, split);
		}
	}
}

void Splitter::AddFixture(const WorldPlan& plan, const PlannedFixture& fixture, const engine::FixtureSettings& settings,
                          Split& split)
{
	const BodyId body = m_bodies[fixture.piece];
	NewFixture added{{}, fixture.source < plan.sources.size() ? plan.sources[fixture.source] : FixtureId{}};
	switch (fixture.shape)
	{
	case PlannedFixture::Shape::Copy:
		added.fixture = AddCopy(plan, fixture, settings, split.parent);
		break;
	case PlannedFixture::Shape::Polygon:
		added.fixture = engine::AddPolygon(body, settings, fixture.role, plan.polygons[fixture.index]);
		break;
	case PlannedFixture::Shape::Surface:
		added.fixture = engine::AddSurface(body, settings, plan.surfaces[fixture.index]);
		break;
	}
	if (m_listsFixtures)
	{
		split.newFixtures.push_back(added);
	}
}

FixtureId Splitter::AddCopy(const WorldPlan& plan, const PlannedFixture& fixture,
                            const engine::FixtureSettings& settings, BodyId parent)
{
	const FixtureId source = plan.sources[fixture.source];
	const BodyId body = m_bodies[fixture.piece];
	const Pose place =
	    PlaceOf(plan.pieces[fixture.piece], parent, plan.splits.back().isMergedAway ? engine::GetBody(source) : parent);
	if (const FixtureId copy = place.turn == Vec{1.0, 0.0}
	                               ? engine::CopyPolygon(body, settings, fixture.role, source, place.position)
	                               : FixtureId{};
	    engine::KeyOf(copy) != 0)
	{
		return copy;
	}
	engine::SaveShape(source, m_shape);
	for (b2Vec2& p : m_shape.points)
	{
		p = ToEngine(place.ToLocal(ToVec(p)));
	}
	for (b2Vec2& normal : m_shape.normals)
	{
		normal = ToEngine(place.TurnToLocal(ToVec(normal)));
	}
	return engine::RestoreShape(body, settings, m_shape);
}

void Splitter::RetireParent(const WorldPlan& plan, const PlannedSplit& planned, Split& split)
{
	m_fixtures.clear();
	for (const std::size_t source : planned.removals.Of(plan.removals))
	{
		m_fixtures.push_back(plan.sources[source]);
	}
	if (m_listsFixtures)
	{
		if (!planned.reused)
		{
			engine::ListFixtures(split.parent, m_fixtures);
		}
		split.oldFixtures.reserve(m_fixtures.size());
		for (const FixtureId fixture : m_fixtures)
		{
			split.oldFixtures.push_back({fixture, engine::GetUserData(fixture)});
		}
	}

	if (planned.reused)
	{
		engine::RemoveFixtures(split.parent, m_fixtures);
	}
	else
	{
		engine::Disable(split.parent);
	}
}

void Splitter::MoveJoints(const WorldPlan& plan, Result& result)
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
		for (std::size_t k = plan.splits[i].jointPieces.first; k < plan.splits[i].jointPieces.last; ++k)
		{
			const engine::JointEnd& end = plan.joints[k];
			const std::size_t piece = plan.jointPieces[k];
			if (!plan.splits.back().isMergedAway || m_moveOfJoint.Find(engine::KeyOf(end.joint)) == none)
			{
				result.splits[i].joints.push_back({end.joint, {}, engine::GetUserData(end.joint)});
			}
			engine::JointMove& move = moveOf(end.joint);
			move.ends = move.ends || piece == none;
			if (const BodyId old = engine::GetBodies(end.joint)[end.side];
			    piece != none && engine::KeyOf(old) != engine::KeyOf(m_bodies[piece]))
			{
				move.bodies[end.side] = m_bodies[piece];
				move.offsets[end.side] = PlaceOf(plan.pieces[piece], plan.parents[i].body, old).position;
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
