#include <b2cut/queue.h>

#include "engine/convert.h"
#include "engine/world.h"
#include "queue/combined_result.h"
#include "world/pipeline.h"

#include <deque>

namespace b2cut
{

class Queue::Requests final : public Follower
{
public:
	explicit Requests(std::shared_ptr<Pipeline> pipeline) : m_pipeline(std::move(pipeline))
	{
		m_pipeline->AddFollower(*this);
	}

	Requests(const Requests&) = delete;
	Requests& operator=(const Requests&) = delete;

	~Requests() override
	{
		m_pipeline->RemoveFollower(*this);
	}

	Status Add(const Cut& cut);
	Result Run();
	void Follow(const Split& split, std::uint64_t fingerprint) override;

	[[nodiscard]] bool IsEmpty() const
	{
		return m_waiting.empty();
	}

	void Clear()
	{
		m_waiting.clear();
		m_due = 0;
	}

private:
	/// A body that a request names, or a piece of one.
	struct Target
	{
		engine::BodyMemo memo;

		/// Its origin in the frame of the body that it was cut from.
		Vec offset{0.0, 0.0};

		bool wasCut = false;
		Range pieces;

		/// An earlier target at the same address.
		std::size_t twin = none;
	};

	struct Request
	{
		Cut cut;
		std::vector<b2Vec2> points;

		/// The body, if there is one, and where it was when the points were given.
		std::size_t target = none;
		Pose pose;
	};

	std::size_t AddTarget(BodyId body, Vec offset);
	void RunOnTarget(const Request& request, CombinedResult& result);

	std::shared_ptr<Pipeline> m_pipeline;
	std::deque<Request> m_waiting;

	/// How many of them the Run in progress still owes.
	std::size_t m_due = 0;

