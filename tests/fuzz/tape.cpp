#include "tape.h"

#include "core/vec.h"

#include <b2cut/limits.h>

#include <limits>

namespace b2cut::test
{
namespace
{

double DrawCoordinate(Tape& tape, double cell)
{
	const int byte = tape.Byte();
	const double line = cell * ((byte + 8) % 16 - 8);
	if (byte < 176)
	{
		return line;
	}
	return line + (byte < 224 ? tape.Nudge() : cell * tape.Byte() / 256.0);
}

} // namespace

Tape::Tape(Random& random, std::size_t size) : m_bytes(size)
{
	for (std::uint8_t& byte : m_bytes)
	{
		byte = static_cast<std::uint8_t>(random.Bits());
	}
}

double Tape::Nudge()
{
	const int byte = Byte();
	const double slops = Pick({0.5, 1.0, 0.1, 2.0, 0.001, 0.02, 0.25, 0.9, 0.99, 1.01, 1.1, 1.5, 2.5, 3.0, 4.0});
	return (byte % 2 == 0 ? slops : -slops) * Slop();
}

float Tape::Wild()
{
	using Limits = std::numeric_limits<float>;
	const float size = Pick({1.0e3f, 1.0e5f, maxCoordinate, 1.1f * maxCoordinate, Limits::max(), 1.0e-4f, 1.0e-20f,
	                         Limits::denorm_min(), 0.0f, 1.0f, Limits::infinity(), Limits::quiet_NaN()});
	return OneIn(3) ? -size : size;
}

Point Grid::Draw(Tape& tape) const
{
	return Rounded(origin + Point{DrawCoordinate(tape, cell), DrawCoordinate(tape, cell)});
}

Point Rounded(Point p)
{
	const Vec rounded = RoundToFloats({p.x * UnitsPerMetre(), p.y * UnitsPerMetre()});
	return {rounded.x / UnitsPerMetre(), rounded.y / UnitsPerMetre()};
}

} // namespace b2cut::test
