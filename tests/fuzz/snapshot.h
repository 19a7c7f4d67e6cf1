#pragma once

#include "support/world.h"

#include <string>

namespace b2cut::test
{

/// FNV-1a over the bits of numbers, a word at a time.
class Digest
{
public:
	void Add(double value);
	void Add(Point p);
	void Add(const Points& points);
	void Add(const Digest& other);

	bool operator==(const Digest& other) const
	{
		return m_value == other.m_value;
	}

	[[nodiscard]] std::uint64_t Value() const
	{
		return m_value;
	}

private:
	void Mix(std::uint64_t bits);

	std::uint64_t m_value = 0xCBF29CE484222325U;
};

/// A body as it was at one moment.
struct BodyRecord
{
	explicit BodyRecord(BodyId body);

	/// From the body's frame.
	[[nodiscard]] Point InWorld(Point local) const;

	/// The polygons and circles that are not sensors, in the body's frame.
	[[nodiscard]] Shape Material() const;

	[[nodiscard]] bool IsDynamic() const
	{
		return state.type == BodyType::Dynamic;
	}

	BodyId id;
	BodyState state;
	std::vector<FixtureState> fixtures;

	/// Where the body's x axis points.
	Point turn;

	bool hasTerrain = false;

	/// Of all but its address and whether it is awake.
	Digest digest;
};

struct JointRecord
{
	JointId id;
	JointState state;
};

/// A world as it was at one moment.
struct Snapshot
{
	explicit Snapshot(const World& world);

	/// Null if there is none.
	[[nodiscard]] const BodyRecord* Find(BodyId body) const;
	[[nodiscard]] const JointRecord* Find(JointId joint) const;

	void AddTo(Digest& digest) const;

	std::vector<BodyRecord> bodies;
	std::vector<JointRecord> joints;
};

/// One polygon or circle, or nothing for an edge or a chain.
Shape ShapeOf(const FixtureState& fixture);

/// At full precision, for a test to be made from.
std::string Describe(const BodyRecord& body);

} // namespace b2cut::test
