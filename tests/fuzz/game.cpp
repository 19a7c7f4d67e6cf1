#include "game.h"

#include "edits.h"
#include "rules.h"
#include "support/measure.h"
#include "support/require.h"

#include <cstdlib>
#include <iostream>
#include <utility>

namespace b2cut::test
{
namespace
{

/// Bodies that fall or fly farther from the origin than this, in m, are destroyed.
constexpr double worldRadius = 3000.0;

bool IsLogging()
{
	static const bool isLogging = std::getenv("B2CUT_FUZZ_LOG") != nullptr;
	return isLogging;
}

void AddTo(Digest& digest, const Result& result)
{
	digest.Add(Point(static_cast<int>(result.status), result.dustMass));
	for (const Skipped& skipped : result.skipped)
	{
		digest.Add(static_cast<int>(skipped.reason));
	}
	for (const Split& split : result.splits)
	{
		digest.Add({split.direction, {split.removedArea, 0.0}});
		for (const Piece& piece : split.pieces)
		{
			digest.Add({piece.offset, piece.centroid, {piece.area, 0.0}});
		}
		for (const CutEdge& edge : split.cutEdges)
		{
			digest.Add(Points{edge.from, edge.to});
		}
	}
}

/// Box2D 3 can diverge on a joint that is anchored outside a small body, whether a cut made that body or not, and then
/// asserts within a few steps.
[[maybe_unused]] void EndRunawayJoints(const World& world)
{
	constexpr double runaway = 500.0;
	constexpr double farthestInGyrationRadii = 200.0;
	for (const BodyId body : world.Bodies())
	{
		const BodyState state = Read(body);
		for (const JointId joint : Joints(body))
		{
			const JointState ends = Read(joint);
			const double arm = Distance(Same(ends.bodyA, body) ? ends.anchorA : ends.anchorB, state.center);
			const bool isFar =
			    state.inertia > 0.0 && arm > farthestInGyrationRadii * std::sqrt(state.inertia / state.mass);
			if (isFar || Length(state.velocity) + std::abs(state.spin) * arm > runaway)
			{
				Destroy(joint);
			}
		}
	}
}

BladeDef DrawBladeDef(Tape& tape, const Grid& grid)
{
	BladeDef def;
	def.minSpeed = tape.MaybeWild(Units(tape.Pick({0.0, 0.0, 5.0})));
	def.minLength = tape.MaybeWild(Units(grid.cell * tape.Pick({0.0, 0.0, 6.0})));
	def.lingerTime = tape.MaybeWild(tape.Pick({0.0f, 0.1f, 1.0f}));
	def.finishCut = tape.OneIn(2);
	return def;
}

} // namespace

Game::Game(std::size_t mostBodies, std::size_t mostFixtures) : m_mostBodies(mostBodies), m_mostFixtures(mostFixtures)
{
	m_world.OnTouch([this](BodyId /*a*/, BodyId b) { OnTouch(b); });
}

void Game::Play(Tape& tape)
{
	while (!tape.IsEmpty())
	{
		Move(tape);
		Cull();
	}
}

void Game::Move(Tape& tape)
{
	const int move = m_now.bodies.empty() ? 0 : tape.Int(0, 31);
	if (move < 4)
	{
		if (tape.OneIn(8))
		{
			MoveGrid(tape);
		}
		AddDrawnBody(m_world, tape, m_grid);
		m_now = Snapshot(m_world);
		return;
	}

	const BodyRecord target = tape.Pick(m_now.bodies);
	Aim aim(tape, m_grid, target);
	if (move < 6)
	{
		Build(tape, aim, target);
	}
	else if (move < 17)
	{
		const Request request = aim.DrawRequest();
		Cut(request, tape.OneIn(3));
	}
	else if (move == 17)
	{
		Swing(tape, aim);
	}
	else if (move < 20)
	{
		Swipe(tape, aim);
	}
	else if (move < 22)
	{
		const Request request = aim.DrawRequest();
		Require(Submit(m_queue, request) != Status::Ok || !HasBadNumber(request), "A queue refuses a bad number");
	}
	else if (move == 22)
	{
		Judge(nullptr, [this] { return m_queue.Run(); });
	}
	else if (move < 25)
	{
		SetOptions(tape);
	}
	else if (move == 25)
	{
		Explaining([&target] { return Describe(target); },
		           [&] {
			           CheckDrawing(target, tape, m_digest);
			           CheckSaving(target, tape);
		           });
	}
	else if (move < 28)
	{
		Step(tape);
	}
	else
	{
		if (move < 30)
		{
			EditBody(target, tape, m_grid);
		}
		else
		{
			AddDrawnJoint(m_world, tape, m_grid, tape.Pick(m_now.bodies), target);
		}
		m_now = Snapshot(m_world);
	}
}

void Game::Cut(const Request& request, bool withPreview)
{
	if (!withPreview)
	{
		Judge(&request, [&] { return Submit(m_cutter, request); });
		return;
	}
	const b2cut::Cut cut = ToCut(request);
	const Preview preview = m_cutter.PreviewCut(cut);
	const Snapshot before(m_world);
	CheckUnchanged(m_now, before);
	const Result result = Judge(&request, [&] { return m_cutter.Apply(cut); });
	Explaining([&] { return DescribeParents(before, result) + Describe(m_cutter.GetOptions()) + Describe(request); },
	           [&] { CheckPreview(preview, result); });
}

void Game::Swipe(Tape& tape, Aim& aim)
{
	Blade& blade = m_blades.at(tape.Index(m_blades.size()));
	if (tape.OneIn(6))
	{
		blade = Blade(m_cutter, DrawBladeDef(tape, m_grid));
	}
	for (const b2Vec2 point : aim.DrawPath())
	{
		if (IsLogging())
		{
			std::cerr << "blade " << (blade.IsPressed() ? "to " : "down at ") << Describe(Points{point}) << '\n';
		}
		if (blade.IsPressed() || tape.OneIn(16))
		{
			const float elapsed = tape.MaybeWild(1.0f / 60.0f);
			Judge(nullptr, [&] { return blade.MoveTo(point, elapsed); });
		}
		else
		{
			blade.Press(point);
		}
		if (tape.OneIn(6))
		{
			Step(tape);
		}
	}
	if (tape.OneIn(2))
	{
		Judge(nullptr, [&blade] { return blade.Release(); });
	}
}

void Game::Swing(Tape& tape, Aim& aim)
{
	if (tape.OneIn(2))
	{
		m_sword.Sheathe();
	}
	b2Vec2 hilt = aim.Draw();
	for (const b2Vec2 tip : aim.DrawPath())
	{
		hilt = tape.OneIn(3) ? aim.Draw() : hilt;
		const float elapsed = tape.MaybeWild(1.0f / 60.0f);
		Judge(nullptr, [&] { return m_sword.MoveTo(hilt, tip, elapsed); });
		if (tape.OneIn(6))
		{
			Step(tape);
		}
	}
}

void Game::Build(Tape& tape, Aim& aim, const BodyRecord& target)
{
	const int verb = tape.Int(0, 5);
	b2cut::Cut cut = verb == 5 ? b2cut::Cut::Collapse(target.id) : b2cut::Cut::Separate(target.id);
	if (verb < 2)
	{
		FixtureSpec spec;
		spec.tag = tape.Pick({0U, 0U, 1U});
		spec.friction = 0.25;
		cut = b2cut::Cut::Fill(
		    target.id,
		    {tape.OneIn(2) ? aim.DrawPath() : ToEngine(DrawRing(tape, {target.state.center, m_grid.cell})), {}},
		    MakeFixtureDef(spec));
		cut.replaces = tape.OneIn(4);
		cut.buries = tape.OneIn(2);
	}
	else if (verb < 4)
	{
		cut = b2cut::Cut::Merge({target.id, tape.Pick(m_now.bodies).id, tape.Pick(m_now.bodies).id});
		cut.smooths = tape.OneIn(4);
	}
	if (IsLogging())
	{
		std::cerr << "verb " << verb << ' ' << Describe(FromEngine(cut.points)) << '\n';
	}
	const Preview preview = m_cutter.PreviewCut(cut);
	const Result result = Judge(
	    nullptr, [&] { return m_cutter.Apply(cut); }, verb < 4);
	const bool splits = !preview.bodies.empty() && preview.bodies[0].splits;
	Require(preview.status == result.status && splits != result.splits.empty(),
	        "A preview tells whether a body is built on");
}

void Game::Step(Tape& tape)
{
	const int count = tape.Pick({1, 1, 2, 5});
	m_touchesToAnswer = tape.Pick({0, 0, 0, 2});
	for (int i = 0; i < count; ++i)
	{
		if constexpr (B2CUT_BOX2D_MAJOR == 3)
		{
			EndRunawayJoints(m_world);
		}
		m_world.Step();
	}
	m_tally.steps += static_cast<std::size_t>(count);
	const Snapshot before = std::exchange(m_now, Snapshot(m_world));
	CheckStep(before, m_now);
}

void Game::OnTouch(BodyId body)
{
	++m_tally.touches;
	if (m_touchesToAnswer > 0)
	{
		--m_touchesToAnswer;
		const Point center = Read(body).center;
		Require(m_cutter.Shatter(body, center, 3, 1).status == Status::WorldLocked, "A cut in a step is refused");
		m_queue.Shatter(body, center, 3, 1);
	}
}

void Game::SetOptions(Tape& tape)
{
	Options options = DrawOptions(tape, m_grid);
	const Reaction reaction =
	    tape.Pick({Reaction::None, Reaction::None, Reaction::CutAgain, Reaction::QueueMore, Reaction::DestroyParent});
	if (reaction != Reaction::None || options.keepParent)
	{
		options.onSplit = [this, reaction](const Split& split) { OnSplit(split, reaction); };
	}
	m_digest.Add(static_cast<int>(m_cutter.SetOptions(std::move(options))));
}

void Game::OnSplit(const Split& split, Reaction reaction)
{
	Require(split.reused || !Read(split.parent).enabled, "In onSplit the parent is there, and disabled");
	for (const NewFixture& made : split.newFixtures)
	{
		Require(split.reused || IsNull(made.source) || Read(made.fixture).tag == Read(made.source).tag,
		        "A fixture has its source's user data");
	}
	if (reaction == Reaction::CutAgain)
	{
		Require(m_cutter.Carve(m_grid.origin, Units(1.0)).status == Status::InCallback, "A cut in onSplit is refused");
	}
	if (reaction == Reaction::QueueMore && !split.pieces.empty() && m_queue.IsEmpty())
	{
		m_queue.Carve(split.pieces[0].body, split.pieces[0].centroid, Units(m_grid.cell));
	}
	if (reaction == Reaction::DestroyParent && !split.reused)
	{
		m_isCutting = false;
		Destroy(split.parent);
		m_isCutting = true;
	}
	else if (m_cutter.GetOptions().keepParent && !split.reused)
	{
		m_keptParents.push_back(split.parent);
	}
}

/// Bodies are up to 16 cells across: from 5 cm to 500 m.
void Game::MoveGrid(Tape& tape)
{
	m_grid.cell = tape.Pick({0.5, 0.25, 0.1, 1.0, 1.0 / 32.0, 0.01, 0.003125, 4.0, 31.25});
	m_grid.origin = tape.Pick<Point>({{0.0, 0.0}, {0.0, 0.0}, {-72.0, 35.0}, {300.0, 0.1}, {1400.0, -1400.0}});
}

Result Game::Judge(const Request* request, const std::function<Result()>& cut, bool joins)
{
	const auto describe = [&] {
		return Describe(m_cutter.GetOptions()) + (request != nullptr ? Describe(*request) : "");
	};
	if (IsLogging())
	{
		std::cerr << '\n' << Describe(m_world) << describe();
	}
	m_isCutting = true;
	Result result = cut();
	for (const BodyId parent : std::exchange(m_keptParents, {}))
	{
		Require(Fixtures(parent).empty() && Joints(parent).empty(), "A kept parent has no fixtures or joints");
		Destroy(parent);
	}
	m_isCutting = false;

	Snapshot after(m_world);
	Explaining(describe, [&] {
		(joins ? CheckJoin : CheckCut)({m_now, after, m_cutter.GetOptions(), result, request});
	});
	m_now = std::move(after);

	AddTo(m_digest, result);
	m_now.AddTo(m_digest);
	++m_tally.calls;
	m_tally.cuts += result.splits.empty() ? 0U : 1U;
	for (const Split& split : result.splits)
	{
		m_tally.pieces += split.pieces.size();
		m_tally.movedJoints += split.joints.size();
	}
	return result;
}

void Game::Cull()
{
	std::vector<BodyRecord> kept;
	std::size_t fixtures = 0;
	const std::size_t count = m_now.bodies.size();
	for (BodyRecord& body : m_now.bodies)
	{
		if (kept.size() < m_mostBodies && fixtures + body.fixtures.size() <= m_mostFixtures &&
		    Length(body.state.center) < worldRadius)
		{
			fixtures += body.fixtures.size();
			kept.push_back(std::move(body));
		}
		else
		{
			Destroy(body.id);
		}
	}
	m_now.bodies = std::move(kept);
	if (m_now.bodies.size() < count)
	{
		m_now = Snapshot(m_world);
	}
}

} // namespace b2cut::test
