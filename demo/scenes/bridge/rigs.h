#pragma once

#include "kit/stage.h"

/// Plain Box2D bodies and joints. Nothing here is done for b2cut's sake.
namespace demo::bridge
{

/// The height of the beam that things hang from.
constexpr float beamHeight = 9.0f;

/// Adds two cliffs, and planks between them whose ends are at y = 0.
void AddBridge(Stage& stage);

void AddTruck(Stage& stage, b2Vec2 position);
void AddRagdoll(Stage& stage, b2Body* beam, float x);
void AddPulley(Stage& stage, float x);
void AddWeight(Stage& stage, b2Body* beam, float x);

} // namespace demo::bridge
