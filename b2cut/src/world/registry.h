#pragma once

#include "core/hash.h"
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

/// What it means to touch a fixture. Material counts as filtered unless its category is in `maskBits`.
Hit HitOn(FixtureId fixture, CategoryBits maskBits);

/// The bodies that a tool comes within a slop of, each once, and where a straight stroke enters and leaves them.
///
/// That only nominates a body: whether the tool parts it is decided when its cells are divided.
class Registry
{
public:
	/// Where a straight stroke goes through one fixture.
	struct Crossing
	{
		FixtureId fixture{};

		/// In metres from the stroke's start, and within its ends. They are about the same for a graze or an edge.
		double entry = 0.0;
		double exit = 0.0;
	};

	struct Record
	{
		BodyId body{};
		Pose pose;
		Hit hit = Hit::Nothing;

		/// In Crossings, in the order of their entries. Only a straight stroke has any.
		Range crossings{};
	};

	Registry(WorldId world, const Tolerances& tolerances);

	/// Each replaces the records with what its tool, in world coordinates, touches of all bodies or of `only` one.
	void FindAlong(const Path& stroke, const std::optional<BodyId>& only, CategoryBits maskBits);
	void FindWithin(const Path& ring, const std::optional<BodyId>& only, CategoryBits maskBits);

	/// As if the tool touched every fixture of the body.
	void FindWhole(BodyId body, CategoryBits maskBits);

	/// After a straight stroke, they are in the order in which it first enters them.
	[[nodiscard]] Span<Record> Records() const
	{
		return m_records;
	}

	[[nodiscard]] Span<Crossing> Crossings() const
	{
		return m_crossings;
	}

private:
	/// A crossing of a record's body, before they are sorted.
	struct Unsorted
	{
		Crossing crossing;
		std::size_t record;

		/// Breaks ties, which addresses must not.
		std::size_t order;
	};

	void Reset(CategoryBits maskBits);
	void SearchLegs(const Path& stroke, Span<Leg> legs, const std::optional<BodyId>& only);
	std::size_t RecordOf(FixtureId fixture);

	/// These take the fixtures in m_found.
	void NoteTouches(const Path& path, bool isRing);
	void NoteStroke(const Path& path);

	void SortCrossings();

	WorldId m_world;
	Tolerances m_tolerances;
	CategoryBits m_maskBits = 0;
	std::vector<Record> m_records;
	std::vector<Crossing> m_crossings;
	KeyMap m_recordOfBody;

	std::vector<FixtureId> m_found;
	KeyMap m_seen;
	std::vector<Vec> m_shape;
	std::vector<Unsorted> m_unsorted;
	std::vector<Record> m_spareRecords;
};

} // namespace b2cut
