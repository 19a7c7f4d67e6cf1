#include "kit/cut_lines.h"

namespace demo
{

namespace
{

constexpr float minPixels = 10.0f;

float Length(const std::vector<b2Vec2>& path)
{
	float length = 0.0f;
	for (std::size_t i = 1; i < path.size(); ++i)
	{
		length += b2Distance(path[i - 1], path[i]);
	}
	return length;
}

void DrawRings(Canvas& canvas, const std::vector<b2Vec2>& points, Color color)
{
	const float radius = canvas.GetCamera().Pixels(8.0f);
	for (const b2Vec2 point : points)
	{
		canvas.Ring(point, radius, 6.0f, Fade(white, 0.9f));
		canvas.Ring(point, radius, 3.5f, color);
	}
}

} // namespace

CutLines::CutLines(Stage& stage) : m_stage(stage)
{
}

void CutLines::Press(const Pointer& pointer, bool freehand)
{
	m_strokes[pointer.id] = {{pointer.point, pointer.point}, freehand};
}

void CutLines::Move(const Pointer& pointer)
{
	const auto found = m_strokes.find(pointer.id);
	if (found == m_strokes.end())
	{
		return;
	}
	auto& [path, freehand] = found->second;
	path.back() = pointer.point;
	if (freehand && b2Distance(path[path.size() - 2], pointer.point) > m_stage.camera.Pixels(4.0f))
	{
		path.push_back(pointer.point);
	}
}

void CutLines::Release(const Pointer& pointer)
{
	const auto stroke = m_strokes.extract(pointer.id);
	if (stroke && Length(stroke.mapped().path) * m_stage.camera.Zoom() >= m_stage.camera.Pixels(minPixels))
	{
		m_stage.cutter.Slice(stroke.mapped().path);
	}
}

void CutLines::Draw(Canvas& canvas, Color color) const
{
	for (const auto& [id, stroke] : m_strokes)
	{
		canvas.Path(stroke.path, 5.0f, Fade(black, 0.25f));
		canvas.Path(stroke.path, 2.5f, color);
		canvas.Disc(stroke.path.front(), m_stage.camera.Pixels(4.0f), color);
		canvas.Disc(stroke.path.back(), m_stage.camera.Pixels(4.0f), color);
		for (const b2cut::BodyPreview& body : m_stage.cutter.PreviewSlice(stroke.path).bodies)
		{
			DrawRings(canvas, body.entries, Rgb(0x1e7bff));
			DrawRings(canvas, body.exits, Rgb(0xf5222d));
		}
	}
}

} // namespace demo
