#pragma once

#include "request.h"
#include "snapshot.h"

#include <b2cut/result.h>

/// The rules of a cut, checked from the world before and after it. A broken one throws BrokenRule.
namespace b2cut::test
{

struct Trial
{
	const Snapshot& before;
	const Snapshot& after;
	const Options& options;
	const Result& result;

	/// Null for a blade or a queue, whose result may sum up several cuts.
	const Request* request;
};

/// Every rule.
void CheckCut(const Trial& trial);

/// The rules for a fill or a merge, which add material.
void CheckJoin(const Trial& trial);

/// It comes back exactly from being saved, and safely or not at all from being damaged.
void CheckSaving(const BodyRecord& body, Tape& tape);

/// The rules about one parent and its pieces.
void CheckSplit(const Trial& trial, const Split& split);

std::string DescribeParents(const Snapshot& before, const Result& result);

void CheckUnchanged(const Snapshot& before, const Snapshot& after);
void CheckStep(const Snapshot& before, const Snapshot& after);
void CheckPreview(const Preview& preview, const Result& result);

/// Its polygons are valid, and the edges of its terrain form closed loops.
void CheckFixtures(const BodyRecord& body);

/// Its mesh and its outline match its material.
void CheckDrawing(const BodyRecord& body, Tape& tape, Digest& digest);

/// A bound on how far float arithmetic moves a point among coordinates up to `reach`, in m.
double Rounding(double reach);

/// What a body's fixtures weigh, sensors included, in its frame.
struct Weight
{
	explicit Weight(const BodyRecord& body);

	double mass = 0.0;
	Point center{};
	double inertia = 0.0;

	/// How far off the mass can be once its corners are rounded.
	double massError = 0.0;

	/// Among the material.
	double leastDensity = 0.0;
	double greatestDensity = 0.0;
};

} // namespace b2cut::test
