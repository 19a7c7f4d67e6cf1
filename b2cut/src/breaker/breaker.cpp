#include <b2cut/breaker.h>

#include "breaker/damage.h"
#include "breaker/settler.h"
#include "engine/convert.h"
#include "world/callbacks.h"
#include "world/checks.h"
#include "world/pipeline.h"

#include <b2cut/queue.h>

namespace b2cut
{
namespace
{

/// What a break is taken to cost at the least, in shards.
constexpr int leastCost = 8;

/// In kg/m², of the material at a side's point. An edge of smooth ground has that of the fill behind it.
double DensityAt(const engine::Impact::Side& side, const Options& options)
{
	std::vector<FixtureId> fixtures{side.fixture};
	if (engine::GetRole(side.fixture) == Role::Surface)
	{
		fixtures.clear();
		engine::QueryBody(
		    side.stamp.body,
		    Around(engine::GetPose(side.stamp.body).ToWorld(side.point), engine::GetTolerances().ReadMargin()),
		    fixtures);
	}
	const auto material = std::find_if(fixtures.begin(), fixtures.end(), [&side](FixtureId fixture) {
		return IsMaterial(engine::GetRole(fixture)) && engine::Alike(fixture, side.fixture);
	});
	const auto density =
	    static_cast<double>(material != fixtures.end() ? engine::ReadSettings(*material).def.density : 0.0f);
	if (side.mass < infinity && density == 0.0)
	{
		return side.mass / engine::MeasureMaterial(side.stamp.body).mass;
	}
	return density > 0.0 ? density : options.defaultDensity > 0.0f ? static_cast<double>(options.defaultDensity) : 1.0;
}

} // namespace

/// Turns each step's impacts into shatters.
class Breaker::Judge
{
public:
	Judge(Cutter& cutter, BreakerDef def)
	    : log(static_cast<double>(def.minSpeed)), m_pipeline(cutter.m_pipeline), m_def(std::move(def)), m_queue(cutter)
	{
	}

	Result Run();

	engine::ImpactLog log;

private:
	struct Verdict
	{
		std::size_t impact;
		Blow blow;
		DamageModel::Damage damage;
	};

	/// Finds which sides the game has left in the world.
	void Recognize();

	Status Assess(std::size_t index, std::size_t side);

	/// False if the game has removed the side's fixture, or it is not material that may be cut.
	bool IsTarget(const engine::Impact::Side& side);

	/// Queues the hardest blows, as far as the budget goes.
	Status Choose();

	/// Undoes each impact but for its impulse, unless that is negative. It comes first, so that the pieces inherit it.
	void LetThrough(Span<double> impulses);

	/// Takes that back where nothing broke after all.
	void StopAgain(const Result& result);

	/// A body's motion as the step left it.
	struct Stopped
	{
		std::size_t impact;
		engine::BodyStamp stamp;
		Motion motion;
	};

	std::shared_ptr<Pipeline> m_pipeline;
	BreakerDef m_def;
	Queue m_queue;
	DamageModel m_model;
	std::uint32_t m_breaks = 0;

	Settler m_settler;
	unsigned m_runs = 0;

