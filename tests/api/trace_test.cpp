#include "harness/cutting.h"
#include "support/corpus.h"
#include "support/measure.h"
#include "support/oracle.h"
#include "support/shapes.h"
#include "support/world.h"

#include <b2cut/cutter.h>
#include <b2cut/limits.h>
#include <b2cut/trace.h>

#include <gtest/gtest.h>
#include <stb_image.h>

#include "support/rim.h"
#include <b2cut/terrain.h>
#include <limits>

namespace b2cut::test
{
namespace
{

/// Its pixels are 1 m wide, so that areas count them.
struct Picture
{
	template <typename IsSolid>
	Picture(int columns, int rows, IsSolid isSolid) : width(columns), height(rows)
	{
		for (int i = 0; i < width * height; ++i)
		{
			alpha.push_back(isSolid(i % width, i / width) ? 255 : 0);
		}
	}

	[[nodiscard]] TraceDef Def(float tolerance = 1.0f) const
	{
		TraceDef def;
		def.alpha = alpha.data();
		def.width = width;
		def.height = height;
		def.pixelSize = Units(1.0);
		def.tolerance = tolerance;
		return def;
	}

	[[nodiscard]] TraceDef Unjoined(float tolerance = 1.0f) const
	{
		TraceDef def = Def(tolerance);
		def.joinCorners = false;
		return def;
	}

	[[nodiscard]] Region Solid() const
	{
		Shape pixels;
		for (int i = 0; i < width * height; ++i)
		{
			const int row = i / width;
			const Point topLeft{i % width - 0.5 * width, 0.5 * height - row};
			if (alpha[static_cast<std::size_t>(i)] != 0)
			{
				pixels.polygons.push_back(Rectangle(topLeft - Point{0, 1}, topLeft + Point{1, 0}));
			}
		}
		return Region(pixels);
	}

