#pragma once

#include "kit/canvas.h"

#include <b2cut/b2cut.h>

#include <limits>
#include <optional>
#include <unordered_map>
#include <vector>

namespace demo
{

/// How a body is drawn.
struct Look
{
	Look(const Picture& picture, const b2cut::TextureMap& textureMap, Color outlineColor = {}, Color tintColor = white)
	    : pictures{&picture}, map(textureMap), outline(outlineColor), tint(tintColor)
	{
	}

	/// If there are several, each fixture's user data is the index of its own.
	std::vector<const Picture*> pictures;

	b2cut::TextureMap map;
	Color outline;
	Color tint;

	/// Higher layers are in front.
	int layer = 0;
};

/// What the game knows about a body. Its pieces start with a copy.
struct Entity
{
	Look look;

	/// For the scene to tell its bodies apart.
	int kind = 0;

	/// How many cuts made this body.
	int cuts = 0;

	/// Seconds since it was made or cut, and until it has faded away.
	float age = 0.0f;
	float timeLeft = std::numeric_limits<float>::infinity();
};

/// The game's side of each body. OnSplit is all that it takes to keep it right through any cut.
class Entities
{
public:
	explicit Entities(b2World& world);

	Entity& Add(b2Body* body, const Look& look, int kind = 0);

	/// The body must have been added.
	Entity& operator[](b2Body* body);

	/// Newest first.
	[[nodiscard]] std::vector<b2Body*> OfKind(int kind) const;

	/// Destroys the body too.
	void Destroy(b2Body* body);

	/// Call it after changing a body's fixtures or its look's map by hand.
	void Reshape(b2Body* body);

	/// Hands the parent's entity on to its pieces, with the picture where it was.
	void OnSplit(const b2cut::Split& split);

	/// Destroys what has faded away, and dynamic bodies that are outside `bounds`.
	void Advance(float seconds, const b2AABB& bounds);

	void DrawShadows(Canvas& canvas, b2Vec2 offset, float opacity);
	void Draw(Canvas& canvas);

	[[nodiscard]] std::size_t GetCount() const;

private:
	/// In the body's frame, so it lasts until the body is cut.
	struct Shape
	{
		/// One for each picture.
		std::vector<b2cut::Mesh> meshes;
		std::vector<std::vector<b2Vec2>> outline;
	};

	struct Record
	{
		b2Body* body;
		Entity entity;
		std::optional<Shape> shape;
	};

	static Shape BuildShape(b2Body* body, const Look& look);
	std::vector<const Record*> BackToFront();

	b2World& m_world;
	std::unordered_map<const b2Body*, Record> m_records;
};

} // namespace demo
