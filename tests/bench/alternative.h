#pragma once

#include "arena.h"

#include <b2cut/outline.h>

#include <clipper.hpp>

namespace b2cut::test
{

/// The best other way to cut real bodies: Clipper on an outline that is stored for each body, then AddFixtures.
/// Pieces keep their parent's frame and settings. It knows nothing of joints, materials or bad input.
class Alternative : public Arena
{
public:
	explicit Alternative(const Job& job, Point gravity = {});

	void Reset() override;
	void Apply(std::size_t index) override;

	/// Fails the row if pieces went missing since the last Reset, which would have saved it work.
	void RequireNothingLost() const;

private:
	void CutBody(BodyId body, std::size_t index);
	void Clip(const ClipperLib::Paths& outline, ClipperLib::ClipType type, const ClipperLib::Path& tool);
	void CreatePieces(const BodyState& parent);
	void CreatePiece(const BodyState& parent, const ClipperLib::PolyNode& outer);

	/// By tag: the job's bodies, then the pieces.
	std::vector<ClipperLib::Paths> m_outlines;

	/// For each shatter, in the body's frame: the middles of b2cut's shards, so that both make about the same ones.
	std::vector<Points> m_sites;

	double m_builtArea = 0.0;
	double m_lostArea = 0.0;

	// Working memory.
	std::vector<BodyId> m_found;
	ClipperLib::Clipper m_clipper;
	ClipperLib::PolyTree m_tree;
	Outline m_outline;
};

} // namespace b2cut::test
