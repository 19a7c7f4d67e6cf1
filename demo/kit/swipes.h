#pragma once

#include "kit/pointer.h"
#include "kit/stage.h"

#include <functional>
#include <map>

namespace demo
{

/// A blade with its trail for each pointer. They cut as they go.
class Swipes
{
public:
	using Listener = std::function<void(const b2cut::Result&)>;

	/// Splits reach the cutter's onSplit as always. The listener is for the rest of each result, such as cut ropes.
	explicit Swipes(Stage& stage, const b2cut::BladeDef& def = {}, Listener listener = {});

	void Press(const Pointer& pointer);
	void Move(const Pointer& pointer);
	void Release(const Pointer& pointer);

	/// Moves the blades. Call it after each step, even if no pointer has moved: bodies move too.
	void Advance(float seconds);

	void Draw(Canvas& canvas, Color color) const;

private:
	struct Swipe
	{
		b2cut::Blade blade;
		b2cut::Trail trail;
		b2Vec2 tip;

		/// Since the last step, in m.
		float travel = 0.0f;

		float secondsSinceRelease = 0.0f;
	};

	void Report(const b2cut::Result& result) const;

	Stage& m_stage;
	b2cut::BladeDef m_def;
	Listener m_listener;
	std::map<unsigned, Swipe> m_swipes;
};

} // namespace demo
