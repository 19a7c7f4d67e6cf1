#pragma once

#include "cells/linker.h"

namespace b2cut
{

/// Joins cells along the seams that a cut has touched, wherever the two are convex together and that saves a fixture.
/// That is enough for a straight slice and for shards, which make no concave corner, and is far quicker than refilling.
class Merger
{
public:
	/// A cell that is swallowed keeps its place in the set, with no corners.
	void Merge(Workpiece& work, Span<CornerSeam> seams, const SourcesAlike& alike);

	/// What straightening its seams took from a cell, or if negative added. It shows only far from the body's origin,
	/// where floats are coarse.
	[[nodiscard]] double LostArea(std::size_t cell) const
	{
		return cell < m_hosts.size() ? m_hosts[cell].lostArea : 0.0;
	}

private:
	static constexpr int never = -1;
	static constexpr int maxPasses = 16;

	struct Host
	{

		int grewInPass;

		double area;
		double lostArea;
	};

	/// Puts the corners of the two together in m_union, if they should be joined.
	bool FindUnion(const Workpiece& work, const CornerSeam& seam, CellPair hosts, int pass);

	/// Makes the first cell the union that was just found.
	void Join(Workpiece& work, CellPair hosts, int pass);

	/// A cell that has swallowed others stands for them.
	DisjointSets m_sets;
	Buffer<Host> m_hosts;
	Buffer<Vec> m_union;
};

} // namespace b2cut
