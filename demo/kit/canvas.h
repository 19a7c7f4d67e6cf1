#pragma once

#include "kit/camera.h"
#include "kit/picture.h"

#include <b2cut/drawing.h>

#include <memory>
#include <string>
#include <vector>

struct SDL_Renderer;

namespace demo
{

/// Text for the panel to draw over the scene.
struct Label
{
	std::string text;

	/// In window points.
	b2Vec2 center{0.0f, 0.0f};
	float height = 0.0f;

	Color color;
};

/// Draws with SDL_RenderGeometry. Points and sizes are in metres; line widths and text heights are in pixels.
class Canvas
{
public:
	/// A picture is known by its address, so it must outlive the canvas once it has been drawn.
	explicit Canvas(SDL_Renderer* renderer);

	Canvas(const Canvas&) = delete;
	Canvas& operator=(const Canvas&) = delete;
	Canvas(Canvas&&) = delete;
	Canvas& operator=(Canvas&&) = delete;
	~Canvas();

	void Begin(const Camera& camera);

	/// Sends the last triangles, and hands over the frame's text.
	std::vector<Label> End();

	[[nodiscard]] const Camera& GetCamera() const;

	/// A body's mesh at the body's transform. Without a picture it is plain `tint`.
	void Mesh(const b2cut::Mesh& mesh, const b2Transform& transform, const Picture* picture, Color tint);

	void Strip(const std::vector<b2cut::MeshVertex>& strip, const Picture& picture, Color tint);
	void Sprite(const Picture& picture, b2Vec2 center, b2Vec2 halfSize, Color tint = white, float angle = 0.0f);

	/// Covers the window, cropping the picture if their shapes differ.
	void Backdrop(const Picture& picture);

	/// Covers the window with tiles that are fixed in the world.
	void Tiles(const Picture& picture, b2Vec2 size);

	void Gradient(b2Vec2 lower, b2Vec2 upper, Color bottom, Color top);
	void Line(b2Vec2 from, b2Vec2 to, float width, Color color);
	void Path(const std::vector<b2Vec2>& points, float width, Color color);
	void Loop(const std::vector<b2Vec2>& points, const b2Transform& transform, float width, Color color);
	void Ring(b2Vec2 center, float radius, float width, Color color);
	void Disc(b2Vec2 center, float radius, Color color);
	void Glow(b2Vec2 center, float radius, Color color);
	void Text(b2Vec2 center, std::string text, float height, Color color = white);

private:
	class Batch;

	Camera m_camera;
	std::unique_ptr<Batch> m_batch;
	std::vector<Label> m_labels;
};

} // namespace demo
