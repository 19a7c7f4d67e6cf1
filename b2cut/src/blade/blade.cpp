#include <b2cut/blade.h>

#include "blade/swipe.h"

namespace b2cut
{

Blade::Blade(Cutter& cutter, const BladeDef& def) : m_swipe(std::make_unique<Swipe>(cutter.m_pipeline, def))
{
}

Blade::Blade(Blade&& other) noexcept = default;
Blade& Blade::operator=(Blade&& other) noexcept = default;
Blade::~Blade() = default;

Status Blade::Press(b2Vec2 point)
{
	return m_swipe->Press(point);
}

Result Blade::MoveTo(b2Vec2 point, float elapsed)
{
	return m_swipe->MoveTo(point, elapsed);
}

Result Blade::Release()
{
	return m_swipe->Release();
}

bool Blade::IsPressed() const
{
	return m_swipe->IsPressed();
}

} // namespace b2cut