	std::vector<engine::Impact> m_impacts;
	std::vector<std::array<bool, 2>> m_exist;
	std::vector<Verdict> m_verdicts;
	std::vector<Stopped> m_stopped;
	std::vector<engine::BodyStamp> m_stamps;
	std::vector<FixtureId> m_fixtures;
	KeyMap m_seen;
};

Result Breaker::Judge::Run()
{
	Status status = FirstFailure({m_pipeline->Admit(), CheckSize(m_def.minSpeed), CheckSize(m_def.chipArea),
	                              m_def.maxShards < 0 ? Status::NegativeSize : Status::Ok});
	if (status == Status::NullWorld || status == Status::WorldLocked || status == Status::InCallback)
	{
		return Refusal(status);
	}
	log.Take(m_pipeline->World(), m_impacts);
	constexpr unsigned runsToSettle = 30;
	if (m_breaks > 0 && ++m_runs % runsToSettle == 0)
	{
		m_settler.Settle(m_pipeline->World());
	}
	if (status != Status::Ok || m_impacts.empty())
	{
		return Refusal(status);
	}

	// Two bodies may meet at several contacts, of which the fastest counts.
	std::stable_sort(m_impacts.begin(), m_impacts.end(),
	                 [](const auto& a, const auto& b) { return a.speed > b.speed; });
	m_verdicts.clear();
	m_seen.Clear();
	Recognize();
	for (std::size_t i = 0; i < m_impacts.size() && status == Status::Ok; ++i)
	{
		const auto& [a, b] = m_impacts[i].sides;
		if (ReducedMass(m_impacts[i]) < infinity &&
		    m_seen.Add(HashOf(engine::KeyOf(a.stamp.body)) + HashOf(engine::KeyOf(b.stamp.body))))
		{
			const CutInProgress inProgress(m_pipeline->World());
			status = Assess(i, 0);
			status = status == Status::Ok ? Assess(i, 1) : status;
		}
	}
	if (status = status == Status::Ok ? Choose() : status; status != Status::Ok)
	{
		m_queue.Clear();
		return Refusal(status);
	}
	Result result = m_queue.Run();
	StopAgain(result);
	return result;
}

void Breaker::Judge::Recognize()
{
	m_stamps.clear();
	for (const engine::Impact& impact : m_impacts)
	{
		m_stamps.insert(m_stamps.end(), {impact.sides[0].stamp, impact.sides[1].stamp});
	}
	const std::vector<engine::Match> matches = engine::Recognize(m_pipeline->World(), m_stamps);
	m_exist.assign(m_impacts.size(), {});
	for (std::size_t i = 0; i < m_stamps.size(); ++i)
	{
		// A twin that was made elsewhere has not got this far in one step.
		const engine::Impact::Side& side = m_impacts[i / 2].sides.at(i % 2);
		m_exist[i / 2].at(i % 2) =
		    matches[i] != engine::Match::Gone && engine::IsEnabled(side.stamp.body) &&
		    (!engine::ReusesIds() || Length(engine::Stamp(side.stamp.body).place - side.stamp.place) <=
		                                 2.0 * engine::GetTolerances().MaxTranslation());
	}
}

bool Breaker::Judge::IsTarget(const engine::Impact::Side& side)
{
	const Options& options = m_pipeline->GetOptions();
	const BodyId body = side.stamp.body;
	if (!AllowsType(options, body))
	{
		return false;
	}
	if (!ListIfFew(body, m_fixtures))
	{
		engine::QueryBody(body, Around(engine::GetPose(body).ToWorld(side.point), engine::GetTolerances().ReadMargin()),
		                  m_fixtures);
	}
	const auto isHit = [&side](FixtureId fixture) { return engine::KeyOf(fixture) == engine::KeyOf(side.fixture); };
	return std::any_of(m_fixtures.begin(), m_fixtures.end(), isHit) &&
	       engine::GetRole(side.fixture) != Role::Attachment &&
	       (engine::GetCategory(side.fixture) & options.maskBits) != 0;
}

Status Breaker::Judge::Assess(std::size_t index, std::size_t side)
{
	const engine::Impact& impact = m_impacts[index];
	const engine::Impact::Side& target = impact.sides.at(side);
	const BodyId body = target.stamp.body;
	if (!m_exist[index].at(side) || !engine::IsValid(body) || !IsTarget(target))
	{
		return Status::Ok;
	}
	const Options& options = m_pipeline->GetOptions();
	const WorldId world = m_pipeline->World();
	Material material;
	if (const Status status = AskMaterial(world, options, target.fixture, material); status != Status::Ok)
	{
		return status;
	}
	const bool mayBreak =
	    impact.speed > static_cast<double>(material.breakingSpeed) && material.hardness != indestructible;
	if (!mayBreak && !m_def.onBlow)
	{
		return Status::Ok;
	}
	if (const std::optional<bool> isAllowed = options.canCut ? Ask(world, options.canCut, body) : true;
	    !isAllowed || !*isAllowed)
	{
		return isAllowed ? Status::Ok : Status::WorldChanged;
	}

	if (const Status status = CheckCut(Cut::Shatter(body, {0.0f, 0.0f}, material.pattern, 0), {}, world);
	    status != Status::Ok)
	{
		return status;
	}

	Verdict verdict{index, {}, {}};
	material.pattern.speed = std::max(static_cast<float>(impact.speed), material.breakingSpeed);
	if (mayBreak)
	{
		verdict.damage = m_model.Assess(impact, side, material, DensityAt(target, options),
		                                static_cast<double>(std::max(m_def.chipArea, 2.0f * options.minPieceArea)));
	}
	verdict.blow = {body,
	                target.fixture,
	                m_exist[index].at(1 - side) ? impact.sides.at(1 - side).stamp.body : BodyId{},
	                ToEngine(engine::GetPose(body).ToWorld(target.point)),
	                ToEngine(side == 0 ? -impact.normal : impact.normal),
	                static_cast<float>(impact.speed),
	                static_cast<float>(ReducedMass(impact) * impact.speed),
	                verdict.damage.severity >= 1.0,
	                std::move(material.pattern)};
	verdict.blow.cost = verdict.blow.breaks ? static_cast<float>(verdict.damage.impulse) : 0.5f * verdict.blow.impulse;
	if (m_def.onBlow)
	{
		const engine::WorldStamp before = engine::Stamp(world);
		m_def.onBlow(verdict.blow);
		if (!(engine::Stamp(world) == before))
		{
			return Status::WorldChanged;
		}
		verdict.blow.body = body;
	}
	const Status status = CheckSize(std::min(verdict.blow.cost, maxCoordinate));
	if (verdict.blow.breaks)
	{
		m_verdicts.push_back(std::move(verdict));
	}
	return status;
}

Status Breaker::Judge::Choose()
{
	std::stable_sort(m_verdicts.begin(), m_verdicts.end(),
	                 [](const Verdict& a, const Verdict& b) { return a.damage.severity > b.damage.severity; });
	m_seen.Clear();
	std::vector<double> impulses(m_impacts.size(), -1.0);
	int budget = m_def.maxShards;
	for (auto verdict = m_verdicts.begin(); verdict != m_verdicts.end() && budget >= 2; ++verdict)
	{
		Blow& blow = verdict->blow;
		if (!m_seen.Add(engine::KeyOf(blow.body)))
		{
			continue;
		}

		const bool hasSites = blow.pattern.kind == Pattern::Kind::Sites;
		const int wanted = hasSites ? static_cast<int>(std::min<std::size_t>(blow.pattern.sites.size(), maxShards))
		                            : blow.pattern.count;

		// It leaves half for the others.
		const int share = verdict + 1 == m_verdicts.end() ? budget : std::max(budget / 2, std::min(budget, leastCost));
		blow.pattern.count = std::min(wanted, share);
		blow.pattern.sites.resize(hasSites ? static_cast<std::size_t>(blow.pattern.count) : 0);
		budget -= std::max(blow.pattern.count, leastCost);
		if (const Status status = m_queue.Shatter(blow.body, blow.point, blow.pattern, m_def.seed + m_breaks++);
		    status != Status::Ok)
		{
			return status;
		}
		impulses[verdict->impact] = std::max(impulses[verdict->impact], 0.0) + static_cast<double>(blow.cost);
	}
	LetThrough(impulses);
	return Status::Ok;
}

void Breaker::Judge::LetThrough(Span<double> impulses)
{
	m_stopped.clear();
	for (std::size_t i = 0; i < m_impacts.size(); ++i)
	{
		const auto isThere = [&](std::size_t side) {
			return m_exist[i].at(side) && engine::IsValid(m_impacts[i].sides.at(side).stamp.body);
		};
		if (impulses[i] >= 0.0)
		{
			for (std::size_t side = 0; side < 2; ++side)
			{
				if (isThere(side) && m_impacts[i].sides.at(side).mass < infinity)
				{
					const BodyId body = m_impacts[i].sides.at(side).stamp.body;
					m_stopped.push_back({i, engine::Stamp(body), engine::GetMotion(body)});
				}
			}
			GiveBack(m_impacts[i], {isThere(0), isThere(1)}, impulses[i]);
		}
	}
}

void Breaker::Judge::StopAgain(const Result& result)
{
	m_seen.Clear();
	for (const Split& split : result.splits)
	{
		m_seen.Add(engine::KeyOf(split.parent));
	}
	const auto hasBroken = [this](const engine::Impact::Side& side) {
		return m_seen.Find(engine::KeyOf(side.stamp.body)) != none;
	};
	for (auto stopped = m_stopped.rbegin(); stopped != m_stopped.rend(); ++stopped)
	{
		const auto& [a, b] = m_impacts[stopped->impact].sides;
		if (!hasBroken(a) && !hasBroken(b) &&
		    engine::Recognize(m_pipeline->World(), {&stopped->stamp, 1})[0] != engine::Match::Gone)
		{
			engine::SetMotion(stopped->stamp.body, stopped->motion);
		}
	}
}

Breaker::Breaker(Cutter& cutter, BreakerDef def)
    : m_judge(new Judge(cutter, std::move(def)), [](Judge* judge) { delete judge; })
{
}

Result Breaker::Run()
{
	return m_judge->Run();
}

#if B2CUT_BOX2D_MAJOR == 2
void Breaker::Note(b2Contact& contact, bool isSolved)
{
	m_judge->log.Note(contact, isSolved);
}
#endif

} // namespace b2cut
