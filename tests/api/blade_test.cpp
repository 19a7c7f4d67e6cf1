#include "harness/cutting.h"
#include "support/oracle.h"

namespace b2cut::test
{
namespace
{

struct Swiping : Cutting
{
	Blade blade{cutter};
	Point tip;

	void Press(Point point)
	{
		tip = point;
		EXPECT_EQ(blade.Press(point), Status::Ok);
	}

	/// Moves the tip evenly while the world steps, and stops at the first frame that cuts.
	Result MoveTo(Point end, int frames = 10)
	{
		const Point stride = (1.0 / frames) * (end - tip);
		Result result;
		for (int i = 0; i < frames && result.splits.empty(); ++i)
		{
			world.Step();
			tip = tip + stride;
			result = blade.MoveTo(tip);
			EXPECT_TRUE(IsSound(result));
		}
		return result;
	}

	Result Wait(int frames)
	{
		return MoveTo(tip, frames);
	}

	BodyId Throw(Point from, Point velocity)
	{
		const BodyId body = AddSquare(At(from));
		SetVelocity(body, velocity);
		return body;
	}
};

TEST_F(Swiping, ABodyIsCutAtTheMomentWhenTheBladeLeavesIt)
{
	AddSquare();
	EXPECT_FALSE(blade.IsPressed());
	Press({-2, 0.5});
	EXPECT_TRUE(blade.IsPressed());
	EXPECT_TRUE(CutsNothing(MoveTo({0.95, 0.5}, 200)));
	const Result result = MoveTo({1.05, 0.5}, 1);
	ASSERT_TRUE(HasPieces(result, {3, 1}));
	EXPECT_TRUE(Near({result.splits[0].direction.x, result.splits[0].direction.y}, {1, 0}));
	EXPECT_NEAR(CutLength(result.splits[0]), 2, rounding);
	EXPECT_EQ(Fixtures(PiecesOf(result)[0].body).size(), 1U);
	EXPECT_TRUE(CutsNothing(MoveTo({3, 0.5})));
	EXPECT_TRUE(CutsNothing(blade.Release()));
	EXPECT_FALSE(blade.IsPressed());
}

TEST_F(Swiping, OneFrameMayCrossSeveralBodies)
{
	AddSquare();
	AddSquare(At({3, 0}));
	Press({-2, 0});
	EXPECT_EQ(MoveTo({5, 0}, 1).splits.size(), 2U);
}

TEST_F(Swiping, TheCutFollowsTheBends)
{
	world.AddBody(GridShape({-1, -1}, {1, 1}, 3, 3));
	Press({-2, 0});
	EXPECT_TRUE(CutsNothing(MoveTo({0, 0})));
	const Result result = MoveTo({0, 2}, 7);
	ASSERT_TRUE(HasPieces(result, {3, 1}));
	EXPECT_TRUE(Near({result.splits[0].direction.x, result.splits[0].direction.y}, {0, 1}));
}

TEST_F(Swiping, ASpinningBodyIsCutAlongThePathInItsOwnFrame)
{
	const BodyId fruit = AddSquare();
	SetVelocity(fruit, {0.3, 0.2}, 3);
	const Region square(LocalShape(fruit));
	Press({-2, 0.4});
	Points seen = {tip};
	Result result;
	while (result.splits.empty() && seen.size() < 60)
	{
		world.Step();
		tip.x += 0.1;
		seen.push_back(ToLocal(fruit, tip));
		result = blade.MoveTo(tip);
	}

	const std::vector<Region> faces = square.SplitBy(seen);
	ASSERT_EQ(faces.size(), 2U);
	ASSERT_EQ(PiecesOf(result).size(), 2U);
	for (std::size_t i = 0; i < 2; ++i)
	{
		const Region piece(InParentFrame(PiecesOf(result)[i]));
		EXPECT_LT(piece.SymmetricDifference(faces[i]).Area(), slop * CutLength(result.splits[0]));
	}
}

TEST_F(Swiping, ABodyThatFallsOverAStillBladeIsCut)
{
	Throw({0.5, 3}, {0, -7});
	Press({0, 0});
	EXPECT_TRUE(HasPieces(Wait(60), {3, 1}));
}

TEST_F(Swiping, SoIsOneThatPassesItWithinAFrame)
{
	SetVelocity(world.AddBody(BoxShape({-0.2, -0.1}, {0.6, 0.1}), At({0, 2.2})), {0, -90});
	Press({0, 0});
	EXPECT_TRUE(HasPieces(Wait(3), {0.12, 0.04}));
}

TEST_F(Swiping, ABladeThatIsNotPressedCutsNothing)
{
	AddSquare();
	tip = {-2, 0};
	EXPECT_TRUE(CutsNothing(MoveTo({2, 0})));
	EXPECT_TRUE(CutsNothing(blade.Release()));
}

TEST_F(Swiping, ASwipeThatStartsOrEndsInsideCutsNothing)
{
	const BodyId body = AddSquare();
	Press({0, 0});
	EXPECT_TRUE(CutsNothing(MoveTo({2, 0})));
	EXPECT_TRUE(CutsNothing(MoveTo({0, 0.5})));
	EXPECT_TRUE(Skips(blade.Release(), body, SkipReason::EndsInside));
}

TEST_F(Swiping, PressAbandonsTheSwipeUnderWay)
{
	AddSquare();
	Press({-2, 0});
	MoveTo({0, 0});
	Press({0, 0});
	EXPECT_TRUE(CutsNothing(MoveTo({2, 0})));
}

TEST_F(Swiping, ALoopInsideABodyIsCutOnRelease)
{
	AddSquare();
	Press({-0.5, -0.5});
	for (const Point corner : Points{{0.5, -0.5}, {0.5, 0.5}, {-0.3, 0.5}, {-0.3, -0.7}})
	{
		EXPECT_TRUE(CutsNothing(MoveTo(corner)));
	}
	EXPECT_TRUE(HasPieces(blade.Release(), {3.2 - 1.8 * loopGap, 0.8 - 1.8 * loopGap}, slop));
}

TEST_F(Swiping, ARingIsSlitByItsFirstWallAndPartedByItsSecond)
{
	world.AddBody(FrameShape({0, 0}, {3, 3}, 1));
	Press({-1, 1.25});
	EXPECT_TRUE(HasPieces(MoveTo({1.5, 1.25}, 7), {8 - 2 * slop}));
	EXPECT_TRUE(HasPieces(MoveTo({4, 1.25}, 7), {4.5 - slop, 3.5 - slop}));
}

TEST_F(Swiping, LeavingOneProngAndEnteringTheNextInOneFrameCutsBoth)
{
	world.AddBody({{Rectangle({0, 0}, {3, 1}), Rectangle({0, 1}, {1, 3}), Rectangle({2, 1}, {3, 3})}});
	Press({-1, 2});
	EXPECT_TRUE(HasPieces(blade.MoveTo(Point(2.5, 2)), {6, 1}));
	EXPECT_TRUE(HasPieces(blade.MoveTo(Point(4, 2)), {5, 1}));
}

TEST_F(Swiping, CrossingAHairlineSeamAtAShallowAngleIsNotLeaving)
{
	for (const double entry : {-1.5, -0.5, -0.1, -0.05})
	{
		for (const int frames : {1, 3, 12, 200})
		{
			const BodyId body = world.AddBody({{Rectangle({-2, 0}, {3, 1}), Rectangle({entry, -1}, {3, -0.3 * slop})}});
			Press({-0.3 + entry, 0.11 * (-0.3 + entry)});
			const Result result = MoveTo({3.7, 0.11 * 3.7}, frames);
			EXPECT_EQ(PiecesOf(result).size(), 2U) << entry << " in " << frames;
			for (const BodyId piece : result.splits.empty() ? std::vector{body} : world.Bodies())
			{
				Destroy(piece);
			}
		}
	}
}

TEST_F(Swiping, SkimmingUnderTheSurfaceBeforeTurningInStillParts)
{
	for (const double depth : {0.5, 1.2, 1.5, 2.0})
	{
		for (const int frames : {1, 3, 5, 40})
		{
			Press({-2, 2});
			AddSquare();
			for (const Point corner : Points{{-1, 1}, {0.5, 1 - depth * slop}, {0.5, -2}})
			{
				for (int left = frames; left > 0; --left)
				{
					MoveTo(tip + (1.0 / left) * (corner - tip), 1);
				}
			}
			const std::vector<BodyId> pieces = world.Bodies();
			EXPECT_TRUE(std::any_of(pieces.begin(), pieces.end(),
			                        [&](BodyId piece) { return std::abs(Read(piece).mass - 1) < 4 * slop; }))
			    << depth << " in " << frames;
			for (const BodyId piece : pieces)
			{
				Destroy(piece);
			}
		}
	}
}

TEST_F(Swiping, TheCuttersOptionsApply)
{
	AddSquare(At({0, 0}, BodyType::Static));
	AddSquare(At({3, 0}));
	int calls = 0;
	options.kerf = Units(0.2);
	options.onSplit = [&](const Split&) { ++calls; };
	Configured();
	Press({-2, 0});
	EXPECT_TRUE(HasPieces(MoveTo({5, 0}, 23), {1.8, 1.8}));
	EXPECT_EQ(calls, 1);
}

TEST_F(Swiping, ABodyMayBeDestroyedInMidSwipe)
{
	const BodyId body = AddSquare();
	Press({-2, 0});
	MoveTo({0, 0});
	Destroy(body);
	EXPECT_TRUE(CutsNothing(MoveTo({2, 0})));
	EXPECT_TRUE(CutsNothing(blade.Release()));
}

TEST_F(Swiping, ASwipeOutlastsTheGamesEdits)
{
	for (const auto& edit : HarmlessEdits())
	{
		World space;
		const BodyId fruit = space.AddBody(BoxShape({-1, -1}, {1, 1}));
		options.cutKinematic = true;
		Cutter knife(space.Id(), options);
		Blade swipe(knife);
		swipe.Press(Point(-2, 0));
		swipe.MoveTo(Point(0, 0));
		edit(fruit);
		EXPECT_EQ(PiecesOf(swipe.MoveTo(Point(2, 0))).size(), 2U);
	}
}

TEST_F(Swiping, FruitInANegativeGroupPassesThroughFruitAndIsCut)
{
	FixtureSpec fruit;
	fruit.group = -1;
	const BodyId first = AddSquare({}, fruit);
	AddSquare(At({0.5, 0}), fruit);
	world.Step(10);
	EXPECT_TRUE(Near(Read(first).position, {}));
	Press({-3, 0});
	EXPECT_EQ(MoveTo({3, 0}, 1).splits.size(), 2U);
}

TEST_F(Swiping, AnotherBodyAtTheSameAddressDoesNotInheritTheSwipe)
{
	const std::vector<std::function<BodyId()>> successors = {
	    [&] {
		    return AddSquare(At({0.6, 0}));
	    },
	    [&] {
		    return world.AddBody(BoxShape({-0.8, -1.25}, {0.8, 1.25}));
	    },
	};
	for (const auto& addSuccessor : successors)
	{
		const BodyId body = AddSquare();
		Press({-2, 0});
		MoveTo({0, 0});
		Destroy(body);
		const BodyId successor = addSuccessor();
		ASSERT_TRUE(CutsNothing(MoveTo({2, 0})));
		Destroy(successor);
	}
}

TEST_F(Swiping, ATwinFarAwayDoesNotInheritTheSwipe)
{
	const BodyId body = AddSquare();
	Press({-2, 0});
	MoveTo({0, 0});
	Destroy(body);
	AddSquare(At({0, 30}));
	EXPECT_TRUE(CutsNothing(MoveTo({2, 0})));
	EXPECT_TRUE(CutsNothing(blade.Release()));
}

TEST_F(Swiping, ABodyCreatedAheadOfTheTipIsCut)
{
	Press({-5, 0.5});
	MoveTo({-2, 0.5});
	AddSquare();
	EXPECT_TRUE(HasPieces(MoveTo({2, 0.5}, 9), {3, 1}));
}

TEST_F(Swiping, EachFingerFollowsThePiecesOfTheOthersCut)
{
	for (const bool reuse : {false, true})
	{
		const Point at(0, reuse ? 10 : 0);
		AddSquare(At(at));
		options.reuseBody = reuse;
		Blade other(Configured());
		Press(at + Point(-2, 0.5));
		MoveTo(at + Point(0.5, 0.5));
		other.Press(at + Point(0, -2));
		ASSERT_TRUE(HasPieces(other.MoveTo(at + Point(0, 2)), {2, 2}));
		const Result result = blade.MoveTo(at + Point(2, 0.5));
		EXPECT_NEAR(SquareMetres(PieceAt(result, at + Point(0.5, 0.8)).area), 0.5, rounding) << reuse;
		EXPECT_NEAR(SquareMetres(PieceAt(result, at + Point(-0.5, 0.8)).area), 0.5, rounding) << reuse;
	}
}

TEST_F(Swiping, ABladeFollowsThePiecesOfASlice)
{
	AddSquare();
	Press({-2, 0.5});
	MoveTo({0, 0.5});
	ASSERT_TRUE(HasPieces(Slice({{-2, -0.5}, {2, -0.5}}), {3, 1}));
	EXPECT_TRUE(HasPieces(blade.MoveTo(Point(2, 0.5)), {2, 1}));
}

TEST_F(Swiping, ABladeMayBeMovedOrDestroyedInMidSwipe)
{
	AddSquare();
	Press({-2, 0.5});
	MoveTo({0, 0.5});
	{
		Blade doomed(cutter);
		doomed.Press(Point(0, -2));
		doomed.MoveTo(Point(0, 0));
	}
	Blade moved(std::move(blade));
	EXPECT_TRUE(HasPieces(moved.MoveTo(Point(2, 0.5)), {3, 1}));
}

TEST_F(Swiping, ARefusedMoveDoesNotSpoilTheSwipe)
{
	AddSquare();
	Press({-2, 0.5});
	MoveTo({0, 0.5});
	EXPECT_EQ(blade.MoveTo(Point(0, -5), -1.0f).status, Status::NegativeSize);
	EXPECT_TRUE(HasPieces(blade.MoveTo(Point(2, 0.5), 0.0f), {3, 1}));
}

struct BladeSettings : Swiping
{
	BladeDef def;

