#include <b2cut/cutter.h>

#include "world/pipeline.h"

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

Result Cutter::Apply(const Cut& cut)
{
	return Take(cut, cut.points);
}

Result Cutter::Take(const Cut& cut, const std::vector<b2Vec2>& points)
{
	return m_pipeline->Run(cut, points);
}

Preview Cutter::PreviewCut(const Cut& cut) const
{
	return m_pipeline->RunPreview(cut, cut.points);
}

Preview Cutter::PreviewSlice(b2Vec2 from, b2Vec2 to) const
{
	return PreviewCut(Cut::Slice(from, to));
}

Preview Cutter::PreviewSlice(const std::vector<b2Vec2>& path) const
{
	return m_pipeline->RunPreview(Cut::Slice({}), path);
}

} // namespace b2cut
