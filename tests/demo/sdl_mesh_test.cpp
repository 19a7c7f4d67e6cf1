#include "support/shapes.h"
#include "support/world.h"

#include <SDL.h>
#include <b2cut/b2cut.h>
#include <gtest/gtest.h>

#include <memory>

namespace b2cut::test
{
namespace
{

/// A software renderer, which needs no display, and a texture.
class SdlMesh : public testing::TestWithParam<Wrap>
{
protected:
	/// What SDL_RenderGeometry returns.
	int Draw(BodyId body, const Mesh& mesh)
	{
		std::vector<SDL_Vertex> vertices;
		vertices.reserve(mesh.vertices.size());
		for (const MeshVertex& vertex : mesh.vertices)
		{
			const Point pixel = 10.0 * ToWorld(body, vertex.position) + Point{32.0, 32.0};
			vertices.push_back({{static_cast<float>(pixel.x), static_cast<float>(pixel.y)},
			                    {255, 255, 255, 255},
			                    {vertex.uv.x, vertex.uv.y}});
		}
		return SDL_RenderGeometry(m_renderer.get(), m_texture.get(), vertices.data(), static_cast<int>(vertices.size()),
		                          mesh.indices.data(), static_cast<int>(mesh.indices.size()));
	}

private:
	template <typename T>
	using Owned = std::unique_ptr<T, void (*)(T*)>;

	Owned<SDL_Surface> m_screen{SDL_CreateRGBSurfaceWithFormat(0, 64, 64, 32, SDL_PIXELFORMAT_RGBA32), SDL_FreeSurface};
	Owned<SDL_Renderer> m_renderer{SDL_CreateSoftwareRenderer(m_screen.get()), SDL_DestroyRenderer};
	Owned<SDL_Texture> m_texture{SDL_CreateTextureFromSurface(m_renderer.get(), m_screen.get()), SDL_DestroyTexture};
};

INSTANTIATE_TEST_SUITE_P(Drawing, SdlMesh, testing::Values(Wrap::Clamp, Wrap::Repeat),
                         [](const auto& test) { return test.param == Wrap::Clamp ? "Clamp" : "Repeat"; });

TEST_P(SdlMesh, EveryMeshIsAcceptedThroughSixtyCuts)
{
	// One picture fits its body exactly, so that rounding takes corners over its border. The other is smaller.
	for (const double halfPicture : {2.9, 1.1})
	{
		World world;
		BodySpec turned;
		turned.angle = 0.5;
		world.AddBody(BoxShape({-2.9, -2.9}, {2.9, 2.9}), turned);
		const Point corner{halfPicture, halfPicture};
		std::vector<TextureMap> maps{
		    TextureMap::FromBox(-1.0 * corner, corner, {0.0f, 1.0f}, {1.0f, 0.0f}, GetParam())};
		Mesh mesh;
		Options options;
		options.onSplit = [&](const Split& split) {
			for (const Piece& piece : split.pieces)
			{
				SetTag(piece.body, static_cast<Tag>(maps.size()));
				maps.push_back(maps[TagIn(split.userData)].ForPiece(piece));
				ASSERT_EQ(BuildMesh(piece.body, maps.back(), mesh), Status::Ok);
				ASSERT_EQ(Draw(piece.body, mesh), 0) << SDL_GetError();
			}
		};
		Cutter cutter(world.Id(), options);
		Random random(1);
		for (int cut = 0; cut < 60; ++cut)
		{
			const Point through = random.InBox({-2.5, -2.5}, {2.5, 2.5});
			const Point reach = 10.0 * random.Direction();
			cutter.Slice(through - reach, through + reach);
		}
		EXPECT_GT(world.BodyCount(), 300U);
	}
}

} // namespace
} // namespace b2cut::test