	void Apply()
	{
		blade = Blade(cutter, def);
	}
};

TEST_F(BladeSettings, ASlowSwipeCutsNothing)
{
	def.minSpeed = Units(10);
	Apply();
	AddSquare();
	Press({-2, 0.5});
	EXPECT_TRUE(CutsNothing(MoveTo({2, 0.5}, 30)));
	EXPECT_TRUE(CutsNothing(Wait(60)));
	EXPECT_TRUE(HasPieces(MoveTo({-2, 0.5}, 19), {3, 1}));
}

TEST_F(BladeSettings, SpeedIsRelativeToTheBody)
{
	def.minSpeed = Units(10);
	Apply();
	const BodyId fleeing = Throw({0, 0}, {12, 0});
	Press({-2, 0.5});
	EXPECT_TRUE(CutsNothing(MoveTo({16, 0.5}, 60)));
	Destroy(fleeing);
	Throw({16.5, 4}, {0, -13});
	EXPECT_TRUE(HasPieces(Wait(30), {3, 1}));
}

TEST_F(BladeSettings, AShortSwipeCutsNothing)
{
	def.minLength = Units(5);
	Apply();
	AddSquare();
	for (int tap = 0; tap < 3; ++tap)
	{
		Press({-2, 0.5});
		EXPECT_TRUE(CutsNothing(MoveTo({2, 0.5})));
		EXPECT_TRUE(CutsNothing(blade.Release()));
	}
	Press({-5, 0.5});
	EXPECT_TRUE(HasPieces(MoveTo({2, 0.5}), {3, 1}));
}

TEST_F(BladeSettings, ALingeringPathCutsWhatFliesIntoItInTime)
{
	for (const float lingerTime : {0.0f, 0.2f, 1.0f})
	{
		def.lingerTime = lingerTime;
		Apply();
		const BodyId body = Throw({0, 4}, {0, -6});
		Press({-3, 0});
		EXPECT_TRUE(CutsNothing(MoveTo({3, 0}, 3)));
		EXPECT_TRUE(CutsNothing(blade.Release()));
		const Result result = Wait(90);
		ASSERT_EQ(PiecesOf(result).size(), lingerTime > 0.5f ? 2U : 0U) << lingerTime;
		if (result.splits.empty())
		{
			Destroy(body);
		}
	}
}

TEST_F(BladeSettings, ALingeringPathDoesNotMinceABody)
{
	def.lingerTime = 2;
	Apply();
	Throw({0, 2}, {0, -3});
	Press({-3, 0});
	MoveTo({3, 0}, 3);
	for (int frame = 0; frame < 90; ++frame)
	{
		Wait(1);
	}
	EXPECT_EQ(world.BodyCount(), 2U);
}

TEST_F(BladeSettings, FinishingCarriesTheCutStraightOnThroughThatBodyAlone)
{
	def.finishCut = true;
	Apply();
	AddSquare();
	AddSquare(At({0, 3}));
	Press({-2, 0});
	MoveTo({0, 0});
	MoveTo({0, 0.5});
	Wait(5);
	EXPECT_TRUE(HasPieces(blade.Release(), {3, 1}));
}

TEST_F(BladeSettings, FinishingStopsAtTheFirstSurface)
{
	def.finishCut = true;
	Apply();
	world.AddBody(FrameShape({0, 0}, {3, 3}, 1));
	Press({-1, 1.5});
	MoveTo({0.5, 1.5});
	EXPECT_TRUE(HasPieces(blade.Release(), {8 - 2 * slop}));
}

} // namespace
} // namespace b2cut::test
