#pragma once

#include "core/key_map.h"
#include "engine/fixtures.h"
#include "polygon/path.h"

#include <b2cut/engine.h>

#include <optional>
#include <vector>

namespace b2cut
{

/// The most that a tool touched of one body. Later values outrank earlier ones.
enum class Hit
{
	Nothing,
	Attachment,
	FilteredMaterial,
	Material,
};

/// Step 1, Find: the bodies that a tool enters, each once, in the order in which they were met.
///
/// Box2D's broad phase offers the fixtures, and each is then tested to within a slop. That only nominates a body:
/// whether the tool goes through it, and where, is decided when its cells are divided.
class Registry
{
public:
	struct Entry
	{
		BodyId body{};
		Pose pose;
		Hit hit = Hit::Nothing;
	};

	explicit Registry(WorldId world);

	/// Forgets all entries. Material counts as filtered unless its category is in `maskBits`.
	void Reset(CategoryBits maskBits);

	/// Each enters what its tool, in world coordinates, touches of all bodies or of `only` one.
	void FindAlong(const Path& stroke, const std::optional<BodyId>& only);
	void FindWithin(const Path& rim, const std::optional<BodyId>& only);

	/// Enters a body as if every fixture were touched.
	void FindWhole(BodyId body);

	/// For a tool that is different for each body. The first gives the index of the fixture's body's entry, and makes
	/// one if need be. The second tests the fixture against a segment in that body's frame.
	std::size_t Enter(FixtureId fixture);
	void Test(std::size_t entry, FixtureId fixture, const Segment& segment);

	[[nodiscard]] const std::vector<Entry>& Entries() const
	{
		return m_entries;
	}

private:
	/// Returns false if it passed over a hidden fixture.
	bool SearchAlong(const Path& stroke, Span<Knife> part, const std::optional<BodyId>& only);

	bool ListIfFew(const std::optional<BodyId>& body);
	void TestFound(const Path& path, bool isRim, const std::optional<BodyId>& only);
	[[nodiscard]] Hit RankOf(FixtureId fixture) const;

	WorldId m_world;
	double m_slop;
	CategoryBits m_maskBits = 0;

	std::vector<Entry> m_entries;
	KeyMap m_indexOfBody;
	std::vector<FixtureId> m_found;
	std::vector<Vec> m_shape;
};

} // namespace b2cut
