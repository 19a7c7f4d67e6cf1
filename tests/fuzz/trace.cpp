#include "figures.h"
#include "rules.h"
#include "support/measure.h"
#include "support/require.h"

#include <b2cut/b2cut.h>

namespace b2cut::test
{
namespace
{

/// Pixels in a buffer with no byte to spare, so that ASan sees a read past either end.
class Picture
{
public:
	explicit Picture(Tape& tape)
	{
		m_def.width = tape.Int(1, 32);
		m_def.height = tape.Int(1, 32);
		m_def.pixelStride = tape.Pick({1, 4});
		m_def.rowStride = m_def.width * m_def.pixelStride + tape.Pick({0, 3});
		m_def.threshold = tape.Pick<std::uint8_t>({128, 1, 255});
		m_def.pixelSize = tape.MaybeWild(Units(tape.Pick({1.0 / 32.0, 0.1, 0.004, 10.0})));
		m_def.tolerance = tape.MaybeWild(tape.Pick({1.0f, 0.0f, 0.5f, 0.75f, 1.5f, 3.0f, 20.0f}));
		m_def.minPixels = tape.Pick({0, 0, 0, 0, 2, 5, 40, -1});
		m_def.joinCorners = !tape.OneIn(3);
		m_bytes.resize(IndexOf(m_def.width - 1, m_def.height - 1) + 1);
		m_def.alpha = m_bytes.data();
		while (!tape.IsEmpty())
		{
			Paint(tape);
		}
	}

	Picture(const Picture&) = delete;
	Picture& operator=(const Picture&) = delete;
	~Picture() = default;

	[[nodiscard]] const TraceDef& Def() const
	{
		return m_def;
	}

	[[nodiscard]] bool IsSolid(int x, int y) const
	{
		return m_bytes[IndexOf(x, y)] >= m_def.threshold;
	}

	[[nodiscard]] Point CenterOf(int x, int y) const
	{
		return Metres(m_def.pixelSize) * Point(x + 0.5 - 0.5 * m_def.width, 0.5 * m_def.height - y - 0.5);
	}

	template <typename Visit>
	void ForEachPixel(Visit visit) const
	{
		for (int i = 0; i < m_def.width * m_def.height; ++i)
		{
			visit(i % m_def.width, i / m_def.width);
		}
	}

	[[nodiscard]] std::string Describe() const
	{
		std::ostringstream text;
		text << "pixelSize " << m_def.pixelSize << " tolerance " << m_def.tolerance << " minPixels " << m_def.minPixels;
		ForEachPixel([&](int x, int y) { text << (x == 0 ? "\n" : "") << (IsSolid(x, y) ? '#' : '.'); });
		return text.str();
	}

private:
	[[nodiscard]] std::size_t IndexOf(int x, int y) const
	{
		const int index = y * m_def.rowStride + x * m_def.pixelStride;
		return static_cast<std::size_t>(index);
	}

	/// Inverts a block, which may lean and have a pattern.
	void Paint(Tape& tape)
	{
		const int left = tape.Int(0, m_def.width - 1);
		const int top = tape.Int(0, m_def.height - 1);
		const int columns = tape.Int(1, m_def.width);
		const int bottom = tape.Int(top, m_def.height - 1);
		const int lean = tape.Pick({0, 0, 2, -2, 1, -1, 5});
		const int period = tape.Pick({1, 1, 1, 2, 3});
		for (int y = top; y <= bottom; ++y)
		{
			const int start = left + lean * (y - top) / 2;
			for (int x = std::max(start, 0); x < std::min(start + columns, m_def.width); ++x)
			{
				std::uint8_t& alpha = m_bytes[IndexOf(x, y)];
				alpha = (x + y) % period == 0 ? static_cast<std::uint8_t>(255 - alpha) : alpha;
			}
		}
	}

