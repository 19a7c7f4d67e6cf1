#include "kit/canvas.h"

#include "kit/art.h"
#include "kit/sdl.h"
#include "kit/vectors.h"

#include <unordered_map>
#include <utility>

namespace demo
{

namespace
{

SDL_Vertex Vertex(b2Vec2 point, Color color, b2Vec2 uv = b2Vec2_zero)
{
	return {{point.x, point.y}, {ToByte(color.r), ToByte(color.g), ToByte(color.b), ToByte(color.a)}, {uv.x, uv.y}};
}

} // namespace

/// Gathers triangles for as long as they share a picture.
class Canvas::Batch
{
public:
	explicit Batch(SDL_Renderer* renderer) : m_renderer(renderer)
	{
	}

	void Use(const Picture* picture)
	{
		if (picture != m_picture)
		{
			Flush();
			m_picture = picture;
		}
	}

	void Add(const SDL_Vertex& vertex)
	{
		m_vertices.push_back(vertex);
	}

	void AddQuad(const SDL_Vertex& a, const SDL_Vertex& b, const SDL_Vertex& c, const SDL_Vertex& d)
	{
		m_vertices.insert(m_vertices.end(), {a, b, c, a, c, d});
	}

	void Flush()
	{
		if (!m_vertices.empty())
		{
			const int count = static_cast<int>(m_vertices.size());
			Require(SDL_RenderGeometry(m_renderer, GetTexture(), m_vertices.data(), count, nullptr, 0) == 0, "draw");
			m_vertices.clear();
		}
	}

private:
	SDL_Texture* GetTexture()
	{
		if (m_picture == nullptr)
		{
			return nullptr;
		}
		Owned<SDL_Texture>& texture = m_textures[m_picture];
		if (!texture)
		{
			texture =
			    UploadRgba(m_renderer, m_picture->GetWidth(), m_picture->GetHeight(), m_picture->GetPixels().data());
			if (m_picture->GetBlend() == Blend::Add)
			{
				SDL_SetTextureBlendMode(texture.get(), SDL_BLENDMODE_ADD);
			}
		}
		return texture.get();
	}

