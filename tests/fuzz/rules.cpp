#include "rules.h"

#include "figures.h"
#include "support/measure.h"
#include "support/require.h"
#include "support/rim.h"

#include <b2cut/drawing.h>

#include "support/oracle.h"
#include <b2cut/saved_body.h>
#include <limits>

namespace b2cut::test
{
namespace
{

const Split* FindSplit(const Result& result, BodyId parent)
{
	const auto found = std::find_if(result.splits.begin(), result.splits.end(),
	                                [parent](const Split& split) { return Same(split.parent, parent); });
	return found != result.splits.end() ? &*found : nullptr;
}

void CheckBystanders(const Trial& trial)
{
	std::size_t count = 0;
	for (const BodyRecord& body : trial.before.bodies)
	{
		const Split* split = FindSplit(trial.result, body.id);
		const BodyRecord* now = trial.after.Find(body.id);
		Require(split != nullptr || (now != nullptr && now->digest == body.digest),
		        "A body with no split is unchanged");
		count += split != nullptr ? split->pieces.size() : 1;
	}
	Require(count == trial.after.bodies.size(), "Every new body is a piece", count, trial.after.bodies.size());
	for (const Skipped& skipped : trial.request != nullptr ? trial.result.skipped : std::vector<Skipped>())
	{
		Require(FindSplit(trial.result, skipped.body) == nullptr, "A skipped body has no split");
	}
}

void CheckMass(const Trial& trial)
{
	double missing = -static_cast<double>(trial.result.dustMass);
	double leastCarved = 0.0;
	double mostCarved = 0.0;
	double tolerance = 0.0;
	for (const Split& split : trial.result.splits)
	{
		const BodyRecord& parent = *trial.before.Find(split.parent);
		const Weight weight(parent);
		if (!parent.IsDynamic() && trial.request == nullptr)
		{
			// What came loose in one cut gained a mass, and may have made dust in the next.
			return;
		}
		if (parent.IsDynamic())
		{
			missing += parent.state.mass;
			for (const Piece& piece : split.pieces)
			{
				const BodyRecord& body = *trial.after.Find(piece.body);
				missing -= body.state.mass;

				// A piece of weightless fixtures is brought up to 0.1 mg.
				tolerance += Weight(body).mass > 0.0 ? 0.0 : 1e-7;
			}
			const double carved = SquareMetres(split.removedArea) * parent.state.mass;
			const bool isEven = !(weight.mass > 0.0);
			leastCarved += isEven ? 0.0 : carved * weight.leastDensity / weight.mass;
			mostCarved += carved * (isEven ? 1.0 / Area(parent.Material()) : weight.greatestDensity / weight.mass);
			tolerance += parent.state.mass * (1e-4 + (isEven ? 0.0 : weight.massError / weight.mass));
		}
	}
	Require(trial.result.dustMass >= 0.0f && missing >= leastCarved - tolerance && missing <= mostCarved + tolerance,
	        "Pieces, dust and carved material add up", "missing", missing, "carved", leastCarved, "to", mostCarved);
}

/// The joint that stands for an old one, or null if the result says that it ended.
JointId Successor(const Result& result, JointId joint)
{
	for (const CutRope& rope : result.ropes)
	{
		if (Same(rope.joint, joint))
		{
			return {};
		}
	}
	for (const Split& split : result.splits)
	{
		for (const JointChange& change : split.joints)
		{
			if (Same(change.before, joint))
			{
				return change.after;
			}
		}
	}
	return joint;
}

void CheckJoints(const Trial& trial)
{
	std::size_t count = 0;
	for (const JointRecord& old : trial.before.joints)
	{
		const JointId id = Successor(trial.result, old.id);
		if (IsNull(id))
		{
			continue;
		}
		++count;
		const JointRecord* now = trial.after.Find(id);
		Require(now != nullptr && now->state.tag == old.state.tag, "A joint lives on unless the result says so");
		const double reach = Length(old.state.anchorA) + Length(old.state.anchorB) +
		                     Length(trial.before.Find(old.state.bodyA)->state.position) +
		                     Length(trial.before.Find(old.state.bodyB)->state.position) +
		                     Length(trial.after.Find(now->state.bodyA)->state.position) +
		                     Length(trial.after.Find(now->state.bodyB)->state.position);
		RequireNear(Distance(now->state.anchorA, old.state.anchorA) + Distance(now->state.anchorB, old.state.anchorB),
		            0.0, 4.0 * Rounding(reach), "A joint keeps its anchors in the world");
	}
	Require(count == trial.after.joints.size(), "A joint that the result ends is gone");
}

} // namespace

std::string DescribeParents(const Snapshot& before, const Result& result)
{
	std::string text;
	for (const Split& split : result.splits)
	{
		text += Describe(*before.Find(split.parent));
	}
	return text;
}

double Rounding(double reach)
{
	return 0.002 * Slop() + 2.0 * static_cast<double>(std::numeric_limits<float>::epsilon()) * reach;
}

Weight::Weight(const BodyRecord& body) : leastDensity(std::numeric_limits<double>::max())
{
	Point moment;
	for (const FixtureState& fixture : body.fixtures)
	{
		const Shape shape = ShapeOf(fixture);
		if (const double area = Area(shape); area > 0.0)
		{
			const Point arm = Centroid(shape);
			mass += fixture.density * area;
			moment = moment + fixture.density * area * arm;
			inertia += fixture.density * (Inertia(shape) + area * Dot(arm, arm));
			massError += fixture.density * Perimeter(shape) * Rounding(Reach(shape));
			leastDensity = fixture.sensor ? leastDensity : std::min(leastDensity, fixture.density);
			greatestDensity = fixture.sensor ? greatestDensity : std::max(greatestDensity, fixture.density);
		}
	}
	center = mass > 0.0 ? (1.0 / mass) * moment : Point();
	inertia -= mass * Dot(center, center);
}

void CheckCut(const Trial& trial)
{
	if (trial.request != nullptr)
	{
		Require(trial.result.status != Status::Ok || !HasBadNumber(*trial.request), "A bad number is refused");
		Require(trial.result.status == Status::Ok || (trial.result.splits.empty() && trial.result.ropes.empty()),
		        "A refused cut has no splits");
	}
	for (const Split& split : trial.result.splits)
	{
		Require(trial.before.Find(split.parent) != nullptr, "A split's parent was in the world");
		Explaining([&] { return Describe(*trial.before.Find(split.parent)); }, [&] { CheckSplit(trial, split); });
	}
	Explaining([&] { return DescribeParents(trial.before, trial.result); },
	           [&] {
		           CheckBystanders(trial);
		           CheckMass(trial);
		           CheckJoints(trial);
	           });
}

void CheckJoin(const Trial& trial)
{
	CheckBystanders(trial);
	CheckJoints(trial);
	if (trial.result.splits.empty())
	{
		return;
	}
	const Split& split = trial.result.splits[0];
	Require(split.pieces.size() == 1, "A fill or a merge gives one piece");
	const BodyRecord& joined = *trial.after.Find(split.pieces[0].body);
	CheckFixtures(joined);
	Require(std::isfinite(joined.state.mass + joined.state.inertia + Length(joined.state.velocity) + joined.state.spin),
	        "A joined body is finite");
	double area = SquareMetres(split.addedArea - split.removedArea);
	double largest = 0.0;
	double perimeter = Perimeter(joined.Material());
	double mass = 0.0;
	bool areDynamic = true;
	for (const Split& member : trial.result.splits)
	{
		const BodyRecord& parent = *trial.before.Find(member.parent);
		area += Area(parent.Material());
		largest = std::max(largest, Region::Around(parent.Material(), Slop()).Grown(-2.0 * Slop()).Area());
		perimeter += Perimeter(parent.Material());
		mass += parent.state.mass;
		areDynamic = areDynamic && parent.IsDynamic();
	}
	const double now = Area(joined.Material());
	const double blur = perimeter * (0.3 * Slop() + Rounding(Reach(joined.Material())));
	if (split.addedArea != 0.0f)
	{
		RequireNear(now, area, blur, "A fill reports what it adds");
		return;
	}
	Require(now >= largest - blur && now <= area + 5.0 * Slop() * perimeter, "A merge keeps its material", now, area);
	Require(!areDynamic || mass == 0.0 || std::abs(joined.state.mass - mass) <= 1e-5 * mass, "A merge keeps its mass");
}

void CheckSaving(const BodyRecord& body, Tape& tape)
{
	SavedBody saved;
	Require(SaveBody(body.id, saved) == Status::Ok, "Any body can be saved");
	World other;
	const NewBody copy = RestoreBody(other.Id(), saved);
	Require(copy.status == Status::Ok, "Any saved body can be restored", ToString(copy.status));
	const std::vector<FixtureState> fixtures = Fixtures(copy.body);
	const auto isSame = [](const FixtureState& a, const FixtureState& b) {
		return a.kind == b.kind && a.tag == b.tag && a.density == b.density && a.mask == b.mask &&
		       Describe(a.points) == Describe(b.points);
	};
	Require(std::equal(fixtures.begin(), fixtures.end(), body.fixtures.begin(), body.fixtures.end(), isSame),
	        "A restored body has the same fixtures");
	if (!saved.fixtures.empty())
	{
		Destroy(copy.body);
		SavedFixture& fixture = saved.fixtures[tape.Index(saved.fixtures.size())];
		b2Vec2& point = fixture.points[tape.Index(fixture.points.size())];
		point.x = tape.OneIn(2) ? tape.Wild() : point.x + Units(tape.Nudge());
		fixture.kind = tape.OneIn(4) ? static_cast<SavedFixture::Kind>(tape.Int(0, 8)) : fixture.kind;
		Require((RestoreBody(other.Id(), saved).status == Status::Ok) == (other.BodyCount() == 1),
		        "Damaged data makes a body only if it is accepted");
		other.Step();
	}
}

void CheckUnchanged(const Snapshot& before, const Snapshot& after)
{
	Digest old;
	Digest now;
	before.AddTo(old);
	after.AddTo(now);
	Require(old == now, "A preview or a refused call changes nothing");
}

void CheckStep(const Snapshot& before, const Snapshot& after)
{
	std::string broken;
	for (const BodyRecord& body : after.bodies)
	{
		const BodyState& state = body.state;
		if (!std::isfinite(Length(state.position) + Length(state.velocity) + state.angle + state.spin))
		{
			broken += Describe(*before.Find(body.id)) + std::to_string(Joints(body.id).size()) + " joints\n";
		}
	}
	RequireNoFault(broken, "Bodies stay finite in a step");
}

void CheckPreview(const Preview& preview, const Result& result)
{
	Require(preview.status == result.status, "A preview has the cut's status");
	Require(preview.skipped.size() == result.skipped.size(), "A preview skips what the cut skips");
	for (const BodyPreview& body : preview.bodies)
	{
		const Split* split = FindSplit(result, body.body);
		std::vector<float> areas;
		for (const Piece& piece : split != nullptr ? split->pieces : std::vector<Piece>())
		{
			areas.push_back(piece.area);
		}
		Require(areas == body.areas, "A preview has the cut's areas");
		Require(body.splits == (split != nullptr), "A preview tells whether the body splits");
		Require(split == nullptr ||
		            (split->removedArea == body.removedArea && split->cutEdges.size() == body.cutEdges.size()),
		        "A preview has the cut's removed area and edges");
	}
	for (const Split& split : result.splits)
	{
		const auto isParent = [&split](const BodyPreview& body) { return Same(body.body, split.parent); };
		Require(std::any_of(preview.bodies.begin(), preview.bodies.end(), isParent), "A preview shows every split");
	}
}

void CheckFixtures(const BodyRecord& body)
{
	RequireNoFault(FindBadPolygon(body.id), "Polygons are valid");
	if (body.hasTerrain)
	{
		Require(!body.IsDynamic(), "Loose chunks of terrain are ordinary bodies");
		RequireNoFault(FindBadEdge(RimOf(body.id), Slop() * UnitsPerMetre()), "Terrain's surface is closed");
	}
}

void CheckDrawing(const BodyRecord& body, Tape& tape, Digest& digest)
{
	const Shape material = body.Material();
	const double tile = (Reach(material) + Slop()) * tape.Pick({1.0, 0.3, 4.0});
	const TextureMap map = TextureMap::FromBox(Point(), Point(tile, tile), {0.25f, 0.75f}, {0.5f, 0.5f},
	                                           tape.Pick({Wrap::Clamp, Wrap::Repeat}));
	Mesh mesh;
	Require(BuildMesh(body.id, map, mesh) == Status::Ok, "Any body has a mesh");
	double area = 0.0;
	for (std::size_t i = 0; i < mesh.indices.size(); i += 3)
	{
		Points triangle;
		for (std::size_t corner = i; corner < i + 3; ++corner)
		{
			const MeshVertex& vertex = mesh.vertices.at(static_cast<std::size_t>(mesh.indices.at(corner)));
			Require(vertex.uv.x >= 0.25f && vertex.uv.x <= 0.5f && vertex.uv.y >= 0.5f && vertex.uv.y <= 0.75f,
			        "Texture coordinates stay in their region");
			triangle.emplace_back(vertex.position);
			digest.Add(Point(vertex.uv.x, vertex.uv.y));
		}
		digest.Add(triangle);
		area += SignedArea(triangle);
	}
	const double roundness = material.circles.empty() ? 1e-5 : 0.02;
	RequireNear(area, Area(material), roundness * area + Perimeter(material) * Rounding(Reach(material)),
	            "A mesh covers the material");

	std::vector<std::vector<b2Vec2>> loops;
	Require(BuildOutline(body.id, loops) == Status::Ok, "Any body has an outline");
	double inside = 0.0;
	for (const std::vector<b2Vec2>& loop : loops)
	{
		Require(loop.size() >= 3, "An outline's loops have three corners or more");
		inside += SignedArea(FromEngine(loop));
		digest.Add(FromEngine(loop));
	}
	const double blur = 2.0 * Slop() * Perimeter(material) + roundness * area;
	const double cells = static_cast<double>(material.polygons.size() + material.circles.size());
	Require(inside <= area + blur && inside * cells >= area - blur * cells, "An outline goes round the material",
	        inside, area);
}

} // namespace b2cut::test
