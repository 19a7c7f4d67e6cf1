#include "corpus.h"

// The decoder for the sprites is compiled here, since only Debian packages stb as a library.
#define STB_IMAGE_IMPLEMENTATION
#define STBI_ONLY_PNG
#include <stb_image.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <stdexcept>

namespace b2cut::test
{
namespace
{

using Path = std::filesystem::path;

std::vector<Path> List(const char* folder, const char* extension)
{
	std::vector<Path> paths;
	std::error_code absent;
	for (const auto& entry : std::filesystem::directory_iterator(Path(B2CUT_CORPUS_DIR) / folder, absent))
	{
		if (entry.path().extension() == extension)
		{
			paths.push_back(entry.path());
		}
	}
	std::sort(paths.begin(), paths.end());
	return paths;
}

template <typename Number>
Number ReadNumber(std::istream& in)
{
	Number number{};
	if (!(in >> number))
	{
		throw std::runtime_error("A corpus file lacks a number");
	}
	return number;
}

Point ReadPoint(std::istream& in)
{
	return {ReadNumber<float>(in), ReadNumber<float>(in)};
}

Points ReadRing(std::istream& in)
{
	Points ring(ReadNumber<std::size_t>(in));
	std::generate(ring.begin(), ring.end(), [&] { return ReadPoint(in); });
	return ring;
}

CorpusBody ReadBody(const Path& path)
{
	CorpusBody body{path.stem().string(), {}};
	std::ifstream in(path);
	for (std::string kind; in >> kind;)
	{
		if (kind == "circle")
		{
			body.shape.circles.push_back({ReadPoint(in), ReadNumber<float>(in)});
		}
		else
		{
			body.shape.polygons.push_back(ReadRing(in));
		}
	}
	return body;
}

CorpusOutline ReadOutline(const Path& path)
{
	CorpusOutline named{path.stem().string(), {}};
	std::ifstream in(path);
	for (std::string kind; in >> kind;)
	{
		(kind == "outer" ? named.outline.outer : named.outline.holes.emplace_back()) = ToEngine(ReadRing(in));
	}
	return named;
}

template <typename Reader>
auto ReadAll(const std::vector<Path>& paths, Reader read)
{
	std::vector<decltype(read(paths[0]))> items(paths.size());
	std::transform(paths.begin(), paths.end(), items.begin(), read);
	return items;
}

} // namespace

const std::vector<CorpusBody>& CorpusBodies()
{
	static const auto bodies = ReadAll(List("bodies", ".body"), ReadBody);
	return bodies;
}

const std::vector<CorpusOutline>& CorpusOutlines()
{
	static const auto outlines = ReadAll(List("outlines", ".outline"), ReadOutline);
	return outlines;
}

std::vector<std::string> CorpusSprites()
{
	return ReadAll(List("sprites", ".png"), [](const Path& path) { return path.string(); });
}

std::size_t CountCorners(const Outline& outline)
{
	std::size_t corners = outline.outer.size();
	for (const std::vector<b2Vec2>& hole : outline.holes)
	{
		corners += hole.size();
	}
	return corners;
}

} // namespace b2cut::test
