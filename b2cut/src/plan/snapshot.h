#pragma once

#include "cells/cell.h"
#include "cells/surface/surface.h"
#include "plan/neighbors.h"

#include <optional>
#include <vector>

namespace b2cut
{

enum class BodyType
{
	Static,
	Kinematic,
	Dynamic,
};

/// In kg and kg m², with the centre in the body's frame and the inertia about that centre.
struct Mass
{
	double mass = 0.0;
	Vec center{0.0, 0.0};
	double inertia = 0.0;
};

struct Motion
{
	/// Of the centre of mass, in world coordinates.
	Vec velocity{0.0, 0.0};
	double spin = 0.0;
};

/// What a fixture is to a cut.
enum class Role
{
	Solid,      ///< Material.
	Fill,       ///< Material of smooth ground, which collides with nothing.
	Surface,    ///< An edge of smooth ground.
	Attachment, ///< A sensor, or the game's own edge or chain: it moves whole.
};

inline bool IsMaterial(Role role)
{
	return role == Role::Solid || role == Role::Fill;
}

struct FixtureInfo
{
	Role role = Role::Solid;

	/// Its corners only approximate it.
	bool curved = false;

	/// Its corners enclose a convex area. Otherwise they are a polyline.
	bool hasArea = false;

	double density = 0.0;

	/// Its corners have the same bearings in any frame.
	bool isCircle = false;
};

/// A fixture of the body that is being cut.
struct Source : FixtureInfo
{
	/// In the pool of BodySnapshot::material.
	Range corners;

	/// It is on a body that is merged into this one.
	bool isForeign = false;
};

/// How a joint holds on to a body.
struct JointHold
{
	/// In the body's frame. None if the joint has no hold on any point of this body.
	std::optional<Vec> anchor;

	/// The engine's solver for this type of joint breaks down on a crumb, wherever it holds it.
	bool shakesCrumbs = false;

	/// The joint moves the other body about in this one's frame, wherever its anchor is.
	bool isReference = false;

	/// A game sets the joint's target in terms of this body's origin.
	bool needsFrame = false;

	/// Of the body at the other end, or infinite if that is not dynamic or has none. In m².
	double otherArea = infinity;

	/// The body at the other end is merged into this one.
	bool isInner = false;
};

/// All that planning knows of a body. It holds no engine ids: a plan names fixtures and joints by their places here.
struct BodySnapshot
{
	BodyType type = BodyType::Dynamic;
	Pose pose;
	Mass mass;
	Motion motion;
	std::vector<JointHold> joints;

	/// A box in the body's frame, or `everywhere`. Every fixture that reaches into it is among the sources.
	Box window = everywhere;
	std::vector<Source> sources;

	/// A cell for each source that is material, and the box round them.
	CellSet material;
	Box bounds;

	/// The edges of smooth ground among the sources.
	std::vector<SurfaceEdge> surface;

	/// Whether any source is not a solid fixture.
	bool hasExtras = false;

	/// A function, since only the few pairs that could merge are worth comparing.
	SourcesAlike alike = std::equal_to<>();

	/// The last source, if that stands for new material and has no fixture yet.
	std::size_t addedSource = none;

	/// It stands for several bodies, whose sums its mass and motion are. Each has its own Cell::shard.
	bool isMerged = false;

	/// Null if the body is alone.
	Neighbors* neighbors = nullptr;

	/// It touches neighbours in several places.
	bool mayBeWedged = false;

	/// Of a body that is not all in the window: the area and first moment of all its material, if they were measured.
	std::optional<Moments> wholeArea;

	[[nodiscard]] bool IsDynamic() const
	{
		return type == BodyType::Dynamic;
	}

	[[nodiscard]] bool IsWhole() const
	{
		return window.Contains(everywhere);
	}

	void ClearSources()
	{
		sources.clear();
		material.Clear();
		bounds = {};
		surface.clear();
		hasExtras = false;
		addedSource = none;
		isMerged = false;
		wholeArea.reset();
	}

	/// Adds a fixture whose corners have just been appended to the material's pool. Material without area counts as an
	/// attachment.
	void AddSource(const FixtureInfo& info)
	{
		const Range corners{sources.empty() ? 0 : sources.back().corners.last, material.points.size()};
		Source& source = sources.emplace_back(Source{info, corners});
		if (const auto [box, area] = BoxAndArea(corners.Of(material.points)); IsMaterial(info.role) && area > 0.0)
		{
			Cell& cell = material.cells.emplace_back();
			cell.corners = corners;
			cell.box = box;
			cell.source = sources.size() - 1;
			cell.curved = info.curved;
			bounds.Add(box);
		}
		else if (IsMaterial(info.role))
		{
			source.role = Role::Attachment;
			source.hasArea = false;
		}
		hasExtras = hasExtras || source.role != Role::Solid;
	}
};

} // namespace b2cut
