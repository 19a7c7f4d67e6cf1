#pragma once

#include "core/assert.h"

#include <b2cut/material.h>
#include <b2cut/status.h>

#include <functional>
#include <optional>
#include <vector>

namespace b2cut
{

/// The material of each source of one body. The game is asked about a source only when that is needed.
class MaterialTable
{
public:
	/// Sets a source's material, or returns why the cut must be refused.
	using Ask = std::function<Status(std::size_t, Material&)>;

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

	Material Of(std::size_t source)
	{
		if (IsPlain() || m_status != Status::Ok)
		{
			return {};
		}
		B2CUT_ASSERT(source < m_known.size());
		std::optional<Material>& known = m_known[source];
		if (!known)
		{
			m_status = (*m_ask)(source, known.emplace());
		}
		return m_status == Status::Ok ? *known : Material{};
	}

	bool IsIndestructible(std::size_t source)
	{
		return Of(source).hardness == indestructible;
	}

	/// This never asks.
	[[nodiscard]] bool IsKnownAs(std::size_t source, float hardness) const
	{
		return m_known[source].value_or(Material{}).hardness == hardness;
	}

	/// False too if the asking has failed.
	bool AreSame(std::size_t a, std::size_t b)
	{
		const Material one = Of(a);
		const Material other = Of(b);
		return m_status == Status::Ok && one.hardness == other.hardness && one.isAnchor == other.isAnchor;
	}

private:
	const Ask* m_ask = nullptr;
	std::vector<std::optional<Material>> m_known;
	Status m_status = Status::Ok;
};

} // namespace b2cut
