#include "alternative.h"

#include "engine.h"
#include "library.h"
#include "support/shapes.h"

#include <b2cut/drawing.h>

namespace b2cut::test
{
namespace
{

/// Fine enough for Box2D, and coarse enough for Clipper's quick 64-bit arithmetic.
constexpr double stepsPerMetre = 1.0e5;

constexpr double halfStrokeWidth = 1.0e-4;

/// As many as b2cut gives a circle.
constexpr int craterCorners = 20;

ClipperLib::Path ToGrid(const Points& ring)
{
	ClipperLib::Path path;
	path.reserve(ring.size());
	for (const Point point : ring)
	{
		path.emplace_back(std::llrint(stepsPerMetre * point.x), std::llrint(stepsPerMetre * point.y));
	}
	return path;
}

void FromGrid(const ClipperLib::Path& path, std::vector<b2Vec2>& ring)
{
	const double step = UnitsPerMetre() / stepsPerMetre;
	ring.resize(path.size());
	for (std::size_t i = 0; i < path.size(); ++i)
	{
		ring[i] = {static_cast<float>(step * static_cast<double>(path[i].X)),
		           static_cast<float>(step * static_cast<double>(path[i].Y))};
	}
}

/// A hairline round a stroke: one subtraction of it gives the pieces on both sides.
Points Hairline(const Points& stroke)
{
	const Point along = stroke.back() - stroke.front();
	const Point side = (halfStrokeWidth / Length(along)) * Point(-along.y, along.x);
	Points ring(2 * stroke.size());
	for (std::size_t i = 0; i < stroke.size(); ++i)
	{
		ring[i] = stroke[i] - side;
		ring[ring.size() - 1 - i] = stroke[i] + side;
	}
	return ring;
}

/// What a cut removes, in the body's frame.
Points Tool(const AimedCut& cut, const BodySpec& body)
{
	const Point xAxis = Rotate({1.0, 0.0}, body.angle);
	Points points = FromEngine(cut.points);
	for (Point& point : points)
	{
		point = {Dot(xAxis, point - body.position), Cross(xAxis, point - body.position)};
	}
	if (cut.kind != CutKind::Crater && cut.kind != CutKind::Drill)
	{
		return cut.kind == CutKind::Notch ? points : Hairline(points);
	}

	static const Points circle = Regular(craterCorners, 1.0);
	const double radius = Metres(cut.radius);
	Points ring = circle;
	for (Point& point : ring)
	{
		point = (Dot(point, points.back() - points[0]) > 0.0 ? points.back() : points[0]) + radius * point;
	}
	return ring;
}

/// The part of a box round the body that is nearer to one site than to any other.
Points VoronoiCell(const Points& sites, Point site, double reach)
{
	Points cell = Rectangle(site - Point(reach, reach), site + Point(reach, reach));
	Points kept;
	for (const Point other : sites)
	{
		const auto beyond = [&](Point point) { return Dot(point - 0.5 * (site + other), other - site); };
		kept.clear();
		Point a = cell.back();
		for (const Point b : cell)
		{
			if ((beyond(a) > 0.0) != (beyond(b) > 0.0))
			{
				kept.push_back(a + (beyond(a) / (beyond(a) - beyond(b))) * (b - a));
			}
			if (beyond(b) <= 0.0)
			{
				kept.push_back(b);
			}
			a = b;
		}
		cell.swap(kept);
	}
	return cell;
}

ClipperLib::Paths OutlineOf(BodyId body)
{
	std::vector<std::vector<b2Vec2>> loops;
	Require(BuildOutline(body, loops));
	ClipperLib::Paths outline;
	for (const std::vector<b2Vec2>& loop : loops)
	{
		outline.push_back(ToGrid(FromEngine(loop)));
	}
	return outline;
}

Points SitesOf(const Result& shattered, const BodySpec& parent)
{
	Points sites;
	for (const Split& split : shattered.splits)
	{
		for (std::size_t i = 0; i < std::min<std::size_t>(split.pieces.size(), shardCount); ++i)
		{
			sites.push_back(Rotate(Point(split.pieces[i].centroid) - parent.position, -parent.angle));
		}
	}
	return sites;
}

} // namespace

Alternative::Alternative(const Job& job, Point gravity) : Arena(job, gravity), m_sites(job.cuts.size())
{
	World scratch;
	for (const Target& target : job.targets)
	{
		m_outlines.push_back(OutlineOf(scratch.AddBody(target.shape, target.spec)));
	}

	Library library(job);
	library.Reset();
	for (std::size_t i = 0; i < job.cuts.size(); ++i)
	{
		if (job.cuts[i].kind == CutKind::Shatter)
		{
			m_sites[i] = SitesOf(library.Run(i), job.targets[job.cuts[i].target].spec);
		}
	}
}

void Alternative::Reset()
{
	Arena::Reset();
	m_outlines.resize(m_job.targets.size());
	m_builtArea = 0.0;
	m_lostArea = 0.0;
}

void Alternative::Apply(std::size_t index)
{
	const AimedCut& cut = m_job.cuts[index];
	m_found.clear();
	if (cut.kind == CutKind::Slice)
	{
		FindBodies(m_world.Id(), cut.points[0], cut.points[1], m_found);
	}
	else if (cut.kind == CutKind::Shatter)
	{
		m_found.push_back(m_bodies[cut.target]);
	}
	else
	{
		FindBodies(m_world.Id(), BoundsOf(cut), m_found);
	}

	for (const BodyId body : m_found)
	{
		CutBody(body, index);
	}
}

void Alternative::RequireNothingLost() const
{
	Require(m_lostArea < 0.01 * m_builtArea, "AddFixtures refused over 1% of the alternative's pieces");
}

void Alternative::CutBody(BodyId body, std::size_t index)
{
	const AimedCut& cut = m_job.cuts[index];
	const BodyState parent = Read(body);
	if (cut.kind != CutKind::Shatter)
	{
		Clip(m_outlines[parent.tag], ClipperLib::ctDifference, ToGrid(Tool(cut, parent)));
		Destroy(body);
		CreatePieces(parent);
		return;
	}

	Destroy(body);
	for (const Point site : m_sites[index])
	{
		const Points cell = VoronoiCell(m_sites[index], site, 2.0 * m_job.targets[cut.target].bounds.radius);
		Clip(m_outlines[parent.tag], ClipperLib::ctIntersection, ToGrid(cell));
		CreatePieces(parent);
	}
}

void Alternative::Clip(const ClipperLib::Paths& outline, ClipperLib::ClipType type, const ClipperLib::Path& tool)
{
	m_clipper.Clear();
	m_clipper.AddPaths(outline, ClipperLib::ptSubject, true);
	m_clipper.AddPath(tool, ClipperLib::ptClip, true);
	Require(m_clipper.Execute(type, m_tree, ClipperLib::pftNonZero), "Clipper failed");
}

void Alternative::CreatePieces(const BodyState& parent)
{
	for (const ClipperLib::PolyNode* node = m_tree.GetFirst(); node != nullptr; node = node->GetNext())
	{
		if (!node->IsHole())
		{
			CreatePiece(parent, *node);
		}
	}
}

void Alternative::CreatePiece(const BodyState& parent, const ClipperLib::PolyNode& outer)
{
	ClipperLib::Paths& stored = m_outlines.emplace_back(1, outer.Contour);
	FromGrid(outer.Contour, m_outline.outer);
	m_outline.holes.resize(outer.Childs.size());
	for (std::size_t i = 0; i < outer.Childs.size(); ++i)
	{
		FromGrid(stored.emplace_back(outer.Childs[i]->Contour), m_outline.holes[i]);
	}

	BodySpec spec = static_cast<const BodySpec&>(parent);
	spec.tag = static_cast<Tag>(m_outlines.size() - 1);
	const BodyId piece = m_world.AddBody(spec);
	const bool isBuilt = AddFixtures(piece, m_outline, MakeFixtureDef()) == Status::Ok;
	(isBuilt ? m_builtArea : m_lostArea) += ClipperLib::Area(outer.Contour);
	if (!isBuilt)
	{
		Destroy(piece);
	}
}

} // namespace b2cut::test
