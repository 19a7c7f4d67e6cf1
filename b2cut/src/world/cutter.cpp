#include <b2cut/cutter.h>

#include "world/pipeline.h"

#include <array>

namespace b2cut
{

Cutter::Cutter(WorldId world, Options options) : m_pipeline(std::make_shared<Pipeline>(world, std::move(options)))
{
}

Cutter& Cutter::operator=(Cutter&& other) noexcept
{
	// The temporary takes the old pipeline with it.
	Cutter taken(std::move(other));
	m_pipeline.swap(taken.m_pipeline);
	return *this;
}

Cutter::~Cutter()
{
	if (m_pipeline)
	{
		m_pipeline->Retire();
	}
}

const Options& Cutter::GetOptions() const
{
	return m_pipeline->GetOptions();
}

Status Cutter::SetOptions(Options options)
{
	return m_pipeline->SetOptions(std::move(options));
}

Result Cutter::Slice(b2Vec2 from, b2Vec2 to)
{
	const std::array<b2Vec2, 2> ends{from, to};
	return m_pipeline->Run({Cut::Kind::Slice, {}, {ends.data(), ends.size()}});
}

Result Cutter::Slice(const std::vector<b2Vec2>& path)
{
	return m_pipeline->Run({Cut::Kind::Slice, {}, path});
}

Result Cutter::Carve(const std::vector<b2Vec2>& polygon)
{
	return m_pipeline->Run({Cut::Kind::CarvePolygon, {}, polygon});
}

Result Cutter::Carve(b2Vec2 center, float radius)
{
	return m_pipeline->Run({Cut::Kind::CarveCircle, {}, {&center, 1}, radius});
}

Result Cutter::Slice(BodyId body, b2Vec2 from, b2Vec2 to)
{
	const std::array<b2Vec2, 2> ends{from, to};
	return m_pipeline->Run({Cut::Kind::Slice, body, {ends.data(), ends.size()}});
}

Result Cutter::Slice(BodyId body, const std::vector<b2Vec2>& path)
{
	return m_pipeline->Run({Cut::Kind::Slice, body, path});
}

Result Cutter::Carve(BodyId body, const std::vector<b2Vec2>& polygon)
{
	return m_pipeline->Run({Cut::Kind::CarvePolygon, body, polygon});
}

Result Cutter::Carve(BodyId body, b2Vec2 center, float radius)
{
	return m_pipeline->Run({Cut::Kind::CarveCircle, body, {&center, 1}, radius});
}

Result Cutter::Shatter(BodyId body, b2Vec2 impact, int count, std::uint32_t seed)
{
	return m_pipeline->Run({Cut::Kind::Shatter, body, {&impact, 1}, 0.0f, count, seed});
}

Preview Cutter::PreviewSlice(b2Vec2 from, b2Vec2 to) const
{
	const std::array<b2Vec2, 2> ends{from, to};
	return m_pipeline->RunPreview({Cut::Kind::Slice, {}, {ends.data(), ends.size()}});
}

Preview Cutter::PreviewSlice(const std::vector<b2Vec2>& path) const
{
	return m_pipeline->RunPreview({Cut::Kind::Slice, {}, path});
}

} // namespace b2cut