	std::vector<Target> m_targets;
	KeyMap m_targetOfBody;
};

Status Queue::Requests::Add(const Cut& cut)
{
	if (const Status status = Check(cut, m_pipeline->World()); status != Status::Ok)
	{
		return status;
	}
	Request request{cut, {cut.points.begin(), cut.points.end()}, none, {}};
	if (cut.body)
	{
		const std::size_t known = m_targetOfBody.Find(engine::KeyOf(*cut.body));
		const bool isKnown = known != none && !m_targets[known].wasCut &&
		                     m_targets[known].memo.fingerprint == engine::Fingerprint(*cut.body);
		request.target = isKnown ? known : AddTarget(*cut.body, {0.0, 0.0});
		request.pose = engine::GetPose(*cut.body);
	}
	m_waiting.push_back(std::move(request));
	return Status::Ok;
}

std::size_t Queue::Requests::AddTarget(BodyId body, Vec offset)
{
	std::size_t twin = m_targetOfBody.Find(engine::KeyOf(body));
	while (twin != none && m_targets[twin].wasCut)
	{
		twin = m_targets[twin].twin;
	}
	m_targetOfBody.Set(engine::KeyOf(body), m_targets.size());
	m_targets.push_back({engine::Remember(body), offset, false, {}, twin});
	return m_targets.size() - 1;
}

void Queue::Requests::Follow(const Split& split, std::uint64_t fingerprint)
{
	// A request from onSplit names a body before it is followed, so one body may have several targets.
	Range pieces;
	for (std::size_t parent = m_targetOfBody.Find(engine::KeyOf(split.parent)); parent != none;
	     parent = m_targets[parent].twin)
	{
		if (!m_targets[parent].wasCut && m_targets[parent].memo.fingerprint == fingerprint)
		{
			pieces = {m_targets.size(), m_targets.size() + split.pieces.size()};
			m_targets[parent].wasCut = true;
			m_targets[parent].pieces = pieces;
		}
	}
	for (std::size_t i = 0; i < pieces.Count(); ++i)
	{
		AddTarget(split.pieces[i].body, ToVec(split.pieces[i].offset));
	}
}

Result Queue::Requests::Run()
{
	if (const Status status = m_pipeline->Admit(); status != Status::Ok)
	{
		return Refusal(status);
	}

	CombinedResult result;
	for (m_due = m_waiting.size(); m_due > 0;)
	{
		--m_due;
		Request request = std::move(m_waiting.front());
		m_waiting.pop_front();
		request.cut.points = request.points;
		if (request.target == none)
		{
			result.Add(m_pipeline->Run(request.cut));
		}
		else
		{
			RunOnTarget(request, result);
		}
	}
	if (m_waiting.empty())
	{
		m_targets.clear();
		m_targetOfBody.Clear();
	}
	return result.Take(m_pipeline->World(), static_cast<bool>(m_pipeline->GetOptions().onSplit));
}

void Queue::Requests::RunOnTarget(const Request& request, CombinedResult& result)
{
	// Each target with where its frame was at the time of the request.
	std::vector<std::pair<std::size_t, Pose>> pending{{request.target, request.pose}};
	std::vector<b2Vec2> points;
	while (!pending.empty())
	{
		const auto [index, then] = pending.back();
		const Target target = m_targets[index];
		pending.pop_back();
		if (target.wasCut && request.cut.kind != Cut::Kind::Shatter)
		{
			for (std::size_t piece = target.pieces.last; piece-- > target.pieces.first;)
			{
				pending.push_back({piece, {then.ToWorld(m_targets[piece].offset), then.turn}});
			}
		}
		else if (target.wasCut || !engine::StillExists(m_pipeline->World(), target.memo))
		{
			result.Skip(target.memo.body, SkipReason::Gone);
		}
		else
		{
			const Pose now = engine::GetPose(target.memo.body);
			points.clear();
			for (const b2Vec2 p : request.points)
			{
				points.push_back(ToEngine(now.ToWorld(then.ToLocal(ToVec(p)))));
			}
			Cut cut = request.cut;
			cut.body = target.memo.body;
			cut.points = points;
			result.Add(m_pipeline->Run(cut));
		}
	}
}

Queue::Queue(Cutter& cutter) : m_requests(std::make_unique<Requests>(cutter.m_pipeline))
{
}

Queue::Queue(Queue&& other) noexcept = default;
Queue& Queue::operator=(Queue&& other) noexcept = default;
Queue::~Queue() = default;

Status Queue::Slice(b2Vec2 from, b2Vec2 to)
{
	return Slice(std::vector<b2Vec2>{from, to});
}

Status Queue::Slice(const std::vector<b2Vec2>& path)
{
	return m_requests->Add({Cut::Kind::Slice, {}, path});
}

Status Queue::Carve(const std::vector<b2Vec2>& polygon)
{
	return m_requests->Add({Cut::Kind::CarvePolygon, {}, polygon});
}

Status Queue::Carve(b2Vec2 center, float radius)
{
	return m_requests->Add({Cut::Kind::CarveCircle, {}, {&center, 1}, radius});
}

Status Queue::Slice(BodyId body, b2Vec2 from, b2Vec2 to)
{
	return Slice(body, std::vector<b2Vec2>{from, to});
}

Status Queue::Slice(BodyId body, const std::vector<b2Vec2>& path)
{
	return m_requests->Add({Cut::Kind::Slice, body, path});
}

Status Queue::Carve(BodyId body, const std::vector<b2Vec2>& polygon)
{
	return m_requests->Add({Cut::Kind::CarvePolygon, body, polygon});
}

Status Queue::Carve(BodyId body, b2Vec2 center, float radius)
{
	return m_requests->Add({Cut::Kind::CarveCircle, body, {&center, 1}, radius});
}

Status Queue::Shatter(BodyId body, b2Vec2 impact, int count, std::uint32_t seed)
{
	return m_requests->Add({Cut::Kind::Shatter, body, {&impact, 1}, 0.0f, count, seed});
}

Result Queue::Run()
{
	return m_requests->Run();
}

bool Queue::IsEmpty() const
{
	return m_requests->IsEmpty();
}

void Queue::Clear()
{
	m_requests->Clear();
}

} // namespace b2cut
