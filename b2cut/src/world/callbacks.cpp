#include "world/callbacks.h"

#include "engine/bodies.h"

namespace b2cut
{
namespace
{

/// A callback may cut another world, so the marks form a stack.
thread_local const CutInProgress* innermost = nullptr;

} // namespace

CutInProgress::CutInProgress(WorldId world) : m_world(engine::KeyOf(world)), m_outer(innermost)
{
	innermost = this;
}

CutInProgress::~CutInProgress()
{
	B2CUT_ASSERT(innermost == this);
	innermost = m_outer;
}

bool CutInProgress::In(WorldId world)
{
	const CutInProgress* cut = innermost;
	while (cut != nullptr && cut->m_world != engine::KeyOf(world))
	{
		cut = cut->m_outer;
	}
	return cut != nullptr;
}

Status AskMaterial(WorldId world, const Options& options, FixtureId fixture, Material& material)
{
	if (!engine::IsValid(fixture))
	{
		return Status::WorldChanged;
	}
	const std::optional<Material> answer = options.materialOf ? Ask(world, options.materialOf, fixture) : Material{};
	if (!answer || !engine::IsValid(fixture))
	{
		return Status::WorldChanged;
	}
	material = *answer;
	return material.hardness >= 1.0f && material.breakingSpeed > 0.0f && material.strength > 0.0f ? Status::Ok
	                                                                                              : Status::BadMaterial;
}

bool AllowsType(const Options& options, BodyId body)
{
	const BodyType type = engine::GetType(body);
	return type == BodyType::Dynamic || (type == BodyType::Static ? options.cutStatic : options.cutKinematic);
}

} // namespace b2cut
