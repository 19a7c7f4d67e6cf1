#include "core/predicates.h"

#include <array>

namespace b2cut
{
namespace
{

/// A value that is exactly the sum of the two.
struct Rounded
{
	double value;
	double error;
};

/// Knuth's error-free sum.
Rounded Sum(double a, double b)
{
	const double sum = a + b;
	const double shareOfB = sum - a;
	return {sum, (a - (sum - shareOfB)) + (b - shareOfB)};
}

/// Two halves of 26 bits, whose products are exact.
Rounded Halve(double a)
{
	constexpr double splitter = 134217729.0;
	const double scaled = splitter * a;
	const double high = scaled - (scaled - a);
	return {high, a - high};
}

/// Dekker's error-free product.
Rounded Product(double a, double b)
{
	const double product = a * b;
	const Rounded x = Halve(a);
	const Rounded y = Halve(b);
	return {product, x.error * y.error - (((product - x.value * y.value) - x.error * y.value) - x.value * y.error)};
}

/// A sum of up to eight products, as doubles that share no digits, smallest first.
class ExactSum
{
public:
	void AddProducts(Rounded a, Rounded b)
	{
		AddProduct(a.value, b.value);
		AddProduct(a.value, b.error);
		AddProduct(a.error, b.value);
		AddProduct(a.error, b.error);
	}

	[[nodiscard]] int Sign() const
	{
		if (m_count == 0)
		{
			return 0;
		}
		return m_terms[m_count - 1] > 0.0 ? 1 : -1;
	}

private:
	void AddProduct(double a, double b)
	{
		if (a != 0.0 && b != 0.0)
		{
			const Rounded product = Product(a, b);
			Add(product.error);
			Add(product.value);
		}
	}

	void Add(double value)
	{
		std::size_t kept = 0;
		for (std::size_t i = 0; i < m_count; ++i)
		{
			const Rounded sum = Sum(value, m_terms[i]);
			value = sum.value;
			if (sum.error != 0.0)
			{
				m_terms[kept++] = sum.error;
			}
		}
		if (value != 0.0)
		{
			m_terms[kept++] = value;
		}
		m_count = kept;
	}

	std::array<double, 16> m_terms{};
	std::size_t m_count = 0;
};

} // namespace

int OrientExactly(Vec a, Vec b, Vec c)
{
	if (b == c)
	{
		return 0;
	}
	ExactSum sum;
	sum.AddProducts(Sum(b.x, -a.x), Sum(c.y, -a.y));
	sum.AddProducts(Sum(a.y, -b.y), Sum(c.x, -a.x));
	return sum.Sign();
}

std::optional<Vec> FindCrossing(const Segment& a, const Segment& b)
{
	const Vec alongA = a.to - a.from;
	const Vec alongB = b.to - b.from;
	const double cross = Cross(alongA, alongB);

	// Between parallel segments the point would be noise.
	if (cross * cross <= 1e-18 * LengthSquared(alongA) * LengthSquared(alongB) || Meet(a, b) == Meeting::Apart)
	{
		return std::nullopt;
	}
	return a.At(std::clamp(Cross(b.from - a.from, alongB) / cross, 0.0, 1.0));
}

std::pair<double, double> NearestFractions(const Segment& a, const Segment& b)
{
	if (const std::optional<Vec> crossing = FindCrossing(a, b))
	{
		return {a.Nearest(*crossing), b.Nearest(*crossing)};
	}
	const std::array<std::pair<double, double>, 4> ends{
	    {{0.0, b.Nearest(a.from)}, {a.Nearest(b.to), 1.0}, {1.0, b.Nearest(a.to)}, {a.Nearest(b.from), 0.0}}};
	const auto gap = [&a, &b](const auto& at) { return LengthSquared(a.At(at.first) - b.At(at.second)); };
	return *std::min_element(ends.begin(), ends.end(),
	                         [&gap](const auto& x, const auto& y) { return gap(x) < gap(y); });
}

} // namespace b2cut
