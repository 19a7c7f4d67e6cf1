#pragma once

#include <b2cut/cutter.h>

#include <memory>
#include <vector>

namespace b2cut
{

/// Cuts that are asked for where the world cannot change, such as a contact callback, and run after the step.
///
/// Slice, Carve and the other ShortForms each add that Cut. A request is dropped unless it
/// gets Status::Ok. One that names a body moves with that body. If the body is cut first, a shatter is skipped, a fill
/// goes to its largest piece, and any other request goes on to all of them. If the game destroys the body, the request
/// is skipped as SkipReason::Gone. Box2D 2.4 reuses addresses, so there a body is known by its newest solid fixture's
/// shape and by a place that it can have reached.
class Queue : public ShortForms<Queue, Status>
{
public:
	explicit Queue(Cutter& cutter);

	Queue(const Queue&) = delete;
	Queue& operator=(const Queue&) = delete;
	Queue(Queue&& other) noexcept;
	Queue& operator=(Queue&& other) noexcept;
	~Queue();

	/// Keeps a copy of the cut. A kerf or separation that it does not set comes from the options at the time of Run.
	Status Add(const Cut& cut);

	/// Runs the requests in order. Those made meanwhile, from onSplit, wait for the next call; if the world is
	/// locked, all do. onSplit sees each cut. The result has one split for each body that changed, with the pieces that
	/// are left at the end and no fixture lists. A piece may have the address of a later split's parent, so a map by
	/// body should lose all the parents first. A request that is refused does not stop the others, and the first such
	/// status is returned.
	Result Run();

	[[nodiscard]] bool IsEmpty() const;

	/// Drops every request.
	void Clear();

private:
	friend ShortForms;

	Status Take(const Cut& cut, const std::vector<b2Vec2>& points);

	class Requests;
	std::unique_ptr<Requests> m_requests;
};

} // namespace b2cut
