#pragma once

#include "request.h"
#include "snapshot.h"
#include "tape.h"

#include <b2cut/b2cut.h>

#include <array>

namespace b2cut::test
{

/// A world in which a tape plays every operation of the library, with steps and edits in between, and each cut is held
/// to the rules. With B2CUT_FUZZ_LOG set in the environment, it prints the world and the arguments before each cut.
class Game
{
public:
	struct Tally
	{
		/// Calls that changed a body.
		std::size_t cuts = 0;

		std::size_t calls = 0;
		std::size_t pieces = 0;
		std::size_t movedJoints = 0;
		std::size_t steps = 0;
		std::size_t touches = 0;
	};

	/// Past these, bodies are destroyed.
	Game(std::size_t mostBodies, std::size_t mostFixtures);

	/// Throws BrokenRule.
	void Play(Tape& tape);

	/// Of every result so far, and of the world after each.
	[[nodiscard]] const Digest& GetDigest() const
	{
		return m_digest;
	}

	[[nodiscard]] const Tally& GetTally() const
	{
		return m_tally;
	}

	[[nodiscard]] WorldId GetWorld() const
	{
		return m_world.Id();
	}

	/// True while the library is at work, and the game is not.
	[[nodiscard]] bool IsCutting() const
	{
		return m_isCutting;
	}

private:
	/// What the game does in onSplit.
	enum class Reaction
	{
		None,
		CutAgain,
		QueueMore,
		DestroyParent,
	};

	void Move(Tape& tape);
	void Cut(const Request& request, bool withPreview);
	void Swipe(Tape& tape, Aim& aim);
	void Swing(Tape& tape, Aim& aim);
	void Build(Tape& tape, Aim& aim, const BodyRecord& target);
	void Step(Tape& tape);
	void SetOptions(Tape& tape);
	void MoveGrid(Tape& tape);
	void OnSplit(const Split& split, Reaction reaction);
	void OnTouch(BodyId body);
	void Cull();

	/// Makes the cut, checks it and takes the new snapshot.
	Result Judge(const Request* request, const std::function<Result()>& cut, bool joins = false);

	std::size_t m_mostBodies;
	std::size_t m_mostFixtures;
	World m_world{{0.0, -10.0}};
	Cutter m_cutter{m_world.Id()};
	Queue m_queue{m_cutter};
	std::array<Blade, 2> m_blades{Blade(m_cutter), Blade(m_cutter)};
	Sword m_sword{m_cutter};
	Grid m_grid;

	/// Kept up to date between moves.
	Snapshot m_now{m_world};

	std::vector<BodyId> m_keptParents;
	int m_touchesToAnswer = 0;
	bool m_isCutting = false;
	Digest m_digest;
	Tally m_tally;
};

} // namespace b2cut::test
