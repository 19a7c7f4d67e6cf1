#pragma once

#include <b2cut/cutter.h>

#include <cstdint>
#include <memory>
#include <vector>

namespace b2cut
{

/// Cuts that are asked for where the world cannot change, such as a contact callback, and run after the step.
///
/// Each request takes the arguments of the Cutter call of that name, and is dropped unless it returns Status::Ok.
/// One that names a body moves with that body. If the body is cut first, a slice or carve goes on to its pieces and a
/// shatter is skipped. If the game destroys the body or changes its fingerprint, the request is skipped as
/// SkipReason::Gone. Box2D 2.4 reuses addresses, so a body is known by a fingerprint: its user data, type, mass and
/// newest fixture. That cannot tell apart a twin made at the same address.
class Queue
{
public:
	explicit Queue(Cutter& cutter);

	Queue(const Queue&) = delete;
	Queue& operator=(const Queue&) = delete;
	Queue(Queue&& other) noexcept;
	Queue& operator=(Queue&& other) noexcept;
	~Queue();

	Status Slice(b2Vec2 from, b2Vec2 to);
	Status Slice(const std::vector<b2Vec2>& path);
	Status Carve(const std::vector<b2Vec2>& polygon);
	Status Carve(b2Vec2 center, float radius);
	Status Slice(BodyId body, b2Vec2 from, b2Vec2 to);
	Status Slice(BodyId body, const std::vector<b2Vec2>& path);
	Status Carve(BodyId body, const std::vector<b2Vec2>& polygon);
	Status Carve(BodyId body, b2Vec2 center, float radius);
	Status Shatter(BodyId body, b2Vec2 impact, int count, std::uint32_t seed);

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
	class Requests;
	std::unique_ptr<Requests> m_requests;
};

} // namespace b2cut
