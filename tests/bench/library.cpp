#include "library.h"

namespace b2cut::test
{

Library::Library(const Job& job, const Options& options, Point gravity)
    : Arena(job, gravity), m_cutter(m_world.Id(), options)
{
}

void Library::Apply(std::size_t index)
{
	Require(Run(index).status);
}

Result Library::Run(std::size_t index)
{
	const AimedCut& cut = m_job.cuts[index];
	switch (cut.kind)
	{
	case CutKind::Slice:
		return m_cutter.Slice(cut.points[0], cut.points[1]);
	case CutKind::Path:
		return m_cutter.Slice(cut.points);
	case CutKind::Crater:
		return m_cutter.Carve(cut.points[0], cut.radius);
	case CutKind::Notch:
		return m_cutter.Carve(cut.points);
	case CutKind::Drill:
		return m_cutter.Drill(cut.points[0], cut.points[1], cut.radius);
	case CutKind::Beam:
		return m_cutter.Burn(cut.points[0], cut.points[1], cut.radius, cut.radius);
	case CutKind::Shatter:
		break;
	}
	return m_cutter.Shatter(m_bodies[cut.target], cut.points[0], shardCount, cut.target);
}

Options Reusing()
{
	Options options;
	options.reuseBody = true;
	return options;
}

} // namespace b2cut::test
