#pragma once

#include "core/branchless.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <limits>

namespace b2cut
{

/// Geometry is done in doubles, which hold Box2D's floats exactly, with only operations that IEEE 754 rounds one way.
struct Vec
{
	double x;
	double y;
};

inline Vec operator+(Vec a, Vec b)
{
	return {a.x + b.x, a.y + b.y};
}

inline Vec operator-(Vec a, Vec b)
{
	return {a.x - b.x, a.y - b.y};
}

inline Vec operator-(Vec a)
{
	return {-a.x, -a.y};
}

inline Vec operator*(double s, Vec a)
{
	return {s * a.x, s * a.y};
}

inline Vec& operator+=(Vec& a, Vec b)
{
	return a = a + b;
}

inline bool operator==(Vec a, Vec b)
{
	return a.x == b.x && a.y == b.y;
}

inline bool operator!=(Vec a, Vec b)
{
	return !(a == b);
}

inline double Dot(Vec a, Vec b)
{
	return a.x * b.x + a.y * b.y;
}

/// Positive if b points to the left of a.
inline double Cross(Vec a, Vec b)
{
	return a.x * b.y - a.y * b.x;
}

/// A quarter turn counter-clockwise.
inline Vec Left(Vec a)
{
	return {-a.y, a.x};
}

inline double LengthSquared(Vec a)
{
	return Dot(a, a);
}

inline double Length(Vec a)
{
	return std::sqrt(Dot(a, a));
}

/// Zero for a zero vector.
inline Vec Normalized(Vec a)
{
	const double length = Length(a);
	return length > 0.0 ? (1.0 / length) * a : Vec{0.0, 0.0};
}

inline Vec Lerp(Vec a, Vec b, double t)
{
	return a + t * (b - a);
}

/// Turns a vector by the angle of the unit vector `turn`.
inline Vec Rotate(Vec turn, Vec a)
{
	return {turn.x * a.x - turn.y * a.y, turn.y * a.x + turn.x * a.y};
}

constexpr double pi = 3.14159265358979323846;
constexpr double infinity = std::numeric_limits<double>::infinity();

/// An axis-aligned box, empty by default.
struct Box
{
	Vec lower{infinity, infinity};
	Vec upper{-infinity, -infinity};

	void Add(Vec p)
	{
		Add(Box{p, p});
	}

	void Add(const Box& other)
	{
		lower = {std::min(lower.x, other.lower.x), std::min(lower.y, other.lower.y)};
		upper = {std::max(upper.x, other.upper.x), std::max(upper.y, other.upper.y)};
	}

	[[nodiscard]] bool IsEmpty() const
	{
		return lower.x > upper.x;
	}

	[[nodiscard]] Vec Center() const
	{
		return 0.5 * (lower + upper);
	}

	[[nodiscard]] Vec Size() const
	{
		return upper - lower;
	}

	/// No chord of the box is longer.
	[[nodiscard]] double HalfPerimeter() const
	{
		return Size().x + Size().y;
	}

	/// The largest magnitude of a coordinate.
	[[nodiscard]] double Magnitude() const
	{
		return std::max(std::max(-lower.x, upper.x), std::max(-lower.y, upper.y));
	}

	[[nodiscard]] Box Grown(double margin) const
	{
		return {lower - Vec{margin, margin}, upper + Vec{margin, margin}};
	}

	[[nodiscard]] bool Overlaps(const Box& other) const
	{
		return AllOf(lower.x <= other.upper.x, other.lower.x <= upper.x, lower.y <= other.upper.y,
		             other.lower.y <= upper.y);
	}

	[[nodiscard]] bool Contains(const Box& other) const
	{
		return AllOf(lower.x <= other.lower.x, lower.y <= other.lower.y, other.upper.x <= upper.x,
		             other.upper.y <= upper.y);
	}

