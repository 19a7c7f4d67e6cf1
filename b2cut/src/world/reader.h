#pragma once

#include "cells/workpiece.h"
#include "core/key_map.h"
#include "engine/fixtures.h"

#include <vector>

namespace b2cut
{

/// Appends a body's fixtures and returns true, unless it has so many that the broad phase is the quicker way to them.
bool ListUnlessLarge(BodyId body, std::vector<FixtureId>& fixtures);

/// A fixture that has been read. Cell::source is an index of one.
struct Source
{
	engine::FixtureInfo info;

	/// In the workpiece's pool.
	Range corners;
};

/// Step 2, Read: a body's fixtures as convex cells in the body's frame.
class Reader
{
public:
	/// Reads at least the fixtures that reach into `window`, a box in the body's frame or `everywhere`.
	void Read(BodyId body, const Box& window, Workpiece& work);

	[[nodiscard]] const std::vector<Source>& Sources() const
	{
		return m_sources;
	}

	/// Where all fixtures were read.
	[[nodiscard]] const Box& Window() const
	{
		return m_window;
	}

	[[nodiscard]] bool ReadAll() const
	{
		return m_window.Contains(everywhere);
	}

	/// Whether any source is not a solid fixture.
	[[nodiscard]] bool HasExtras() const
	{
		return m_hasExtras;
	}

private:
	void FindFixtures(BodyId body, const Box& window);

	Box m_window;
	bool m_hasExtras = false;
	std::vector<FixtureId> m_fixtures;
	KeyMap m_seen;
	std::vector<Source> m_sources;
};

} // namespace b2cut
