#include "geos_trial.h"
#include "support/materials.h"

namespace b2cut::test
{
namespace
{

/// A block of tiles of random materials, with a crater or a drill through it.
TEST(MaterialsAgreeWithGeos, EachLosesWhatIsWithinItsOwnReach)
{
	constexpr std::array tags{dirt, rock, steel};
	for (std::uint64_t seed = 0; seed < 150; ++seed)
	{
		SCOPED_TRACE(seed);
		Random random(seed);
		World world;
		const BodyId ground = world.AddBody({BodyType::Static, {3, -2}, random.Real(0, 6)});
		for (const Points& tile : GridShape({-4, -4}, {4, 4}, 8, 8).polygons)
		{
			AddPolygon(ground, tile, Tagged(tags.at(static_cast<std::size_t>(random.Int(0, 2)))));
		}
		const Point from = random.InBox({-4, -4}, {4, 4});
		const Point to = seed % 2 == 0 ? from : random.InBox({-4, -4}, {4, 4});
		const double radius = random.Real(0.2, 2.5);
		const Region core = Region::Line(seed % 2 == 0 ? Points{from} : Points{from, to});
		std::vector<Region> before;
		before.reserve(tags.size());
		for (const Tag tag : tags)
		{
			before.emplace_back(ShapeTagged(ground, tag));
		}

		Options options;
		options.cutStatic = true;
		options.reuseBody = true;
		options.looseGround = LooseGround::Stays;
		options.materialOf = MaterialByTag;
		const Result result =
		    Cutter(world.Id(), options).Drill(ToWorld(ground, from), ToWorld(ground, to), Units(radius));
		ASSERT_TRUE(IsSound(result));
		for (std::size_t i = 0; i < tags.size(); ++i)
		{
			const Tag tag = tags.at(i);
			const double nearest = before[i].DistanceTo(core);
			const double reach =
			    std::min(radius, nearest + (radius - nearest) / static_cast<double>(MaterialOfTag(tag).hardness));
			const double margin = 2 * Slop() + 0.013 * reach;
			const Region after = Region::Around(ShapeTagged(ground, tag), 0.02 * Slop());
			const Region mustStay = tag == steel ? before[i] : before[i].Difference(core.Grown(reach + margin));
			EXPECT_LT(mustStay.Grown(-Slop()).Difference(after).Area(), speck) << tag;
			EXPECT_TRUE(tag == steel || reach <= margin ||
			            after.Intersection(core.Grown(reach - margin)).Area() < speck)
			    << tag;

			double removed = 0;
			for (const Removal& removal : result.splits.empty() ? std::vector<Removal>() : result.splits[0].removed)
			{
				removed += TagIn(removal.userData) == tag ? SquareMetres(removal.area) : 0;
			}
			EXPECT_NEAR(removed, before[i].Area() - Area(ShapeTagged(ground, tag)),
			            tag == steel ? speck : 10 * rounding)
			    << tag;
		}
	}
}

} // namespace
} // namespace b2cut::test
