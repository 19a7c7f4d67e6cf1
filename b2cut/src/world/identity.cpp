#include "world/identity.h"

#include "engine/bodies.h"
#include "engine/joints.h"
#include "engine/world.h"

namespace b2cut
{

void Survivors::Note(const Split& split)
{
	for (const Piece& piece : split.pieces)
	{
		m_markOfBody.Set(engine::KeyOf(piece.body), m_marks.size());
		m_marks.push_back(engine::Birthmark(piece.body));
	}
}

std::vector<bool> Survivors::Sift(WorldId world, Split* splits, std::size_t count) const
{
	std::vector<BodyId> bodies;
	std::vector<JointId> joints;
	for (const Split& split : Span<Split>(splits, count))
	{
		bodies.push_back(split.parent);
		for (const Piece& piece : split.pieces)
		{
			bodies.push_back(piece.body);
		}
		for (const JointChange& change : split.joints)
		{
			joints.push_back(change.after);
		}
	}
	const std::vector<bool> bodyExists = engine::WhichExist(world, bodies);
	const std::vector<bool> jointExists = engine::WhichExist(world, joints);

	std::vector<bool> parentExists;
	auto body = bodyExists.begin();
	auto joint = jointExists.begin();
	for (Split* split = splits; split != splits + count; ++split)
	{
		parentExists.push_back(*body++);
		std::size_t kept = 0;
		for (const Piece& piece : split->pieces)
		{
			if (*body++ && engine::HasBirthmark(piece.body, m_marks[m_markOfBody.Find(engine::KeyOf(piece.body))]))
			{
				split->pieces[kept++] = piece;
			}
		}
		split->pieces.resize(kept);
		for (JointChange& change : split->joints)
		{
			change.after = *joint++ ? change.after : JointId{};
		}
	}
	return parentExists;
}

} // namespace b2cut
