#include "heap.h"

#include <malloc.h>

#include <algorithm>
#include <cstdlib>
#include <future>
#include <new>

namespace
{

thread_local std::size_t allocations = 0;
thread_local bool weighing = false;
thread_local double heldBytes = 0.0;
thread_local double peakBytes = 0.0;

} // namespace

void* operator new(std::size_t size)
{
	void* block = std::malloc(std::max<std::size_t>(size, 1));
	if (block == nullptr)
	{
		throw std::bad_alloc();
	}
	++allocations;
	if (weighing)
	{
		heldBytes += static_cast<double>(malloc_usable_size(block));
		peakBytes = std::max(peakBytes, heldBytes);
	}
	return block;
}

void operator delete(void* block) noexcept
{
	if (weighing)
	{
		heldBytes -= static_cast<double>(malloc_usable_size(block));
	}
	std::free(block);
}

void operator delete(void* block, std::size_t /*size*/) noexcept
{
	operator delete(block);
}

namespace b2cut::test
{

std::size_t CountAllocations()
{
	return allocations;
}

double MeasurePeakHeap(const std::function<void()>& work)
{
	const auto weigh = [&] {
		weighing = true;
		work();
		return peakBytes;
	};
	return std::async(std::launch::async, weigh).get();
}

} // namespace b2cut::test