	[[nodiscard]] double DistanceSquared(Vec p) const
	{
		return LengthSquared({std::max(std::max(lower.x - p.x, p.x - upper.x), 0.0),
		                      std::max(std::max(lower.y - p.y, p.y - upper.y), 0.0)});
	}
};

constexpr Box everywhere{{-infinity, -infinity}, {infinity, infinity}};

/// The box round one point.
inline Box Around(Vec p, double margin)
{
	return Box{p, p}.Grown(margin);
}

struct Segment
{
	Vec from;
	Vec to;

	[[nodiscard]] Vec At(double fraction) const
	{
		return Lerp(from, to, fraction);
	}

	[[nodiscard]] Box Bounds() const
	{
		Box box{from, from};
		box.Add(to);
		return box;
	}

	/// The fraction, from 0 to 1, of the point nearest to p.
	[[nodiscard]] double Nearest(Vec p) const
	{
		const double lengthSquared = LengthSquared(to - from);
		return lengthSquared > 0.0 ? std::clamp(Dot(p - from, to - from) / lengthSquared, 0.0, 1.0) : 0.0;
	}

	[[nodiscard]] double DistanceSquared(Vec p) const
	{
		return LengthSquared(p - At(Nearest(p)));
	}

	/// False only if the segment stays farther than `margin` from the box.
	[[nodiscard]] bool MayReach(const Box& box, double margin) const
	{
		const Box grown = box.Grown(margin);
		const Vec along = to - from;
		const Vec size = grown.Size();
		return grown.Overlaps(Bounds()) && 2.0 * std::abs(Cross(along, grown.Center() - from)) <=
		                                       std::abs(along.y) * size.x + std::abs(along.x) * size.y;
	}
};

/// A stretch of a line, a path or a time, empty by default.
struct Interval
{
	double lower = infinity;
	double upper = -infinity;

	void Add(double value)
	{
		lower = std::min(lower, value);
		upper = std::max(upper, value);
	}

	/// Negative if the interval is empty.
	[[nodiscard]] double Length() const
	{
		return upper - lower;
	}

	[[nodiscard]] Interval Within(Interval other) const
	{
		return {std::max(lower, other.lower), std::min(upper, other.upper)};
	}
};

inline Interval Between(double a, double b)
{
	return {std::min(a, b), std::max(a, b)};
}

/// Where a body's frame is in the world.
struct Pose
{
	Vec position{0.0, 0.0};

	/// The cosine and sine of the angle.
	Vec turn{1.0, 0.0};

	[[nodiscard]] Vec ToWorld(Vec p) const
	{
		return position + Rotate(turn, p);
	}

	[[nodiscard]] Vec TurnToLocal(Vec direction) const
	{
		return Rotate({turn.x, -turn.y}, direction);
	}

	[[nodiscard]] Vec ToLocal(Vec p) const
	{
		return TurnToLocal(p - position);
	}

	/// Another frame of the world as seen from the body's.
	[[nodiscard]] Pose Relative(const Pose& other) const
	{
		return {ToLocal(other.position), TurnToLocal(other.turn)};
	}

	/// The world's frame as seen from the body's.
	[[nodiscard]] Pose Inverse() const
	{
		return {ToLocal(Vec{0.0, 0.0}), {turn.x, -turn.y}};
	}

	/// The box must be finite.
	[[nodiscard]] Box ToWorld(const Box& box) const
	{
		Box world;
		for (const Vec corner : {box.lower, box.upper, Vec{box.lower.x, box.upper.y}, Vec{box.upper.x, box.lower.y}})
		{
			world.Add(ToWorld(corner));
		}
		return world;
	}
};

/// The nearest point that the engine can hold.
inline Vec RoundToFloats(Vec p)
{
	// Without volatile, GCC 12's vectoriser removes a pair of casts to float and back.
	const volatile auto x = static_cast<float>(p.x);
	const volatile auto y = static_cast<float>(p.y);
	return {static_cast<double>(x), static_cast<double>(y)};
}

} // namespace b2cut