	TraceDef m_def;
	std::vector<std::uint8_t> m_bytes;
};

/// How far inside the outlines a point is. Negative outside.
double Depth(Point p, const std::vector<std::vector<Points>>& islands)
{
	double deepest = -Metres(maxCoordinate);
	for (const std::vector<Points>& rings : islands)
	{
		double depth = Depth(p, rings[0]);
		for (std::size_t i = 1; i < rings.size() && depth > deepest; ++i)
		{
			depth = std::min(depth, -Depth(p, rings[i]));
		}
		deepest = std::max(deepest, depth);
	}
	return deepest;
}

void CheckOutlines(const Picture& picture, const Tracing& tracing)
{
	std::vector<std::vector<Points>> islands;
	double area = 0.0;
	for (const Outline& outline : tracing.outlines)
	{
		std::vector<Points>& rings = islands.emplace_back(1, FromEngine(outline.outer));
		std::transform(outline.holes.begin(), outline.holes.end(), std::back_inserter(rings), FromEngine);
		for (std::size_t i = 0; i < rings.size(); ++i)
		{
			Require(SignedArea(rings[i]) * (i == 0 ? 1.0 : -1.0) > 0.0, "Outer rings turn left, and holes right");
			area += SignedArea(rings[i]);
		}
	}

	const TraceDef& def = picture.Def();
	const double side = Metres(def.pixelSize);
	double pixels = 0.0;
	picture.ForEachPixel([&](int x, int y) {
		pixels += picture.IsSolid(x, y) ? 1.0 : 0.0;
		if (def.minPixels == 0 && (x + 3 * y) % 7 == 0)
		{
			const double depth = Depth(picture.CenterOf(x, y), islands) / side;
			Require((picture.IsSolid(x, y) ? -depth : depth) < static_cast<double>(def.tolerance) + 1e-3,
			        "Outlines stay within the tolerance of the pixels", x, y, depth);
		}
	});
	if (def.minPixels == 0 && def.tolerance == 0.0f && !def.joinCorners)
	{
		RequireNear(area / (side * side), pixels, 1e-4 * pixels, "Exact outlines have the pixels' area");
	}
}

void CheckFill(const Picture& picture, const Tracing& tracing)
{
	World world;
	const BodyId body = world.AddBody({BodyType::Static});
	const bool isTerrain = picture.Def().width % 4 == 0;
	const Status status = isTerrain ? AddTerrain(body, tracing.outlines, MakeFixtureDef())
	                                : AddFixtures(body, tracing.outlines, MakeFixtureDef());

	// Box2D 3's world ends at 100 km.
	const double reach = 0.5 * Metres(picture.Def().pixelSize) * std::max(picture.Def().width, picture.Def().height);
	const bool isPastTheEnd = B2CUT_BOX2D_MAJOR == 3 && status == Status::OverLimit && reach > 0.99e5;
	Require(status == Status::Ok || isPastTheEnd ||
	            (status == Status::NoArea && Metres(picture.Def().pixelSize) < 0.5 * Slop()),
	        "Traced outlines are ready for AddFixtures", ToString(status));
	CheckFixtures(BodyRecord(body));
}

void Fuzz(Tape tape)
{
	const Picture picture(tape);
	const Tracing tracing = Trace(picture.Def());
	Explaining([&picture] { return picture.Describe(); },
	           [&] {
		           const TraceDef& def = picture.Def();
		           const bool isPlain = Metres(def.pixelSize) > 1e-3 && Metres(def.pixelSize) < 100.0 &&
		                                def.tolerance >= 0.0f && def.tolerance < 100.0f && def.minPixels >= 0;
		           Require(tracing.status == Status::Ok || (!isPlain && tracing.outlines.empty()),
		                   "Only a bad picture is refused, and it has no outlines", ToString(tracing.status));
		           if (tracing.status == Status::Ok)
		           {
			           CheckOutlines(picture, tracing);
			           CheckFill(picture, tracing);
			           Require(TraceMaterials(def).status == Status::Ok, "Its bytes can be traced as labels too");
		           }
	           });
}

} // namespace
} // namespace b2cut::test

/// Small pictures with any settings, traced and then filled.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size)
{
	b2cut::test::Fuzz({bytes, size});
	return 0;
}
