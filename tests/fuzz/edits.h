#pragma once

#include "snapshot.h"
#include "tape.h"

#include <b2cut/outline.h>

/// What a game does to its world between cuts. None of it can trip one of Box2D's asserts by itself.
namespace b2cut::test
{

/// Of any type, with its origin on the grid's or near it, and with material of any kind.
void AddDrawnBody(World& world, Tape& tape, const Grid& grid);

void AddDrawnJoint(World& world, Tape& tape, const Grid& grid, const BodyRecord& a, const BodyRecord& b);

/// Moves, reweighs or destroys the body, or adds or removes a fixture.
void EditBody(const BodyRecord& body, Tape& tape, const Grid& grid);

/// It may cross itself.
Outline DrawOutline(Tape& tape, const Grid& grid);

} // namespace b2cut::test
