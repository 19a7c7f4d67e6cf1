#pragma once

#include "snapshot.h"
#include "tape.h"

#include <b2cut/cut.h>
#include <b2cut/options.h>

#include <optional>
#include <string>

namespace b2cut::test
{

/// The arguments of one cut.
struct Request
{
	enum class Kind
	{
		Slice,
		CarvePolygon,
		CarveCircle,
		Shatter,
		Drill,
		Burn,
	};

	Kind kind = Kind::Slice;
	std::optional<BodyId> body{};
	std::vector<b2Vec2> points{};
	float radius = 0.0f;
	int count = 0;
	std::uint32_t seed = 0;

	/// Of a beam, whose radius is half its width.
	float depth = 0.0f;

	/// Of a shatter, but for its count.
	Pattern pattern{};

	[[nodiscard]] bool Carves() const
	{
		return kind != Kind::Slice && kind != Kind::Shatter;
	}
};

/// Draws the points of cuts: from a grid, at a body's corners, and right through that body.
class Aim
{
public:
	Aim(Tape& tape, const Grid& grid, const BodyRecord& target);

	/// It may be a wild one.
	b2Vec2 Draw();

	/// It may cross, retrace and close itself.
	std::vector<b2Vec2> DrawPath();

	Request DrawRequest();

private:
	Point DrawTame();

	Tape& m_tape;
	Grid m_grid;
	const BodyRecord& m_target;
};

/// A ring round a point, which is simple more often than not.
Points DrawRing(Tape& tape, const Grid& grid);

/// Every option but onSplit.
Options DrawOptions(Tape& tape, const Grid& grid);

/// True if the library must refuse the request for its numbers alone.
bool HasBadNumber(const Request& request);

std::string Describe(const Request& request);
std::string Describe(const Options& options);

Cut ToCut(const Request& request);

/// Calls the method of a Cutter or a Queue that the request stands for.
template <typename Target>
auto Submit(Target& target, const Request& request)
{
	const std::vector<b2Vec2>& points = request.points;
	const auto cut = [&](auto... body) {
		if (request.kind == Request::Kind::Slice)
		{
			return points.size() == 2 ? target.Slice(body..., points[0], points[1]) : target.Slice(body..., points);
		}
		if (request.kind == Request::Kind::Drill)
		{
			return target.Drill(body..., points[0], points[1], request.radius);
		}
		if (request.kind == Request::Kind::Burn)
		{
			return target.Burn(body..., points[0], points[1], 2.0f * request.radius, request.depth);
		}
		return request.kind == Request::Kind::CarvePolygon ? target.Carve(body..., points)
		                                                   : target.Carve(body..., points[0], request.radius);
	};
	if (request.kind == Request::Kind::Shatter)
	{
		return target.Shatter(request.body.value_or(BodyId{}), points[0], ToCut(request).pattern, request.seed);
	}
	return request.body ? cut(*request.body) : cut();
}

} // namespace b2cut::test
