#pragma once

#include "kit/pointer.h"
#include "kit/stage.h"

#include <map>
#include <vector>

namespace demo
{

/// Strokes that show a preview while they are dragged out, and cut when they are let go. One for each pointer.
class CutLines
{
public:
	explicit CutLines(Stage& stage);

	/// A freehand stroke follows the pointer; the other kind is straight.
	void Press(const Pointer& pointer, bool freehand);

	void Move(const Pointer& pointer);

	/// A stroke of under 10 pixels is taken for a slip of the hand, and ignored.
	void Release(const Pointer& pointer);

	void Draw(Canvas& canvas, Color color) const;

private:
	struct Stroke
	{
		std::vector<b2Vec2> path;
		bool freehand;
	};

	Stage& m_stage;
	std::map<unsigned, Stroke> m_strokes;
};

} // namespace demo
