#include <b2cut/queue.h>

#include "engine/bodies.h"
#include "engine/convert.h"
#include "engine/world.h"
#include "queue/combined_result.h"
#include "world/checks.h"
#include "world/pipeline.h"

#include <deque>

namespace b2cut
{

namespace
{

/// In seconds: how long a request is taken to have waited at the most.
constexpr double longestWait = 1.0;

/// The cut of a body that has moved since it was at `then`, in the same place on that body.
Cut CarryAlong(Cut cut, const Pose& then, BodyId body)
{
	const Pose now = engine::GetPose(body);
	const auto carry = [&](b2Vec2& p) { p = ToEngine(now.ToWorld(then.ToLocal(ToVec(p)))); };
	carry(cut.from);
	carry(cut.to);
	std::for_each(cut.points.begin(), cut.points.end(), carry);
	for (std::vector<b2Vec2>& hole : cut.holes)
	{
		std::for_each(hole.begin(), hole.end(), carry);
	}
	cut.body = body;
	return cut;
}

} // namespace

class Queue::Requests final : public SplitListener
{
public:
	explicit Requests(std::shared_ptr<Pipeline> pipeline)
	    : SplitListener(pipeline->World()), m_pipeline(std::move(pipeline))
	{
	}

	Status Add(const Cut& cut, const std::vector<b2Vec2>& points);
	Result Run();
	void BeforeSplit(const engine::BodyStamp& stamp) override;
	void OnSplit(const Split& split, const engine::BodyStamp& stamp) override;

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
	struct Subject
	{
		engine::BodyStamp stamp;
		Whereabouts seen;

		/// Its origin in the frame of the body that it was cut from.
		Vec offset{0.0, 0.0};

		bool wasCut = false;
		Range pieces;

		/// An earlier subject at the same address.
		std::size_t twin = none;

		/// Whether the body at its address, which matches its stamp this well, is it and no twin.
		[[nodiscard]] bool Is(engine::Match match) const
		{
			if (wasCut || match == engine::Match::Gone || !engine::ReusesIds())
			{
				return !wasCut && match != engine::Match::Gone;
			}

			// A body that has kept its settings or its rank gets the benefit of the doubt.
			const Tolerances tolerances = engine::GetTolerances();
			const bool isLikely = match == engine::Match::Same || engine::HasKeptRank(stamp);
			return seen.CanReach(Whereabouts::Of(stamp.body), longestWait,
			                     isLikely ? tolerances.MaxTranslation() : tolerances.Jump());
		}
	};

	struct Request
	{
		Cut cut;

		/// The body, if there is one, and where it was when the points were given.
		std::size_t subject = none;
		Pose pose;
	};

	std::size_t AddSubject(BodyId body, Vec offset);
	void RunOnSubject(const Request& request, CombinedResult& result);

	std::shared_ptr<Pipeline> m_pipeline;
	std::deque<Request> m_waiting;

	/// How many of them the Run in progress still owes.
	std::size_t m_due = 0;

