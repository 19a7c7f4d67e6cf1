#include "queue/combined_result.h"

#include "engine/convert.h"
#include "engine/world.h"
#include "world/checks.h"
#include "world/report.h"

#include <utility>

namespace b2cut
{

void CombinedResult::Begin(const Cut& request)
{
	m_beamStart.reset();
	m_beamHasRun = false;
	if (request.kind == Cut::Kind::Burn)
	{
		m_beamStart = request.from;
		m_result.beamEnd = m_result.beamEnds.emplace_back(request.from);
	}
}

void CombinedResult::Add(Result next)
{
	m_result.status = FirstFailure({m_result.status, next.status});
	m_wasWorldChanged = m_wasWorldChanged || next.status == Status::WorldChanged;
	m_result.dustMass += next.dustMass;
	if (m_beamStart && next.status == Status::Ok)
	{
		// A beam that follows its body on to the pieces ends where the first of them stops it.
		const auto lengthTo = [this](b2Vec2 end) { return LengthSquared(ToVec(end) - ToVec(*m_beamStart)); };
		b2Vec2& end = m_result.beamEnds.back();
		end = !std::exchange(m_beamHasRun, true) || lengthTo(next.beamEnd) < lengthTo(end) ? next.beamEnd : end;
		m_result.beamEnd = end;
	}
	m_result.skipped.insert(m_result.skipped.end(), next.skipped.begin(), next.skipped.end());
	m_result.ropes.insert(m_result.ropes.end(), next.ropes.begin(), next.ropes.end());
	for (const CutRope& rope : next.ropes)
	{
		NoteJoint({rope.joint, {}, rope.userData}, none);
	}
	m_cuts += next.splits.empty() ? 0 : 1;
	for (Split& split : next.splits)
	{
		StampPieces(split, m_stamps);
		const std::size_t place = m_placeOfBody.Find(engine::KeyOf(split.parent));
		m_placeOfBody.Set(engine::KeyOf(split.parent), none);
		if (!split.reused)
		{
			m_splitsAtEnd.Set(engine::KeyOf(split.parent), m_result.splits.size());
		}
		const std::vector<JointChange> joints = std::move(split.joints);
		split.joints.clear();
		const std::size_t index = place != none ? m_places[place].split : m_result.splits.size();
		if (place != none)
		{
			Fold(split, m_places[place]);
		}
		else
		{
			split.newFixtures.clear();
			split.oldFixtures.clear();
			m_result.splits.push_back(std::move(split));
			NotePieces(index, 0);
		}
		for (const JointChange& change : joints)
		{
			NoteJoint(change, index);
		}
	}
}

void CombinedResult::Skip(BodyId body, SkipReason reason)
{
	m_result.skipped.push_back({body, reason});
}

Result CombinedResult::Take(WorldId world, bool dropsDestroyed)
{
	for (Split& split : m_result.splits)
	{
		std::vector<Piece>& pieces = split.pieces;
		const auto wasCut = [](const Piece& piece) { return engine::KeyOf(piece.body) == 0; };
		pieces.erase(std::remove_if(pieces.begin(), pieces.end(), wasCut), pieces.end());
		SortLargestFirst(pieces);
		const std::size_t end = split.mergedInto ? m_splitsAtEnd.Find(engine::KeyOf(split.mergedInto->body)) : none;
		if (end != none && end > static_cast<std::size_t>(&split - m_result.splits.data()))
		{
			split.mergedInto.reset();
		}
		for (JointChange& change : split.joints)
		{
			change.after = m_joints[m_jointOfId.Find(engine::KeyOf(change.before))].after;
		}
	}
	if ((dropsDestroyed && m_cuts > 1) || m_wasWorldChanged)
	{
		DropDestroyed(world, m_stamps, m_result.splits.data(), m_result.splits.size());
	}
	return std::move(m_result);
}

void CombinedResult::Fold(const Split& later, Place place)
{
	Split& split = m_result.splits[place.split];
	const Piece cut = split.pieces[place.piece];
	split.pieces[place.piece].body = {};
	split.reused = split.reused && (later.reused || engine::KeyOf(cut.body) != engine::KeyOf(split.parent));
	split.removedArea += later.removedArea;
	split.addedArea += later.addedArea;
	split.debris.insert(split.debris.end(), later.debris.begin(), later.debris.end());
	const b2Vec2 shift = cut.offset;
	split.changed = {b2Min(split.changed.lowerBound, later.changed.lowerBound + shift),
	                 b2Max(split.changed.upperBound, later.changed.upperBound + shift)};
	split.removed.insert(split.removed.end(), later.removed.begin(), later.removed.end());
	split.cutEdges.insert(split.cutEdges.end(), later.cutEdges.begin(), later.cutEdges.end());
	split.direction = ToVec(later.direction) != Vec{0.0, 0.0} ? later.direction : split.direction;

	const std::size_t first = split.pieces.size();
	for (Piece piece : later.pieces)
	{
		piece.offset = ToEngine(ToVec(piece.offset) + ToVec(cut.offset));
		split.pieces.push_back(piece);
	}
	NotePieces(place.split, first);
}

void CombinedResult::NotePieces(std::size_t split, std::size_t first)
{
	const std::vector<Piece>& pieces = m_result.splits[split].pieces;
	for (std::size_t i = first; i < pieces.size(); ++i)
	{
		// An earlier piece at this address was destroyed by the game.
		if (const std::size_t dead = m_placeOfBody.Find(engine::KeyOf(pieces[i].body)); dead != none)
		{
			m_result.splits[m_places[dead].split].pieces[m_places[dead].piece].body = {};
		}
		m_placeOfBody.Set(engine::KeyOf(pieces[i].body), m_places.size());
		m_places.push_back({split, i});
	}
}

void CombinedResult::NoteJoint(const JointChange& change, std::size_t split)
{
	// A joint is known by the id that it had first, however often it has moved since.
	const std::size_t joint = m_jointOfId.Emplace(engine::KeyOf(change.before), m_joints.size());
	if (joint == m_joints.size())
	{
		m_joints.push_back(change);
	}
	m_joints[joint].after = change.after;
	m_jointOfId.Set(engine::KeyOf(change.after), joint);
	if (split != none && m_listedJoints.Add(static_cast<std::uint64_t>(split) << 32U | joint))
	{
		m_result.splits[split].joints.push_back(m_joints[joint]);
	}
}

} // namespace b2cut
