#include "support/corpus.h"
#include "support/measure.h"
#include "support/oracle.h"
#include "support/rim.h"
#include "support/shapes.h"

#include <b2cut/b2cut.h>
#include <gtest/gtest.h>

#include <limits>

namespace b2cut::test
{
namespace
{

using Loops = std::vector<std::vector<b2Vec2>>;

Mesh MeshOf(BodyId body, const TextureMap& map)
{
	Mesh mesh;
	EXPECT_EQ(BuildMesh(body, map, mesh), Status::Ok);
	return mesh;
}

Loops OutlineOf(BodyId body)
{
	Loops loops;
	EXPECT_EQ(BuildOutline(body, loops), Status::Ok);
	return loops;
}

void ExpectUv(b2Vec2 uv, float u, float v, float tolerance = 1e-6f)
{
	EXPECT_NEAR(uv.x, u, tolerance);
	EXPECT_NEAR(uv.y, v, tolerance);
}

/// How far a coordinate is from the one that a renderer with a wrap mode would sample.
float WrapError(float actual, float unwrapped, float lower, float upper, Wrap wrap)
{
	return std::abs(wrap == Wrap::Clamp ? actual - std::clamp(unwrapped, lower, upper)
	                                    : std::remainder(actual - unwrapped, upper - lower));
}

/// The mesh covers the body, keeps to the region, and shows at a point of each triangle what `picture` has there.
/// `picture` is a map from world coordinates.
void ExpectShows(BodyId body, const Mesh& mesh, const TextureMap& picture, float tolerance = 1e-5f)
{
	const b2Vec2 lower = picture.region.lowerBound;
	const b2Vec2 upper = picture.region.upperBound;
	double area = 0.0;
	for (std::size_t i = 0; i < mesh.indices.size(); i += 3)
	{
		Points corners;
		b2Vec2 uv{0.0f, 0.0f};
		Point place;
		for (const float weight : {0.5f, 0.3125f, 0.1875f})
		{
			const MeshVertex& vertex = mesh.vertices.at(static_cast<std::size_t>(mesh.indices.at(i + corners.size())));
			ASSERT_TRUE(lower.x <= vertex.uv.x && vertex.uv.x <= upper.x && lower.y <= vertex.uv.y &&
			            vertex.uv.y <= upper.y);
			corners.emplace_back(vertex.position);
			uv = {uv.x + weight * vertex.uv.x, uv.y + weight * vertex.uv.y};
			place = place + static_cast<double>(weight) * corners.back();
		}
		ASSERT_GT(SignedArea(corners), 0.0);
		area += SignedArea(corners);
		const b2Vec2 expected = picture.Apply(ToWorld(body, place));
		ASSERT_LE(WrapError(uv.x, expected.x, lower.x, upper.x, picture.wrap), tolerance);
		ASSERT_LE(WrapError(uv.y, expected.y, lower.y, upper.y, picture.wrap), tolerance);
	}
	EXPECT_NEAR(area, Area(LocalShape(body)), 1e-4);
}

/// Every corner and the middle of every edge is within a slop of the surface that GEOS finds, and the areas agree.
void ExpectOutlineAgreesWithGeos(BodyId body)
{
	const Shape shape = LocalShape(body);
	const Region truth(shape);
	const Region surface = truth.Boundary();
	double tolerance = 1.01 * Slop();
	for (const Circle& circle : shape.circles)
	{
		tolerance = std::max(tolerance, Slop() + 0.01 * circle.radius);
	}
	const Loops loops = OutlineOf(body);
	double area = 0.0;
	double length = 0.0;
	for (const std::vector<b2Vec2>& loop : loops)
	{
		area += SignedArea(FromEngine(loop));
		Point from = loop.back();
		for (const Point to : FromEngine(loop))
		{
			ASSERT_LE(surface.DistanceTo(Region::Line({to})), tolerance);
			ASSERT_LE(surface.DistanceTo(Region::Line({0.5 * (from + to)})), tolerance);
			length += Distance(from, to);
			from = to;
		}
	}
	EXPECT_NEAR(area, truth.Area(), 0.25 * tolerance * truth.Length());

	// GEOS keeps hairline gaps, so the length is compared with them filled.
	EXPECT_LE(length, 1.01 * truth.Closed(0.1 * Slop()).Length());
}

TEST(TextureMap, ShowsAWholePictureUpright)
{
	const TextureMap map = TextureMap::FromBox(Point{1, 2}, Point{5, 4});
	ExpectUv(map.Apply(Point{1, 4}), 0.0f, 0.0f);
	ExpectUv(map.Apply(Point{5, 2}), 1.0f, 1.0f);
	ExpectUv(map.Apply(Point{9, 3}), 2.0f, 0.5f);
}

TEST(TextureMap, FlipsASpriteOfAnAtlas)
{
	const TextureMap map = TextureMap::FromBox(Point{0, 0}, Point{2, 2}, {0.75f, 0.5f}, {0.25f, 0.125f});
	ExpectUv(map.Apply(Point{0.5, 0}), 0.625f, 0.5f);
	ExpectUv(map.region.lowerBound, 0.25f, 0.125f, 0.0f);
	ExpectUv(map.region.upperBound, 0.75f, 0.5f, 0.0f);
}

TEST(TextureMap, TurnsAndThenMoves)
{
	const TextureMap map =
	    TextureMap::FromBox(Point{0, 0}, Point{4, 2}).Placed(Point{10, 0}, static_cast<float>(pi / 2));
	ExpectUv(map.Apply(Point{10, 0}), 0.0f, 1.0f);
	ExpectUv(map.Apply(Point{10, 4}), 1.0f, 1.0f);
	ExpectUv(map.Apply(Point{8, 0}), 0.0f, 0.0f);
}

TEST(Mesh, APictureThatFitsDividesNothing)
{
	World world;
	const BodyId body = world.AddBody(BoxShape({0.1, 0.3}, {0.7, 1.9}));
	for (const Wrap wrap : {Wrap::Clamp, Wrap::Repeat})
	{
		const TextureMap map = TextureMap::FromBox(Point{0.1, 0.3}, Point{0.7, 1.9}, {0.0f, 1.0f}, {1.0f, 0.0f}, wrap);
		const Mesh mesh = MeshOf(body, map);
		EXPECT_EQ(mesh.vertices.size(), 4U);
		EXPECT_EQ(mesh.indices.size(), 6U);
		ExpectShows(body, mesh, map);
	}
}

TEST(Mesh, IsDividedAtTheBordersOfASmallerPicture)
{
	World world;
	const BodyId body = world.AddBody(BoxShape({-2, -2}, {3, 2}));
	TextureMap map = TextureMap::FromBox(Point{0, 0}, Point{1, 1}, {0.25f, 0.5f}, {0.5f, 0.75f});
	EXPECT_EQ(MeshOf(body, map).indices.size(), 9U * 6U);
	map.wrap = Wrap::Repeat;
	EXPECT_EQ(MeshOf(body, map).indices.size(), 20U * 6U);
}

TEST(Mesh, ShowsAnyAtlasRegionFlipScaleAndRotation)
{
	Random random(1);
	for (int i = 0; i < 40; ++i)
	{
		World world;
		const BodyId body = world.AddBody(Generate(i % 4 < 2 ? ShapeKind::Concave : ShapeKind::Holed, random));
		const Point size{random.Pick<double>({-3.0, 0.7, 2.0}), random.Pick<double>({-0.9, 1.3, 20.0})};
		const Point position = random.InBox({-2, -2}, {2, 2});
		const TextureMap map =
		    TextureMap::FromBox(Point{0, 0}, size, {0.1f, 0.9f}, {0.4f, 0.3f}, i % 2 == 0 ? Wrap::Clamp : Wrap::Repeat)
		        .Placed(position, static_cast<float>(random.Real(-pi, pi)));
		ExpectShows(body, MeshOf(body, map), map);
	}
}

TEST(Mesh, ARegionWithNoSizeIsOneColour)
{
	World world;
	const BodyId body = world.AddBody(BoxShape({-2, -2}, {2, 2}));
	TextureMap map;
	map.region = {{0.5f, 0.25f}, {0.5f, 0.25f}};
	map.wrap = Wrap::Repeat;
	const Mesh mesh = MeshOf(body, map);
	ASSERT_EQ(mesh.vertices.size(), 4U);
	for (const MeshVertex& vertex : mesh.vertices)
	{
		ExpectUv(vertex.uv, 0.5f, 0.25f, 0.0f);
	}
}

TEST(Mesh, OnlyMaterialIsDrawn)
{
	World world;
	const BodyId body = world.AddBody();
	FixtureSpec sensor;
	sensor.sensor = true;
	const FixtureId disc = AddCircle(body, {{0.5, 0.5}, 0.4});
	const TextureMap map = TextureMap::FromBox(Point{0, 0}, Point{1, 1});
	Mesh mesh;
	for (const FixtureId other : {AddPolygon(body, Rectangle({0, 0}, {5, 5}), sensor), AddEdge(body, {0, 0}, {3, 0})})
	{
		ASSERT_EQ(BuildMesh(disc, map, mesh), Status::Ok);
		ExpectShows(body, mesh, map);
		ASSERT_EQ(BuildMesh(other, map, mesh), Status::Ok);
		EXPECT_TRUE(mesh.vertices.empty() && mesh.indices.empty());
	}
	ExpectShows(body, MeshOf(body, map), map);
	EXPECT_EQ(OutlineOf(body).size(), 1U);
}

TEST(Mesh, BadInputLeavesTheMeshAsItWas)
{
	World world;
	const BodyId body = world.AddBody(BoxShape({0, 0}, {1, 1}));
	const TextureMap good = TextureMap::FromBox(Point{0, 0}, Point{1, 1}, {0.0f, 0.0f}, {1.0f, 1.0f}, Wrap::Repeat);
	Mesh mesh = MeshOf(body, good);

	TextureMap inverted = good;
	std::swap(inverted.region.lowerBound, inverted.region.upperBound);
	TextureMap tiny = good;
	tiny.region.upperBound = {std::numeric_limits<float>::denorm_min(), 1.0f};
	const TextureMap dense =
	    TextureMap::FromBox(Point{0, 0}, Point{1e-3, 1e-3}, {0.0f, 0.0f}, {1.0f, 1.0f}, Wrap::Repeat);

	EXPECT_EQ(BuildMesh(BodyId{}, good, mesh), Status::NullBody);
	EXPECT_EQ(BuildMesh(FixtureId{}, good, mesh), Status::NullBody);
	EXPECT_EQ(BuildMesh(body, TextureMap::FromBox(Point{0, 0}, Point{0, 1}), mesh), Status::NotFinite);
	EXPECT_EQ(BuildMesh(body, good.Placed(Point{0, 0}, std::nanf("")), mesh), Status::NotFinite);
	EXPECT_EQ(BuildMesh(body, inverted, mesh), Status::NegativeSize);
	EXPECT_EQ(BuildMesh(body, tiny, mesh), Status::OverLimit);
	EXPECT_EQ(BuildMesh(body, dense, mesh), Status::OverLimit);
	EXPECT_EQ(mesh.vertices.size(), 4U);
	ExpectShows(body, mesh, good);

	Loops loops;
	EXPECT_EQ(BuildOutline(BodyId{}, loops), Status::NullBody);
}

/// The u of every corner that is at this x in the frame of the body that was first cut.
void ExpectUAt(const Piece& piece, const TextureMap& map, double x, float u)
{
	int corners = 0;
	for (const MeshVertex& vertex : MeshOf(piece.body, map).vertices)
	{
		if (std::abs(Rotate(ToWorld(piece.body, vertex.position), -pi / 6).x - x) < 1e-4)
		{
			EXPECT_NEAR(vertex.uv.x, u, 1e-6f);
			++corners;
		}
	}
	EXPECT_EQ(corners, 2);
}

TEST(Mesh, NewCornersKeepTheirPlaceInThePicture)
{
	World world;
	BodySpec turned;
	turned.angle = pi / 6;
	const BodyId box = world.AddBody(BoxShape({-1, -1}, {1, 1}), turned);
	const TextureMap map = TextureMap::FromBox(Point{-1, -1}, Point{1, 1}, {0.5f, 1.0f}, {0.25f, 0.0f});
	Cutter cutter(world.Id());
	const Result first = cutter.Slice(ToWorld(box, {0.5, -2}), ToWorld(box, {0.5, 2}));
	ASSERT_EQ(first.splits.size(), 1U);
	ASSERT_EQ(first.splits[0].pieces.size(), 2U);
	for (const Piece& half : first.splits[0].pieces)
	{
		ExpectUAt(half, map.ForPiece(half), 0.5, 0.3125f);
		const Result second = cutter.Slice(half.body, Rotate({-2, 0.3}, pi / 6), Rotate({2, -0.1}, pi / 6));
		ASSERT_EQ(second.splits.size(), 1U);
		for (const Piece& quarter : second.splits[0].pieces)
		{
			ExpectUAt(quarter, map.ForPiece(half).ForPiece(quarter), 0.5, 0.3125f);
		}
	}
}

TEST(Mesh, ThePictureStaysPutThroughSixtyCuts)
{
	for (const Wrap wrap : {Wrap::Clamp, Wrap::Repeat})
	{
		World world;
		world.AddBody(FrameShape({-3, -3}, {3, 3}, 2.0));
		const TextureMap picture = TextureMap::FromBox(Point{-2, -1}, Point{2, 2}, {0.5f, 1.0f}, {0.0f, 0.25f}, wrap)
		                               .Placed(Point{0.3, 0}, 0.4f);
		std::vector<TextureMap> maps{picture};
		Options options;
		options.reuseBody = wrap == Wrap::Repeat;
		options.onSplit = [&maps](const Split& split) {
			for (const Piece& piece : split.pieces)
			{
				SetTag(piece.body, static_cast<Tag>(maps.size()));
				maps.push_back(maps[TagIn(split.userData)].ForPiece(piece));
			}
		};
		Cutter cutter(world.Id(), options);
		Random random(2);
		for (int cut = 0; cut < 60; ++cut)
		{
			const Point through = random.InBox({-3, -3}, {3, 3});
			const Point reach = 10.0 * random.Direction();
			cutter.Slice(through - reach, through + reach);
		}
		ASSERT_GT(world.BodyCount(), 300U);
		for (const BodyId body : world.Bodies())
		{
			ExpectShows(body, MeshOf(body, maps[Read(body).tag]), picture);
		}
	}
}

TEST(BodyOutline, HasNoSeamsAndReplacesWhatWasThere)
{
	World world;
	Loops loops = OutlineOf(world.AddBody(FrameShape({0, 0}, {3, 3}, 1.0)));
	ASSERT_EQ(loops.size(), 2U);
	EXPECT_EQ(RimOf(loops).size(), 8U);
	EXPECT_NEAR(SignedArea(FromEngine(loops[0])) + SignedArea(FromEngine(loops[1])), 8.0, 1e-6);

	ASSERT_EQ(BuildOutline(world.AddBody(GridShape({0, 0}, {3, 2}, 30, 20)), loops), Status::Ok);
	ASSERT_EQ(loops.size(), 1U);
	EXPECT_EQ(loops[0].size(), 4U);

	ASSERT_EQ(BuildOutline(world.AddBody(), loops), Status::Ok);
	EXPECT_TRUE(loops.empty());
}

TEST(BodyOutline, FollowsASlit)
{
	World world;
	world.AddBody(FrameShape({0, 0}, {3, 3}, 1.0));
	const Result result = Cutter(world.Id()).Slice(Point{-0.5, 1.4}, Point{1.5, 1.5});
	ASSERT_EQ(result.splits.size(), 1U);
	const Loops loops = OutlineOf(result.splits[0].pieces.at(0).body);
	ASSERT_EQ(loops.size(), 1U);
	EXPECT_EQ(loops[0].size(), 12U);
}

void ExpectOutlinesAgreeThroughCuts(const Shape& shape, Random& random)
{
	World world;
	ExpectOutlineAgreesWithGeos(world.AddBody(shape));
	const Bounds bounds = BoundsOf(shape);
	const double size = Distance(bounds.lower, bounds.upper);
	Cutter cutter(world.Id());
	for (int cut = 0; cut < 2; ++cut)
	{
		cutter.Carve(random.InBox(bounds.lower, bounds.upper), Units(0.1 * size));
		const Point through = random.InBox(bounds.lower, bounds.upper);
		const Point reach = size * random.Direction();
		cutter.Slice(through - reach, through + reach);
	}
	for (const BodyId body : world.Bodies())
	{
		ExpectOutlineAgreesWithGeos(body);
	}
}

TEST(BodyOutline, AgreesWithGeosOnGeneratedBodies)
{
	Random random(3);
	for (const ShapeKind kind : shapeKinds)
	{
		SCOPED_TRACE(NameOf(kind));
		ExpectOutlinesAgreeThroughCuts(Generate(kind, random), random);
	}
}

TEST(BodyOutline, AgreesWithGeosOnTheCorpus)
{
	if (CorpusBodies().empty())
	{
		GTEST_SKIP() << "The corpus is absent";
	}
	Random random(4);
	for (const CorpusBody& body : CorpusBodies())
	{
		SCOPED_TRACE(body.name);
		ExpectOutlinesAgreeThroughCuts(body.shape, random);
	}
}

} // namespace
} // namespace b2cut::test
