#pragma once

#include <cstddef>
#include <functional>

/// Watches operator new. Box2D's own memory comes from malloc, and is not seen.
namespace b2cut::test
{

/// Since the program started.
std::size_t CountAllocations();

/// The most bytes that `work` holds at once. It runs on a new thread, so that it finds no working memory ready.
double MeasurePeakHeap(const std::function<void()>& work);

} // namespace b2cut::test
