#pragma once

#include <b2cut/engine.h>

#include <memory>
#include <vector>

/// The benchmark's own calls to Box2D, at their cheapest. Each version of Box2D has a folder that defines them.
namespace b2cut::test
{

/// A copy of a body's definition and of some of its polygons and circles, ready to be made again.
class Prebuilt
{
public:
	Prebuilt(BodyId body, const std::vector<FixtureId>& fixtures);

	/// Makes a body with these fixtures, and computes its mass once.
	void CreateBody(WorldId world) const;

	/// Adds these fixtures to a static body.
	void AddTo(BodyId body) const;

	/// Brings the copy into the processor's cache, where freshly computed shapes would be.
	void Warm() const;

private:
	struct Parts;
	std::shared_ptr<const Parts> m_parts;
};

/// These two visit every fixture that the engine reports, and keep nothing.
void Cast(WorldId world, b2Vec2 from, b2Vec2 to);
void Query(WorldId world, const b2AABB& box);

/// These two append each body that the engine reports, once.
void FindBodies(WorldId world, b2Vec2 from, b2Vec2 to, std::vector<BodyId>& bodies);
void FindBodies(WorldId world, const b2AABB& box, std::vector<BodyId>& bodies);

/// What tutorials teach: cast both ways, split each polygon that both casts hit, and make two bodies in place of its
/// body. It checks nothing, and carries over no motion, joint or other fixture.
void SliceByRecipe(WorldId world, b2Vec2 from, b2Vec2 to);

} // namespace b2cut::test
