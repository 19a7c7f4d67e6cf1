#pragma once

#include "core/assert.h"

#include <b2cut/status.h>

#include <functional>
#include <limits>
#include <optional>
#include <vector>

namespace b2cut
{

constexpr float endlessHardness = std::numeric_limits<float>::infinity();

/// What planning needs of a Material.
struct Makeup
{
	float hardness = 1.0f;
	bool isAnchor = false;
	float breakingSpeed = std::numeric_limits<float>::infinity();
	float strength = std::numeric_limits<float>::infinity();
};

/// The material of each source of one body. The game is asked about a source only when that is needed.
class MaterialTable
{
public:
	/// Sets a source's material, or returns why the cut must be refused.
	using Ask = std::function<Status(std::size_t, Makeup&)>;

	/// An empty `ask` gives the default for all. It must outlive the use of the table.
	void Reset(const Ask& ask, std::size_t sources)
	{
		m_ask = ask ? &ask : nullptr;
		m_known.assign(ask ? sources : 0, std::nullopt);
		m_status = Status::Ok;
	}

	[[nodiscard]] bool IsPlain() const
	{
		return m_ask == nullptr;
	}

	/// Once this is not Ok, the body may be gone, and nothing more may be read from the world.
	[[nodiscard]] Status GetStatus() const
	{
		return m_status;
	}

	Makeup Of(std::size_t source)
	{
		if (IsPlain() || m_status != Status::Ok)
		{
			return {};
		}
		B2CUT_ASSERT(source < m_known.size());
		std::optional<Makeup>& known = m_known[source];
		if (!known)
		{
			m_status = (*m_ask)(source, known.emplace());
		}
		return m_status == Status::Ok ? *known : Makeup{};
	}

	bool IsIndestructible(std::size_t source)
	{
		return Of(source).hardness == endlessHardness;
	}

	/// Whether a blow at this speed leaves it whole.
	bool Withstands(std::size_t source, float speed)
	{
		return !IsPlain() && (IsIndestructible(source) || Of(source).breakingSpeed > speed);
	}

	/// This never asks.
	[[nodiscard]] bool IsKnownAs(std::size_t source, float hardness) const
	{
		return m_known[source].value_or(Makeup{}).hardness == hardness;
	}

	/// False too if the asking has failed.
	bool AreSame(std::size_t a, std::size_t b)
	{
		const Makeup one = Of(a);
		const Makeup other = Of(b);
		return m_status == Status::Ok && one.hardness == other.hardness && one.isAnchor == other.isAnchor &&
		       one.breakingSpeed == other.breakingSpeed && one.strength == other.strength;
	}

private:
	const Ask* m_ask = nullptr;
	std::vector<std::optional<Makeup>> m_known;
	Status m_status = Status::Ok;
};

} // namespace b2cut
