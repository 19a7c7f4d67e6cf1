#include "stress/equilibrium.h"

#include "core/disjoint_sets.h"

namespace b2cut
{
namespace
{

/// Along x, along y, and about a block's centroid.
struct Triple
{
	double x = 0.0;
	double y = 0.0;
	double z = 0.0;
};

Triple operator+(const Triple& a, const Triple& b)
{
	return {a.x + b.x, a.y + b.y, a.z + b.z};
}

Triple operator*(double s, const Triple& a)
{
	return {s * a.x, s * a.y, s * a.z};
}

Triple Cross(const Triple& a, const Triple& b)
{
	return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

/// By its columns.
struct Matrix
{
	Triple x;
	Triple y;
	Triple z;
};

Matrix operator+(const Matrix& a, const Matrix& b)
{
	return {a.x + b.x, a.y + b.y, a.z + b.z};
}

Triple operator*(const Matrix& a, const Triple& v)
{
	return v.x * a.x + v.y * a.y + v.z * a.z;
}

Matrix operator*(const Matrix& a, const Matrix& b)
{
	return {a * b.x, a * b.y, a * b.z};
}

Matrix Transposed(const Matrix& a)
{
	return {{a.x.x, a.y.x, a.z.x}, {a.x.y, a.y.y, a.z.y}, {a.x.z, a.y.z, a.z.z}};
}

Matrix NegatedInverse(const Matrix& a)
{
	const Triple first = Cross(a.y, a.z);
	const double scale = -1.0 / (a.x.x * first.x + a.x.y * first.y + a.x.z * first.z);
	return Transposed({scale * first, scale * Cross(a.z, a.x), scale * Cross(a.x, a.y)});
}

/// The stiffness equations, solved by Gaussian elimination of blocks in order of minimum degree. Without holes in the
/// material they form a tree, and that takes linear time.
class Equations
{
public:
	Equations(const Structure& structure, const std::vector<bool>& isHeld);

	/// How far each block moves and turns.
	std::vector<Triple> Solve();

private:
	struct Term
	{
		std::size_t block;
		Matrix factor;
	};

	/// diagonal * its own shift + each factor * that block's shift = load. Once it is eliminated: its own shift = load
	/// + each factor * that block's shift.
	struct Row
	{
		Matrix diagonal;
		std::vector<Term> terms;
		Triple load;
		bool isOpen = false;
	};

	void Eliminate(std::size_t block);

	std::vector<Row> m_rows;

	/// Where each block was last seen among a row's terms.
	std::vector<std::size_t> m_places;
};

Equations::Equations(const Structure& structure, const std::vector<bool>& isHeld)
    : m_rows(isHeld.size()), m_places(isHeld.size())
{
	for (std::size_t i = 0; i < m_rows.size(); ++i)
	{
		const Wrench& load = structure.loads[i];
		m_rows[i].load = isHeld[i] ? Triple{load.force.x, load.force.y, load.moment} : Triple{};
		m_rows[i].isOpen = isHeld[i];
		m_rows[i].terms.reserve(3);
	}
	for (const Section& section : structure.sections)
	{
		if (section.isCracked || !isHeld[section.left])
		{
			continue;
		}
		// All material is equally stiff, so the modulus drops out.
		const double length = Length(section.line.to - section.line.from);
		const auto coupling = [&](std::size_t row, std::size_t column) {
			const double k = (row == column ? length : -length) / section.depth;
			const Vec a = section.line.At(0.5) - structure.centers[row];
			const Vec b = section.line.At(0.5) - structure.centers[column];
			return Matrix{k * Triple{1.0, 0.0, -a.y}, k * Triple{0.0, 1.0, a.x},
			              k * Triple{-b.y, b.x, Dot(a, b) + length * length / 12.0}};
		};
		Row& left = m_rows[section.left];
		left.diagonal = left.diagonal + coupling(section.left, section.left);
		if (section.right != none)
		{
			Row& right = m_rows[section.right];
			right.diagonal = right.diagonal + coupling(section.right, section.right);
			left.terms.push_back({section.right, coupling(section.left, section.right)});
			right.terms.push_back({section.left, Transposed(left.terms.back().factor)});
		}
	}
}

std::vector<Triple> Equations::Solve()
{
	// Blocks wait in a stack for each degree. An entry is stale if its block's degree has changed since.
	std::vector<std::vector<std::size_t>> waiting(1);
	std::size_t degree = 0;
	const auto enlist = [&](std::size_t block) {
		const std::size_t count = m_rows[block].terms.size();
		waiting.resize(std::max(waiting.size(), count + 1));
		waiting[count].push_back(block);
		degree = std::min(degree, count);
	};
	for (std::size_t i = 0; i < m_rows.size(); ++i)
	{
		enlist(i);
	}

	std::vector<std::size_t> order;
	while (degree < waiting.size())
	{
		if (waiting[degree].empty())
		{
			++degree;
			continue;
		}
		const std::size_t block = waiting[degree].back();
		waiting[degree].pop_back();
		if (m_rows[block].isOpen && m_rows[block].terms.size() == degree)
		{
			Eliminate(block);
			order.push_back(block);
			for (const Term& term : m_rows[block].terms)
			{
				enlist(term.block);
			}
		}
	}

	std::vector<Triple> shifts(m_rows.size());
	for (auto block = order.rbegin(); block != order.rend(); ++block)
	{
		shifts[*block] = m_rows[*block].load;
		for (const Term& term : m_rows[*block].terms)
		{
			shifts[*block] = shifts[*block] + term.factor * shifts[term.block];
		}
	}
	return shifts;
}

void Equations::Eliminate(std::size_t block)
{
	Row& pivot = m_rows[block];
	const Matrix inverse = NegatedInverse(pivot.diagonal);
	pivot.isOpen = false;
	pivot.load = -1.0 * (inverse * pivot.load);
	for (Term& term : pivot.terms)
	{
		term.factor = inverse * term.factor;
	}
	for (const Term& neighbor : pivot.terms)
	{
		Row& row = m_rows[neighbor.block];
		std::vector<Term>& terms = row.terms;
		for (std::size_t i = 0; i < terms.size(); ++i)
		{
			m_places[terms[i].block] = i;
		}
		const std::size_t gone = m_places[block];
		const Matrix factor = terms[gone].factor;
		m_places[terms.back().block] = gone;
		terms[gone] = terms.back();
		terms.pop_back();

		row.load = row.load + -1.0 * (factor * pivot.load);
		for (const Term& term : pivot.terms)
		{
			std::size_t& place = m_places[term.block];
			if (term.block != neighbor.block && (place >= terms.size() || terms[place].block != term.block))
			{
				place = terms.size();
				terms.push_back({term.block, {}});
			}
			Matrix& sum = term.block == neighbor.block ? row.diagonal : terms[place].factor;
			sum = sum + factor * term.factor;
		}
	}
}

} // namespace

std::vector<bool> FindHeldBlocks(const Structure& structure)
{
	const std::size_t ground = structure.centers.size();
	DisjointSets sets;
	sets.Reset(ground + 1);
	for (const Section& section : structure.sections)
	{
		if (!section.isCracked)
		{
			const std::size_t left = sets.Find(section.left);
			const std::size_t right = sets.Find(std::min(section.right, ground));
			sets.Unite(std::max(left, right), std::min(left, right));
		}
	}
	std::vector<bool> isHeld(ground);
	for (std::size_t i = 0; i < ground; ++i)
	{
		isHeld[i] = sets.Find(i) == ground;
	}
	return isHeld;
}

std::vector<Interval> FindStresses(const Structure& structure, const std::vector<bool>& isHeld)
{
	const std::vector<Triple> shifts = Equations(structure, isHeld).Solve();
	const auto shiftAt = [&](std::size_t block, Vec p) {
		return block == none
		           ? Vec{0.0, 0.0}
		           : Vec{shifts[block].x, shifts[block].y} + shifts[block].z * Left(p - structure.centers[block]);
	};
	std::vector<Interval> stresses;
	stresses.reserve(structure.sections.size());
	for (const Section& section : structure.sections)
	{
		const Vec normal = Left(Normalized(section.line.to - section.line.from));
		const auto pullAt = [&](Vec p) {
			const double pull = Dot(normal, shiftAt(section.left, p) - shiftAt(section.right, p)) / section.depth;
			return section.isCracked || !std::isfinite(pull) ? 0.0 : pull;
		};
		stresses.push_back(Between(pullAt(section.line.from), pullAt(section.line.to)));
	}
	return stresses;
}

} // namespace b2cut
