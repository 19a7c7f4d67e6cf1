#pragma once

#include "point.h"

#include <b2cut/outline.h>

#include <string>
#include <vector>

/// Real shapes from the folder B2CUT_CORPUS_DIR, sorted by name. Each list is empty if the folder is absent.
namespace b2cut::test
{

struct CorpusBody
{
	std::string name;
	Shape shape;
};

struct CorpusOutline
{
	std::string name;
	Outline outline;
};

const std::vector<CorpusBody>& CorpusBodies();
const std::vector<CorpusOutline>& CorpusOutlines();

/// Paths of PNG files.
std::vector<std::string> CorpusSprites();

/// Holes included.
std::size_t CountCorners(const Outline& outline);

} // namespace b2cut::test
