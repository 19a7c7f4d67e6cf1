#pragma once

#include "cells/workpiece.h"
#include "core/buffer.h"

namespace b2cut
{

/// Joins cells along the seams that a cut has touched, wherever the two are convex together and that saves a fixture.
class Merger
{
public:
	/// `alike(a, b)` says whether the cells of two different sources may be joined. A cell that is swallowed keeps its
	/// place in the set, with no corners.
	template <typename Alike>
	void Merge(Workpiece& work, Alike alike)
	{
		m_hosts.Clear();
		if (work.links.FreshSeams().empty())
		{
			return;
		}
		for (std::size_t i = 0; i < work.set.cells.size(); ++i)
		{
			m_hosts.Add({i, never, false, work.measures[i].area.mass, 0.0});
		}

		// A joined cell has longer edges, which may now match those of its other neighbours.
		bool merged = true;
		for (int pass = 0; merged && pass < maxPasses; ++pass)
		{
			merged = false;
			for (const CornerSeam& seam : work.links.FreshSeams())
			{
				const CellPair pair{HostOf(seam.cells.a), HostOf(seam.cells.b)};
				const std::size_t one = work.set.cells[pair.a].source;
				const std::size_t other = work.set.cells[pair.b].source;
				if (FindUnion(work, seam, pair, pass) && (one == other || alike(one, other)))
				{
					Join(work, pair, pass);
					merged = true;
				}
			}
		}
	}

	/// What straightening its seams took from a cell, or if negative added. It shows only far from the body's origin,
	/// where floats are coarse.
	[[nodiscard]] double LostArea(std::size_t cell) const
	{
		return cell < m_hosts.size() ? m_hosts[cell].lostArea : 0.0;
	}

	/// Whether a cell has swallowed one from another source.
	[[nodiscard]] bool IsMixed(std::size_t cell) const
	{
		return cell < m_hosts.size() && m_hosts[cell].isMixed;
	}

private:
	static constexpr int never = -1;
	static constexpr int maxPasses = 16;

	struct Host
	{
		/// The cell that swallowed this one, or itself.
		std::size_t cell;

		int grewInPass;
		bool isMixed;
		double area;
		double lostArea;
	};

	std::size_t HostOf(std::size_t cell);

	/// Puts the corners of the two together in m_union, if they should be joined.
	bool FindUnion(const Workpiece& work, const CornerSeam& seam, CellPair hosts, int pass);

	/// Makes the first cell the union that was just found.
	void Join(Workpiece& work, CellPair hosts, int pass);

	Shortlist<Host> m_hosts;
	Shortlist<Vec> m_union;
};

} // namespace b2cut
