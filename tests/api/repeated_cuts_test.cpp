#include "harness/cutting.h"
#include "harness/subjects.h"
#include "support/strokes.h"

namespace b2cut::test
{
namespace
{

struct SixtyCuts : ::testing::TestWithParam<Source>
{
	using Cut = std::function<Result(Cutter&, BodyId, Random&)>;

	/// Aims each cut at a piece chosen at random, and returns the share of the mass that became dust.
	static double Mince(const Shape& shape, Random& random, const Cut& cut)
	{
		World world;
		Options options;
		options.reuseBody = random.Chance(0.3);
		Cutter cutter(world.Id(), options);
		const double mass = Read(world.AddBody(shape, {BodyType::Dynamic, {}, random.Real(-4, 4)})).mass;
		double dust = 0;
		std::size_t splits = 0;
		for (int i = 0; i < 60 && world.BodyCount() > 0; ++i)
		{
			const Result result = cut(cutter, random.Pick(world.Bodies()), random);
			EXPECT_TRUE(IsSound(result)) << "cut " << i;
			dust += result.dustMass;
			splits += result.splits.size();
			world.Step(i % 5 == 4 && world.BodyCount() < 100 ? 1 : 0);
		}
		EXPECT_GE(splits, 10U);
		EXPECT_NEAR(TotalMass(world) + dust, mass, rounding * mass);
		return dust / mass;
	}

	static Result Slice(Cutter& cutter, BodyId body, Random& random)
	{
		const Points stroke = AimStroke(WorldShape(body), random);
		return cutter.Slice(stroke[0], stroke[1]);
	}

	static Result Mixed(Cutter& cutter, BodyId body, Random& random)
	{
		const int kind = random.Int(0, 2);
		if (kind == 0)
		{
			return Slice(cutter, body, random);
		}
		if (kind == 1)
		{
			return cutter.Slice(ToEngine(AimPath(WorldShape(body), random, 4)));
		}
		const Point impact = AimPoint(WorldShape(body), random);
		const int count = random.Int(2, 10);
		return cutter.Shatter(body, impact, count, random.Bits());
	}
};

TEST_P(SixtyCuts, SlicesMakeUnderTwoPercentDust)
{
	ForEachSubject(GetParam(), 1,
	               [](const Shape& shape, Random& random) { EXPECT_LT(Mince(shape, random, Slice), 0.02); });
}

TEST_P(SixtyCuts, SlicesPathsAndShattersMakeUnderTenPercentDust)
{
	ForEachSubject(GetParam(), 1,
	               [](const Shape& shape, Random& random) { EXPECT_LT(Mince(shape, random, Mixed), 0.1); });
}

INSTANTIATE_TEST_SUITE_P(Bodies, SixtyCuts, ::testing::Values(Source::Generated, Source::Corpus),
                         ::testing::PrintToStringParamName());

} // namespace
} // namespace b2cut::test