	SDL_Renderer* m_renderer;
	const Picture* m_picture = nullptr;
	std::vector<SDL_Vertex> m_vertices;
	std::unordered_map<const Picture*, Owned<SDL_Texture>> m_textures;
};

Canvas::Canvas(SDL_Renderer* renderer) : m_batch(std::make_unique<Batch>(renderer))
{
}

Canvas::~Canvas() = default;

void Canvas::Begin(const Camera& camera)
{
	m_camera = camera;
}

std::vector<Label> Canvas::End()
{
	m_batch->Flush();
	return std::exchange(m_labels, {});
}

const Camera& Canvas::GetCamera() const
{
	return m_camera;
}

void Canvas::Mesh(const b2cut::Mesh& mesh, const b2Transform& transform, const Picture* picture, Color tint)
{
	m_batch->Use(picture);
	for (const int index : mesh.indices)
	{
		const b2cut::MeshVertex& vertex = mesh.vertices[static_cast<std::size_t>(index)];
		m_batch->Add(Vertex(m_camera.ToWindow(b2Mul(transform, vertex.position)), tint, vertex.uv));
	}
}

void Canvas::Strip(const std::vector<b2cut::MeshVertex>& strip, const Picture& picture, Color tint)
{
	m_batch->Use(&picture);
	for (std::size_t last = 2; last < strip.size(); ++last)
	{
		for (const std::size_t index : {last - 2, last - 1, last})
		{
			m_batch->Add(Vertex(m_camera.ToWindow(strip[index].position), tint, strip[index].uv));
		}
	}
}

void Canvas::Sprite(const Picture& picture, b2Vec2 center, b2Vec2 halfSize, Color tint, float angle)
{
	const b2Transform transform(center, b2Rot(angle));
	const auto corner = [&](float u, float v) {
		const b2Vec2 offset{(2.0f * u - 1.0f) * halfSize.x, (1.0f - 2.0f * v) * halfSize.y};
		return Vertex(m_camera.ToWindow(b2Mul(transform, offset)), tint, {u, v});
	};
	m_batch->Use(&picture);
	m_batch->AddQuad(corner(0.0f, 0.0f), corner(1.0f, 0.0f), corner(1.0f, 1.0f), corner(0.0f, 1.0f));
}

void Canvas::Backdrop(const Picture& picture)
{
	const b2Vec2 view = m_camera.At(1.0f, 1.0f) - m_camera.center;
	const float aspect = static_cast<float>(picture.GetWidth()) / static_cast<float>(picture.GetHeight());
	const float halfHeight = std::max(view.y, view.x / aspect) + m_camera.Pixels(1.0f);
	Sprite(picture, m_camera.center, {aspect * halfHeight, halfHeight});
}

void Canvas::Tiles(const Picture& picture, b2Vec2 size)
{
	const auto nearest = [](float place, float side) { return static_cast<int>(std::lround(place / side)); };
	// The software renderer rounds to whole pixels, and would leave gaps between tiles that only touch.
	const float overlap = m_camera.Pixels(0.5f) / m_camera.Zoom();
	const b2Vec2 halfSize{0.5f * size.x + overlap, 0.5f * size.y + overlap};
	const b2Vec2 lower = m_camera.At(0.0f, 0.0f);
	const b2Vec2 upper = m_camera.At(1.0f, 1.0f);
	for (int row = nearest(lower.y, size.y); row <= nearest(upper.y, size.y); ++row)
	{
		for (int column = nearest(lower.x, size.x); column <= nearest(upper.x, size.x); ++column)
		{
			Sprite(picture, {static_cast<float>(column) * size.x, static_cast<float>(row) * size.y}, halfSize);
		}
	}
}

void Canvas::Gradient(b2Vec2 lower, b2Vec2 upper, Color bottom, Color top)
{
	const b2Vec2 from = m_camera.ToWindow(lower);
	const b2Vec2 to = m_camera.ToWindow(upper);
	m_batch->Use(nullptr);
	m_batch->AddQuad(Vertex(from, bottom), Vertex({to.x, from.y}, bottom), Vertex(to, top),
	                 Vertex({from.x, to.y}, top));
}

void Canvas::Line(b2Vec2 from, b2Vec2 to, float width, Color color)
{
	const b2Vec2 along = Unit(m_camera.ToWindow(to) - m_camera.ToWindow(from));
	const float core = std::max(0.5f * (width * m_camera.Zoom() - 1.0f), 0.0f);
	const b2Vec2 start = m_camera.ToWindow(from) - 0.5f * core * along;
	const b2Vec2 end = m_camera.ToWindow(to) + 0.5f * core * along;
	const auto band = [&](float left, Color leftColor, float right, Color rightColor) {
		m_batch->AddQuad(Vertex(start + left * along.Skew(), leftColor), Vertex(end + left * along.Skew(), leftColor),
		                 Vertex(end + right * along.Skew(), rightColor),
		                 Vertex(start + right * along.Skew(), rightColor));
	};

	// SDL does not smooth edges, so each side fades out over one point.
	m_batch->Use(nullptr);
	band(-core - 1.0f, Fade(color, 0.0f), -core, color);
	band(-core, color, core, color);
	band(core, color, core + 1.0f, Fade(color, 0.0f));
}

void Canvas::Path(const std::vector<b2Vec2>& points, float width, Color color)
{
	for (std::size_t i = 1; i < points.size(); ++i)
	{
		Line(points[i - 1], points[i], width, color);
	}
}

void Canvas::Loop(const std::vector<b2Vec2>& points, const b2Transform& transform, float width, Color color)
{
	for (std::size_t i = 0; i < points.size(); ++i)
	{
		Line(b2Mul(transform, points[i]), b2Mul(transform, points[(i + 1) % points.size()]), width, color);
	}
}

void Canvas::Ring(b2Vec2 center, float radius, float width, Color color)
{
	const int sides = 16 + static_cast<int>(0.15f * radius * m_camera.pixelsPerMeter);
	const auto corner = [&](int i) {
		return center + Polar(fullTurn * static_cast<float>(i) / static_cast<float>(sides), radius);
	};
	for (int i = 0; i < sides; ++i)
	{
		Line(corner(i), corner(i + 1), width, color);
	}
}

void Canvas::Disc(b2Vec2 center, float radius, Color color)
{
	Sprite(art::disc, center, {radius, radius}, color);
}

void Canvas::Glow(b2Vec2 center, float radius, Color color)
{
	Sprite(art::glow, center, {radius, radius}, color);
}

void Canvas::Text(b2Vec2 center, std::string text, float height, Color color)
{
	m_labels.push_back({std::move(text), m_camera.ToWindow(center), height * m_camera.Zoom(), color});
}

} // namespace demo
