#pragma once

// What a fragment in the manual may use without declaring it.

#include <b2cut/b2cut.h>

#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <memory>
#include <unordered_map>
#include <vector>

#if B2CUT_BOX2D_MAJOR == 2
extern b2World world;
#else
extern b2WorldId world;
#endif

extern b2cut::BodyId body;
extern b2cut::FixtureDef fixtureDef;
extern b2cut::Cutter cutter;
extern b2cut::Options options;
extern b2cut::Result result;
extern b2Vec2 from;
extern b2Vec2 to;
