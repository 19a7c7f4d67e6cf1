#pragma once

#include "engine/stamps.h"

#include "engine/bodies.h"
#include "engine/fixtures.h"
#include <array>
#include <vector>

namespace b2cut::engine
{

/// Two fixtures that met in the last step.
struct Impact
{
	struct Side
	{
		BodyStamp stamp;
		FixtureId fixture{};

		/// In the body's frame.
		Vec point{0.0, 0.0};

		/// From before they met.
		Motion motion;

		/// In kg and m². Infinite for a body that is not dynamic.
		double mass = infinity;
		double area = infinity;
	};

	std::array<Side, 2> sides;

	/// From the first side to the second, and how fast they closed along it.
	Vec normal{0.0, 0.0};
	double speed = 0.0;

	bool isSolved = false;
};

/// Gathers each step's impacts.
class ImpactLog
{
public:
	explicit ImpactLog(double minSpeed) : m_minSpeed(minSpeed)
	{
	}

#if B2CUT_BOX2D_MAJOR == 2
	void Note(b2Contact& contact, bool isSolved);
#endif

	/// Replaces `impacts` with those since the last call. What they name may have been destroyed since.
	void Take(WorldId world, std::vector<Impact>& impacts);

private:
	double m_minSpeed;

#if B2CUT_BOX2D_MAJOR == 2
	std::vector<Impact> m_impacts;
	KeyMap m_impactOfContact;
#else
	/// A body as the last call saw it.
	struct Sighting
	{
		std::uint64_t key = 0;
		std::uint64_t call = 0;
		Motion motion;
	};

	void ReadContacts(BodyId body, std::vector<Impact>& impacts);
	[[nodiscard]] const Sighting* LastSeen(BodyId body) const;

	/// By the index in a body's id.
	std::vector<Sighting> m_sightings;
	std::uint64_t m_call = 1;
	KeyMap m_readBodies;
	std::vector<b2ContactData> m_contacts;
#endif
};

/// A side as it is now, but for its motion.
inline Impact::Side DescribeSide(FixtureId fixture, Vec point, double density, const Motion& before)
{
	const BodyId body = GetBody(fixture);
	Impact::Side side{Stamp(body), fixture, point, before};
	if (const double mass = GetMass(body).mass; GetType(body) == BodyType::Dynamic && mass > 0.0)
	{
		side.mass = mass;
		side.area = density > 0.0 ? mass / density : infinity;
	}
	return side;
}

/// Appends the bodies that one touches or is joined to, perhaps more than once.
void ListPartners(BodyId body, std::vector<BodyId>& partners);

/// A point at which a body touched another in the last step, in world coordinates. The normal points to the other.
struct Touch
{
	BodyId other{};
	Vec point{0.0, 0.0};
	Vec normal{0.0, 0.0};
};

void ListTouches(BodyId body, std::vector<Touch>& touches);

/// Appends the bodies that the last step moved and left awake.
void ListAwake(WorldId world, std::vector<BodyId>& bodies);

/// True for a dynamic body that the game lets sleep.
bool MaySleep(BodyId body);
void PutToSleep(BodyId body);

void SetMotion(BodyId body, const Motion& motion);

} // namespace b2cut::engine