	std::vector<Subject> m_subjects;
	KeyMap m_subjectOfBody;
};

Status Queue::Requests::Add(const Cut& cut, const std::vector<b2Vec2>& points)
{
	if (const Status status = CheckCut(cut, points, m_pipeline->World()); status != Status::Ok)
	{
		return status;
	}
	Request request{cut, none, {}};
	if (&points != &cut.points)
	{
		request.cut.points = points;
	}
	if (cut.body)
	{
		const std::size_t known = m_subjectOfBody.Find(engine::KeyOf(*cut.body));
		const bool isKnown = known != none &&
		                     m_subjects[known].stamp.fingerprint == engine::Stamp(*cut.body).fingerprint &&
		                     m_subjects[known].Is(engine::Match::Same);
		request.subject = isKnown ? known : AddSubject(*cut.body, {0.0, 0.0});
		request.pose = engine::GetPose(*cut.body);
	}
	m_waiting.push_back(std::move(request));
	return Status::Ok;
}

std::size_t Queue::Requests::AddSubject(BodyId body, Vec offset)
{
	std::size_t twin = m_subjectOfBody.Find(engine::KeyOf(body));
	while (twin != none && m_subjects[twin].wasCut)
	{
		twin = m_subjects[twin].twin;
	}
	m_subjectOfBody.Set(engine::KeyOf(body), m_subjects.size());
	m_subjects.push_back({engine::Stamp(body), Whereabouts::Of(body), offset, false, {}, twin});
	return m_subjects.size() - 1;
}

void Queue::Requests::BeforeSplit(const engine::BodyStamp& stamp)
{
	for (std::size_t i = m_subjectOfBody.Find(engine::KeyOf(stamp.body)); i != none; i = m_subjects[i].twin)
	{
		// OnSplit knows the subjects that were cut by their fingerprints.
		Subject& subject = m_subjects[i];
		subject.stamp.fingerprint = subject.Is(engine::Recognize(subject.stamp)) ? stamp.fingerprint : 0;
	}
}

void Queue::Requests::OnSplit(const Split& split, const engine::BodyStamp& stamp)
{
	// A request from onSplit names a body before the listeners hear of it, so one body may have several subjects.
	Range pieces;
	for (std::size_t parent = m_subjectOfBody.Find(engine::KeyOf(split.parent)); parent != none;
	     parent = m_subjects[parent].twin)
	{
		if (!m_subjects[parent].wasCut && m_subjects[parent].stamp.fingerprint == stamp.fingerprint)
		{
			pieces = {m_subjects.size(), m_subjects.size() + split.pieces.size()};
			m_subjects[parent].wasCut = true;
			m_subjects[parent].pieces = pieces;
		}
	}
	for (std::size_t i = 0; i < pieces.Count(); ++i)
	{
		AddSubject(split.pieces[i].body, ToVec(split.pieces[i].offset));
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
		const Request request = std::move(m_waiting.front());
		m_waiting.pop_front();

		result.Begin(request.cut);
		if (request.subject == none)
		{
			result.Add(m_pipeline->Run(request.cut, request.cut.points));
		}
		else
		{
			RunOnSubject(request, result);
		}
	}
	if (m_waiting.empty())
	{
		m_subjects.clear();
		m_subjectOfBody.Clear();
	}
	return result.Take(m_pipeline->World(), static_cast<bool>(m_pipeline->GetOptions().onSplit));
}

void Queue::Requests::RunOnSubject(const Request& request, CombinedResult& result)
{
	// Each subject with where its frame was at the time of the request.
	std::vector<std::pair<std::size_t, Pose>> pending{{request.subject, request.pose}};
	while (!pending.empty())
	{
		const auto [index, then] = pending.back();
		const Subject subject = m_subjects[index];
		pending.pop_back();
		if (subject.wasCut && request.cut.kind != Cut::Kind::Shatter)
		{
			for (std::size_t piece = subject.pieces.last; piece-- > subject.pieces.first;)
			{
				pending.push_back({piece, {then.ToWorld(m_subjects[piece].offset), then.turn}});
			}
		}
		else if (subject.wasCut || !subject.Is(engine::Recognize(m_pipeline->World(), {&subject.stamp, 1})[0]))
		{
			result.Skip(subject.stamp.body, SkipReason::Gone);
		}
		else
		{
			const Cut cut = CarryAlong(request.cut, then, subject.stamp.body);
			result.Add(m_pipeline->Run(cut, cut.points));
		}
	}
}

Queue::Queue(Cutter& cutter) : m_requests(std::make_unique<Requests>(cutter.m_pipeline))
{
}

Queue::Queue(Queue&& other) noexcept = default;
Queue& Queue::operator=(Queue&& other) noexcept = default;
Queue::~Queue() = default;

Status Queue::Add(const Cut& cut)
{
	return Take(cut, cut.points);
}

Status Queue::Take(const Cut& cut, const std::vector<b2Vec2>& points)
{
	return m_requests->Add(cut, points);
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
