#include "harness/cutting.h"
#include "support/oracle.h"

namespace b2cut::test
{
namespace
{

struct Redrawing : Cutting
{
	BodyId ground = world.AddBody(GridShape({0, 0}, {16, 8}, 16, 8), At({3, 1}, BodyType::Static));

	Redrawing()
	{
		options.cutStatic = true;
		options.reuseBody = true;
	}
};

TEST_F(Redrawing, NothingChangesOutsideTheBoxThatASplitGives)
{
	Random random(1);
	options.looseGround = LooseGround::Vanishes;
	for (int i = 0; i < 40; ++i)
	{
		const Region before = Region::Around(LocalShape(ground), 0.01 * slop);
		const Point center = random.InBox({5, 2}, {12, 8});
		const Result result = i % 3 == 2
		                          ? Configured().Fill(ground, {ToEngine(Regular(7, 1, center)), {}}, MakeFixtureDef())
		                          : Carve(center, 0.8);
		for (const Split& split : result.splits)
		{
			const Region box(Rectangle(split.changed.lowerBound, split.changed.upperBound));
			const Region moved = before.SymmetricDifference(Region::Around(LocalShape(ground), 0.01 * slop));
			EXPECT_TRUE(moved.Difference(box).Grown(-0.1 * slop).IsEmpty()) << i;
			EXPECT_LT(box.Area(), 16) << i;
		}
	}
}

TEST_F(Redrawing, TilesAddUpToTheWholeMeshAndOutline)
{
	Carve({7, 5}, 1.5);
	Carve({13, 3}, 0.5);
	double area = 0;
	double length = 0;
	int closedLines = 0;
	for (int i = 0; i < 15; ++i)
	{
		const int row = i / 5;
		const Point lower(4 * (i % 5), 4 * row);
		const b2AABB tile{lower, lower + Point(4, 4)};
		Mesh mesh;
		std::vector<std::vector<b2Vec2>> lines;
		ASSERT_EQ(BuildMesh(ground, tile, {}, mesh), Status::Ok);
		ASSERT_EQ(BuildOutline(ground, tile, lines), Status::Ok);
		const auto corner = [&mesh](std::size_t k) {
			return Point(mesh.vertices.at(static_cast<std::size_t>(mesh.indices[k])).position);
		};
		for (std::size_t k = 0; k < mesh.indices.size(); k += 3)
		{
			area += SignedArea({corner(k), corner(k + 1), corner(k + 2)});
		}
		for (const std::vector<b2Vec2>& line : lines)
		{
			length += Region::Line(FromEngine(line)).Length();
			closedLines += Distance(line.front(), line.back()) == 0 ? 1 : 0;
		}
	}
	EXPECT_NEAR(area, Area(LocalShape(ground)), 10 * rounding);
	EXPECT_NEAR(length, Region::Around(LocalShape(ground), 0.01 * slop).Length(), 0.01);
	EXPECT_EQ(closedLines, 1);
	Mesh mesh;
	EXPECT_EQ(BuildMesh(ground, {Point(1, 1), Point(0, 0)}, {}, mesh), Status::NegativeSize);
}

} // namespace
} // namespace b2cut::test
