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

		/// Its frame in that of the body that it came from.
		Pose place;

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

		/// Of a merge.
		Range others{};
	};

	std::size_t AddSubject(BodyId body, const Pose& place);

	/// Calls `visit(body, then)` for each body that a subject is now, largest first, with where that was when the
	/// subject was at `pose`. It stops when that returns false.
	template <typename Visit>
	void ForEachHeir(std::size_t subject, const Pose& pose, bool followsCuts, CombinedResult& result, Visit visit);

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
		request.subject = isKnown ? known : AddSubject(*cut.body, {});
		request.pose = engine::GetPose(*cut.body);
	}
	request.others = {m_subjects.size(), m_subjects.size()};
	for (const BodyId other : cut.kind == Cut::Kind::Merge ? cut.others : Span<BodyId>())
	{
		request.others.last = AddSubject(other, {}) + 1;
	}
	m_waiting.push_back(std::move(request));
	return Status::Ok;
}

std::size_t Queue::Requests::AddSubject(BodyId body, const Pose& place)
{
	std::size_t twin = m_subjectOfBody.Find(engine::KeyOf(body));
	while (twin != none && m_subjects[twin].wasCut)
	{
		twin = m_subjects[twin].twin;
	}
	m_subjectOfBody.Set(engine::KeyOf(body), m_subjects.size());
	m_subjects.push_back({engine::Stamp(body), Whereabouts::Of(body), place, false, {}, twin});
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
	const Span<Piece> heirs = split.mergedInto ? Span<Piece>(&*split.mergedInto, 1) : split.pieces;
	Range pieces;
	for (std::size_t parent = m_subjectOfBody.Find(engine::KeyOf(split.parent)); parent != none;
	     parent = m_subjects[parent].twin)
	{
		if (!m_subjects[parent].wasCut && m_subjects[parent].stamp.fingerprint == stamp.fingerprint)
		{
			pieces = {m_subjects.size(), m_subjects.size() + heirs.size()};
			m_subjects[parent].wasCut = true;
			m_subjects[parent].pieces = pieces;
		}
	}
	for (std::size_t i = 0; i < pieces.Count(); ++i)
	{
		AddSubject(heirs[i].body, {ToVec(heirs[i].offset), ToVec(heirs[i].xAxis)});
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

template <typename Visit>
void Queue::Requests::ForEachHeir(std::size_t subject, const Pose& pose, bool followsCuts, CombinedResult& result,
                                  Visit visit)
{
	std::vector<std::pair<std::size_t, Pose>> pending{{subject, pose}};
	while (!pending.empty())
	{
		const auto [index, then] = pending.back();
		const Subject heir = m_subjects[index];
		pending.pop_back();
		if (heir.wasCut && followsCuts)
		{
			for (std::size_t piece = heir.pieces.last; piece-- > heir.pieces.first;)
			{
				const Pose& place = m_subjects[piece].place;
				pending.push_back({piece, {then.ToWorld(place.position), Rotate(then.turn, place.turn)}});
			}
		}
		else if (heir.wasCut || !heir.Is(engine::Recognize(m_pipeline->World(), {&heir.stamp, 1})[0]))
		{
			result.Skip(heir.stamp.body, SkipReason::Gone);
		}
		else if (!visit(heir.stamp.body, then))
		{
			return;
		}
	}
}

void Queue::Requests::RunOnSubject(const Request& request, CombinedResult& result)
{
	const Cut::Kind kind = request.cut.kind;
	std::vector<BodyId> members;
	const auto take = [&](BodyId body, const Pose& then) {
		if (kind == Cut::Kind::Merge)
		{
			members.push_back(body);
			return true;
		}
		const Cut cut = CarryAlong(request.cut, then, body);
		result.Add(m_pipeline->Run(cut, cut.points));
		return kind != Cut::Kind::Fill;
	};
	ForEachHeir(request.subject, request.pose, kind != Cut::Kind::Shatter, result, take);

	// Without its first body, a merge could turn a level into a wreck.
	for (std::size_t other = request.others.first; other < request.others.last && !members.empty(); ++other)
	{
		ForEachHeir(other, {}, true, result, take);
	}
	if (!members.empty())
	{
		Cut merge = Cut::Merge(members);
		merge.smooths = request.cut.smooths;
		result.Add(m_pipeline->Run(merge, {}));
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