	int width;
	int height;
	std::vector<std::uint8_t> alpha;
};

Picture Drawn(const std::vector<std::string>& rows)
{
	const auto isSolid = [&rows](int x, int y) {
		return rows[static_cast<std::size_t>(y)][static_cast<std::size_t>(x)] == '#';
	};
	return {static_cast<int>(rows[0].size()), static_cast<int>(rows.size()), isSolid};
}

Picture Opaque(int width, int height)
{
	return {width, height, [](int, int) { return true; }};
}

/// Checks that the outlines are valid polygons that do not overlap, and that AddFixtures fills them.
Region Checked(const Tracing& tracing)
{
	EXPECT_EQ(tracing.status, Status::Ok);
	std::vector<Region> islands;
	double area = 0.0;
	for (const Outline& outline : tracing.outlines)
	{
		EXPECT_TRUE(islands.emplace_back(outline).IsValid());
		EXPECT_GT(SignedArea(FromEngine(outline.outer)), 0.0);
		area += islands.back().Area();
	}
	Region all = Region::UnionOf(islands);
	EXPECT_NEAR(all.Area(), area, 1.0e-6 * area);

	World world;
	const BodyId body = world.AddBody();
	EXPECT_EQ(AddFixtures(body, tracing.outlines, MakeFixtureDef()), Status::Ok);
	EXPECT_EQ(FindBadPolygon(body), "");
	EXPECT_NEAR(Area(LocalShape(body)), area, 1.0e-4 * area);
	return all;
}

TEST(Trace, AnEmptyPictureHasNoOutlines)
{
	const Tracing tracing = Trace(Drawn({"...", "..."}).Def());
	EXPECT_TRUE(tracing.outlines.empty());
	EXPECT_TRUE(Checked(tracing).IsEmpty());
}

TEST(Trace, AnOpaquePictureIsItsRectangleHoweverThin)
{
	for (const Picture& picture : {Opaque(1, 1), Opaque(1, 2), Opaque(1, 300), Opaque(300, 1), Opaque(40, 30)})
	{
		for (const float tolerance : {0.0f, 1.0f, 1000.0f})
		{
			const Tracing tracing = Trace(picture.Def(tolerance));
			ASSERT_EQ(tracing.outlines.size(), 1U);
			EXPECT_EQ(tracing.outlines[0].outer.size(), 4U);
			EXPECT_DOUBLE_EQ(Checked(tracing).Area(), picture.width * picture.height);
		}
	}
}

TEST(Trace, PixelsThatShareACornerMayBeLeftApart)
{
	const Tracing board = Trace(Picture(16, 16, [](int x, int y) { return (x + y) % 2 == 0; }).Unjoined());
	EXPECT_EQ(board.outlines.size(), 128U);
	EXPECT_DOUBLE_EQ(Checked(board).Area(), 128.0);

	const Tracing hook = Trace(Drawn({".##", "#.#", "###"}).Unjoined(0.0f));
	ASSERT_EQ(hook.outlines.size(), 1U);
	EXPECT_EQ(hook.outlines[0].holes.size(), 1U);
	EXPECT_DOUBLE_EQ(Checked(hook).Area(), 7.0);
}

TEST(Trace, FindsIslandsInHolesAndDropsSmallOnes)
{
	const Picture picture = Drawn({
	    "#.#########",
	    "..#.....###",
	    "..#.###.#.#",
	    "..#.#.#.###",
	    "..#.###.###",
	    "..#.....###",
	    "..#########",
	});
	TraceDef def = picture.Def(0.0f);
	const Tracing all = Trace(def);
	ASSERT_EQ(all.outlines.size(), 3U);
	EXPECT_DOUBLE_EQ(Region(all.outlines[0]).Area(), 37.0);
	EXPECT_DOUBLE_EQ(Region(all.outlines[1]).Area(), 8.0);
	EXPECT_DOUBLE_EQ(Region(all.outlines[2]).Area(), 1.0);

	def.minPixels = 2;
	EXPECT_DOUBLE_EQ(Checked(Trace(def)).Area(), 38.0 + 9.0);
	def.minPixels = 26;
	EXPECT_DOUBLE_EQ(Checked(Trace(def)).Area(), 63.0);
}

TEST(Trace, AnAntennaAndASlotKeepTheirWidth)
{
	const Picture picture(21, 60, [](int x, int y) { return y < 30 ? x == 10 : x != 10 || y < 40; });
	const Region traced = Checked(Trace(picture.Def()));
	EXPECT_EQ(traced.SymmetricDifference(picture.Solid()).Area(), 0.0);
}

TEST(Trace, ReadsStridesAndThresholdAndLaysTheTextureUpright)
{
	// Two pixels by two, of two bytes each, in rows of five bytes. Only the top right one is solid.
	const std::vector<std::uint8_t> bytes{255, 9, 255, 10, 255, 255, 0, 255, 0};
	TraceDef def;
	def.alpha = &bytes[1];
	def.width = 2;
	def.height = 2;
	def.pixelStride = 2;
	def.rowStride = 5;
	def.threshold = 10;
	def.pixelSize = Units(0.5);
	const Tracing tracing = Trace(def);
	EXPECT_EQ(Checked(tracing).SymmetricDifference(Region(Rectangle({0, 0}, {0.5, 0.5}))).Area(), 0.0);
	const b2Vec2 uv = tracing.map.Apply(Point{0.25, 0.25});
	EXPECT_FLOAT_EQ(uv.x, 0.75f);
	EXPECT_FLOAT_EQ(uv.y, 0.25f);
}

TEST(Trace, RefusesBadPictures)
{
	const Picture picture = Opaque(4, 4);
	const auto with = [&picture](auto field, auto value) {
		TraceDef def = picture.Def();
		def.*field = value;
		return Trace(def).status;
	};
	EXPECT_EQ(with(&TraceDef::alpha, nullptr), Status::BadPicture);
	EXPECT_EQ(with(&TraceDef::width, 0), Status::BadPicture);
	EXPECT_EQ(with(&TraceDef::height, -1), Status::BadPicture);
	EXPECT_EQ(with(&TraceDef::pixelStride, 0), Status::BadPicture);
	EXPECT_EQ(with(&TraceDef::rowStride, 3), Status::BadPicture);
	EXPECT_EQ(with(&TraceDef::height, maxPictureSide + 1), Status::OverLimit);
	EXPECT_EQ(with(&TraceDef::pixelSize, maxCoordinate), Status::OverLimit);
	EXPECT_EQ(with(&TraceDef::pixelSize, 0.0f), Status::NoArea);
	EXPECT_EQ(with(&TraceDef::pixelSize, -1.0f), Status::NegativeSize);
	EXPECT_EQ(with(&TraceDef::minPixels, -1), Status::NegativeSize);
	EXPECT_EQ(with(&TraceDef::tolerance, std::numeric_limits<float>::quiet_NaN()), Status::NotFinite);
}

TEST(Trace, RefusesAPictureOfTooManyCorners)
{
	const Tracing tracing = Trace(Picture(1100, 1100, [](int x, int y) { return (x + y) % 2 == 0; }).Def());
	EXPECT_EQ(tracing.status, Status::OverLimit);
	EXPECT_TRUE(tracing.outlines.empty());
}

TEST(Trace, ALargeDiscHasFewCornersAndASpeckDoesNotSpoilIt)
{
	const Picture picture(1000, 1000, [](int x, int y) {
		return x + y == 0 || (x - 500) * (x - 500) + (y - 500) * (y - 500) < 480 * 480;
	});
	TraceDef def = picture.Def();
	def.pixelSize = Units(1.0 / 4000.0);
	const Tracing tracing = Trace(def);
	ASSERT_EQ(tracing.outlines.size(), 2U);
	EXPECT_LT(tracing.outlines[0].outer.size(), 150U);
	World world;
	const BodyId body = world.AddBody();
	ASSERT_EQ(AddFixtures(body, tracing.outlines, MakeFixtureDef()), Status::Ok);
	const double area = Region(tracing.outlines[0]).Area();
	EXPECT_NEAR(area / (pi * 0.12 * 0.12), 1.0, 0.002);
	EXPECT_NEAR(Area(LocalShape(body)), area, 0.35 * Slop() * 2.0 * pi * 0.12);
}

TEST(Trace, ATurnedSquareHasFewCorners)
{
	for (int degrees = 5; degrees <= 45; degrees += 5)
	{
		const Picture picture(150, 150, [degrees](int x, int y) {
			const Point p = Rotate(Point(x - 75, y - 75), degrees * pi / 180.0);
			return std::max(std::abs(p.x), std::abs(p.y)) < 50.2;
		});
		const Tracing tracing = Trace(picture.Def());
		ASSERT_EQ(tracing.outlines.size(), 1U);
		EXPECT_LE(tracing.outlines[0].outer.size(), 24U) << degrees;
	}
}

/// Thin rings that cancel where they overlap.
Picture Hoops(Random& random)
{
	std::vector<Circle> hoops(1 + random.Index(4));
	for (Circle& hoop : hoops)
	{
		hoop = {random.InBox({0, 0}, {24, 24}), random.Real(2.0, 12.0)};
	}
	const double halfWidth = random.Real(0.6, 2.0);
	const auto isSolid = [&hoops, halfWidth](int x, int y) {
		const auto covers = [=](const Circle& hoop) {
			return std::abs(Distance(hoop.center, Point(x, y)) - hoop.radius) < halfWidth;
		};
		return std::count_if(hoops.begin(), hoops.end(), covers) % 2 == 1;
	};
	return {24, 24, isSolid};
}

TEST(Trace, SimplifyingKeepsEveryIslandAndHoleAndStaysNear)
{
	Random random(1);
	for (int round = 0; round < 24; ++round)
	{
		SCOPED_TRACE(round);
		const double density = random.Real(0.3, 0.9);
		const Picture picture =
		    round % 2 == 0 ? Hoops(random) : Picture(16, 16, [&](int, int) { return random.Chance(density); });
		const Region solid = picture.Solid();
		EXPECT_EQ(Checked(Trace(picture.Unjoined(0.0f))).SymmetricDifference(solid).Area(), 0.0);
		for (const float tolerance : {1.0f, 5.0f})
		{
			const Region joined = Checked(Trace(picture.Def(tolerance)));
			EXPECT_EQ(joined.Parts().size(), solid.Grown(0.01).Parts().size());
			EXPECT_EQ(joined.HoleCount(), solid.Grown(0.01).HoleCount());
			const Region traced = Checked(Trace(picture.Unjoined(tolerance)));
			EXPECT_EQ(traced.Parts().size(), solid.Parts().size());
			EXPECT_EQ(traced.HoleCount(), solid.HoleCount());
			const Region band = traced.Boundary().Grown(1.02 * static_cast<double>(tolerance));
			EXPECT_TRUE(solid.Boundary().Difference(band).IsEmpty());
		}
	}
}

TEST(Trace, ABlockWithoutItsCornersKeepsItsSidesLevel)
{
	const Tracing tracing = Trace(Picture(16, 16, [](int x, int y) { return x % 15 != 0 || y % 15 != 0; }).Def());
	ASSERT_EQ(tracing.outlines.size(), 1U);
	ASSERT_EQ(tracing.outlines[0].outer.size(), 8U);
	for (const Point p : tracing.outlines[0].outer)
	{
		EXPECT_DOUBLE_EQ(std::max(std::abs(p.x), std::abs(p.y)), 8);
		EXPECT_DOUBLE_EQ(std::min(std::abs(p.x), std::abs(p.y)), 6.5);
	}
}

TEST(Trace, ASymmetricSpriteStaysSymmetricAndKeepsItsArea)
{
	Random random(2);
	for (int round = 0; round < 60; ++round)
	{
		const Picture half = Hoops(random);
		const int size = 10 + round % 14;
		const Picture picture(2 * size - round % 2, 24, [&](int x, int y) {
			const int index = 24 * y + std::min(x, 2 * size - round % 2 - 1 - x);
			return half.alpha[static_cast<std::size_t>(index)] != 0;
		});
		Tracing tracing = Trace(picture.Def());
		const Region traced = Checked(tracing);
		EXPECT_NEAR(traced.Area(), picture.Solid().Area(), 0.05 * picture.Solid().Area()) << round;
		for (Outline& outline : tracing.outlines)
		{
			const auto mirror = [](std::vector<b2Vec2>& ring) {
				std::for_each(ring.begin(), ring.end(), [](b2Vec2& p) { p.x = -p.x; });
				std::reverse(ring.begin(), ring.end());
			};
			mirror(outline.outer);
			std::for_each(outline.holes.begin(), outline.holes.end(), mirror);
		}
		EXPECT_LT(Checked(tracing).SymmetricDifference(traced).Area(), 1e-9) << round;
	}
}

TEST(Trace, ADiagonalLineIsOneDrawingThatACutPartsInTwo)
{
	const Picture picture(8, 8, [](int x, int y) { return x == y; });
	for (const float tolerance : {0.0f, 1.0f})
	{
		TraceDef def = picture.Def(tolerance);
		def.pixelSize = Units(1.0 / 32);
		World world;
		ASSERT_EQ(AddFixtures(world.AddBody(), Trace(def).outlines, MakeFixtureDef()), Status::Ok);
		const std::vector<Piece> pieces = PiecesOf(Cutter(world.Id()).Slice(Point(0.04, -1), Point(0.04, 1)));
		ASSERT_EQ(pieces.size(), 2U);
		EXPECT_NEAR(SquareMetres(pieces[0].area + pieces[1].area) * 1024, 8, 0.8);
		EXPECT_EQ(PiecesOf(Cutter(world.Id()).Slice(Point(-0.05, -1), Point(-0.05, 1))).size(), 2U);
	}
}

TEST(Trace, DitherIsJoinedAndDoesNotTurnSolid)
{
	const Tracing board = Trace(Picture(16, 16, [](int x, int y) { return (x + y) % 2 == 0; }).Def());
	EXPECT_EQ(board.outlines.size(), 1U);
	EXPECT_NEAR(Checked(board).Area(), 128, 12.8);
}

TEST(Trace, RowsMayRunUpwardAndYDownward)
{
	const Picture picture = Drawn({"#.", "..", ".."});
	TraceDef def = picture.Def();
	def.yDown = true;
	const Tracing down = Trace(def);
	EXPECT_TRUE(Checked(down).Contains({-0.5, -1}));
	EXPECT_FLOAT_EQ(down.map.Apply(Point(-0.5, -0.75)).y, 0.25f);
	def.alpha += 4;
	def.rowStride = -2;
	EXPECT_TRUE(Checked(Trace(def)).Contains({-0.5, 1}));
}

TEST(Trace, MaterialsShareTheirBorders)
{
	Random random(3);
	for (int round = 0; round < 40; ++round)
	{
		SCOPED_TRACE(round);
		Picture picture = Opaque(24, 24);
		const std::array<Picture, 2> bits{Hoops(random), Hoops(random)};
		const bool isFull = round % 2 == 0;
		for (std::size_t i = 0; i < picture.alpha.size(); ++i)
		{
			picture.alpha[i] =
			    static_cast<std::uint8_t>((bits[0].alpha[i] & 1) + (bits[1].alpha[i] & 2) + (isFull ? 1 : 0));
		}
		const MaterialTracing traced = TraceMaterials(picture.Def());
		World world;
		const BodyId level = world.AddBody(At({}, BodyType::Static));
		std::vector<Region> layers;
		for (const MaterialTracing::Layer& layer : traced.layers)
		{
			const auto pixels =
			    static_cast<double>(std::count(picture.alpha.begin(), picture.alpha.end(), layer.label));
			EXPECT_NEAR(layers.emplace_back(Checked({Status::Ok, layer.outlines, {}})).Area(), pixels,
			            0.1 * pixels + 0.5);
			ASSERT_EQ(AddTerrain(level, layer.outlines, MakeFixtureDef(Tagged(layer.label))), Status::Ok);
		}
		const Region all = Region::UnionOf(layers);
		const Region solid = picture.Solid().Grown(0.01);
		EXPECT_NEAR(Area(LocalShape(level)), all.Area(), 1e-3);
		EXPECT_EQ(all.Parts().size(), solid.Parts().size());
		EXPECT_EQ(all.HoleCount(), solid.HoleCount());
		EXPECT_NEAR(Metres(static_cast<float>(LengthOf(RimOf(level)))), all.Length(), 0.01);
	}
}

TEST(Trace, EveryCorpusSpriteIsTracedBuiltAndCut)
{
	if (CorpusSprites().empty())
	{
		GTEST_SKIP() << "No corpus";
	}
	for (const std::string& path : CorpusSprites())
	{
		SCOPED_TRACE(path);
		TraceDef def;
		const std::unique_ptr<stbi_uc, void (*)(void*)> pixels(
		    stbi_load(path.c_str(), &def.width, &def.height, nullptr, 4), stbi_image_free);
		ASSERT_NE(pixels, nullptr);
		def.alpha = pixels.get() + 3;
		def.pixelStride = 4;
		def.pixelSize = Units(1.0 / 32.0);
		double solid = 0.0;
		for (std::ptrdiff_t i = 0; i < std::ptrdiff_t{def.width} * def.height; ++i)
		{
			solid += def.alpha[4 * i] >= def.threshold ? 1.0 / (32.0 * 32.0) : 0.0;
		}
		const Tracing tracing = Trace(def);
		const double area = Checked(tracing).Area();
		EXPECT_NEAR(area / solid, 1.0, 0.05);

		World world;
		const BodyId body = world.AddBody();
		ASSERT_EQ(AddFixtures(body, tracing.outlines, MakeFixtureDef()), Status::Ok);
		const Point center = Centroid(FromEngine(tracing.outlines[0].outer));
		const Result result = Cutter(world.Id()).Slice(center - Point{20, 7}, center + Point{20, 7});
		ASSERT_EQ(result.splits.size(), 1U);
		EXPECT_GE(result.splits[0].pieces.size(), 2U);
		auto mass = static_cast<double>(result.dustMass);
		for (const Piece& piece : result.splits[0].pieces)
		{
			mass += Read(piece.body).mass;
		}
		EXPECT_NEAR(mass / area, 1.0, 1.0e-3);
		EXPECT_LT(result.dustMass, 2.0 * Slop() * CutLength(result.splits[0]));
	}
}

} // namespace
} // namespace b2cut::test
