#include "kit/entities.h"

#include "kit/bodies.h"

#include <algorithm>

namespace demo
{

namespace
{

constexpr float fadeSeconds = 0.6f;
constexpr float outlineWidth = 1.6f;

float Opacity(const Entity& entity)
{
	return Saturate(entity.timeLeft / fadeSeconds);
}

void Append(b2cut::Mesh& whole, const b2cut::Mesh& part)
{
	for (const int index : part.indices)
	{
		whole.indices.push_back(index + static_cast<int>(whole.vertices.size()));
	}
	whole.vertices.insert(whole.vertices.end(), part.vertices.begin(), part.vertices.end());
}

} // namespace

Entities::Entities(b2World& world) : m_world(world)
{
}

Entity& Entities::Add(b2Body* body, const Look& look, int kind)
{
	return m_records.insert_or_assign(body, Record{body, {look, kind}, {}}).first->second.entity;
}

Entity& Entities::operator[](b2Body* body)
{
	return m_records.at(body).entity;
}

std::vector<b2Body*> Entities::OfKind(int kind) const
{
	std::vector<b2Body*> bodies;
	for (b2Body* body = m_world.GetBodyList(); body != nullptr; body = body->GetNext())
	{
		const auto found = m_records.find(body);
		if (found != m_records.end() && found->second.entity.kind == kind)
		{
			bodies.push_back(body);
		}
	}
	return bodies;
}

void Entities::Destroy(b2Body* body)
{
	m_records.erase(body);
	m_world.DestroyBody(body);
}

void Entities::Reshape(b2Body* body)
{
	m_records.at(body).shape.reset();
}

void Entities::OnSplit(const b2cut::Split& split)
{
	const Entity parent = (*this)[split.parent];
	m_records.erase(split.parent);
	for (const b2cut::Piece& piece : split.pieces)
	{
		Entity& entity = Add(piece.body, parent.look, parent.kind);
		entity.look.map = parent.look.map.ForPiece(piece);
		entity.cuts = parent.cuts + 1;
		entity.timeLeft = parent.timeLeft;
	}
}

void Entities::Advance(float seconds, const b2AABB& bounds)
{
	std::vector<b2Body*> finished;
	for (b2Body* body = m_world.GetBodyList(); body != nullptr; body = body->GetNext())
	{
		const auto found = m_records.find(body);
		if (found == m_records.end())
		{
			continue;
		}
		Entity& entity = found->second.entity;
		entity.age += seconds;
		entity.timeLeft -= seconds;
		const b2Vec2 center = body->GetWorldCenter();
		if (entity.timeLeft <= 0.0f || (body->GetType() == b2_dynamicBody && !bounds.Contains({center, center})))
		{
			finished.push_back(body);
		}
	}
	for (b2Body* body : finished)
	{
		Destroy(body);
	}
}

void Entities::DrawShadows(Canvas& canvas, b2Vec2 offset, float opacity)
{
	for (const Record* record : BackToFront())
	{
		b2Transform transform = record->body->GetTransform();
		transform.p += offset;
		for (const b2cut::Mesh& mesh : record->shape->meshes)
		{
			canvas.Mesh(mesh, transform, nullptr, Fade(black, opacity * Opacity(record->entity)));
		}
	}
}

void Entities::Draw(Canvas& canvas)
{
	for (const Record* record : BackToFront())
	{
		const Look& look = record->entity.look;
		const b2Transform& transform = record->body->GetTransform();
		const float opacity = Opacity(record->entity);
		for (std::size_t i = 0; i < look.pictures.size(); ++i)
		{
			canvas.Mesh(record->shape->meshes[i], transform, look.pictures[i], Fade(look.tint, opacity));
		}
		for (const std::vector<b2Vec2>& loop : record->shape->outline)
		{
			canvas.Loop(loop, transform, outlineWidth, Fade(look.outline, opacity));
		}
	}
}

std::size_t Entities::GetCount() const
{
	return m_records.size();
}

Entities::Shape Entities::BuildShape(b2Body* body, const Look& look)
{
	Shape shape;
	shape.meshes.resize(look.pictures.size());
	if (look.pictures.size() == 1)
	{
		Check(b2cut::BuildMesh(body, look.map, shape.meshes[0]));
	}
	else
	{
		b2cut::Mesh part;
		for (b2Fixture* fixture = body->GetFixtureList(); fixture != nullptr; fixture = fixture->GetNext())
		{
			Check(b2cut::BuildMesh(fixture, look.map, part));
			Append(shape.meshes.at(fixture->GetUserData().pointer), part);
		}
	}
	if (look.outline.a > 0.0f)
	{
		Check(b2cut::BuildOutline(body, shape.outline));
	}
	return shape;
}

std::vector<const Entities::Record*> Entities::BackToFront()
{
	std::vector<const Record*> records;
	for (b2Body* body = m_world.GetBodyList(); body != nullptr; body = body->GetNext())
	{
		const auto found = m_records.find(body);
		if (found == m_records.end())
		{
			continue;
		}
		Record& record = found->second;
		if (!record.shape)
		{
			record.shape = BuildShape(body, record.entity.look);
		}
		records.push_back(&record);
	}
	std::stable_sort(records.begin(), records.end(),
	                 [](const Record* a, const Record* b) { return a->entity.look.layer < b->entity.look.layer; });
	return records;
}

} // namespace demo
