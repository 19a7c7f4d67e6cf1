#pragma once

#include <b2cut/blade.h>
#include <b2cut/cut.h>
#include <b2cut/cutter.h>
#include <b2cut/drawing.h>
#include <b2cut/engine.h>
#include <b2cut/limits.h>
#include <b2cut/material.h>
#include <b2cut/options.h>
#include <b2cut/outline.h>
#include <b2cut/queue.h>
#include <b2cut/result.h>
#include <b2cut/status.h>
#include <b2cut/sword.h>
#include <b2cut/terrain.h>
#include <b2cut/trace.h>
#include <b2cut/trail.h>
