#include "app/gui.h"

#include <backends/imgui_impl_sdl.h>
#include <imgui.h>

#include <algorithm>
#include <cmath>
#include <fstream>
#include <vector>

namespace demo
{

namespace
{

SDL_Vertex ToSdl(const ImDrawVert& vertex)
{
	const auto channel = [&](unsigned shift) { return static_cast<Uint8>(vertex.col >> shift); };
	return {
	    {vertex.pos.x, vertex.pos.y},
	    {channel(IM_COL32_R_SHIFT), channel(IM_COL32_G_SHIFT), channel(IM_COL32_B_SHIFT), channel(IM_COL32_A_SHIFT)},
	    {vertex.uv.x, vertex.uv.y}};
}

} // namespace

Gui::Gui(const Window& window) : m_renderer(window.GetRenderer())
{
	if (!std::ifstream(B2CUT_DEMO_FONT))
	{
		throw std::runtime_error("cannot read the font " B2CUT_DEMO_FONT);
	}
	ImGui::CreateContext();
	ImGui::GetIO().IniFilename = nullptr;
	ImGui_ImplSDL2_InitForSDLRenderer(window.GetHandle());
}

Gui::~Gui()
{
	ImGui_ImplSDL2_Shutdown();
	ImGui::DestroyContext();
}

void Gui::Handle(const SDL_Event& event)
{
	ImGui_ImplSDL2_ProcessEvent(&event);
}

void Gui::BeginFrame(float zoom)
{
	b2Vec2 density{1.0f, 1.0f};
	SDL_RenderGetScale(m_renderer, &density.x, &density.y);

	// Whole pixel heights spare a new atlas for each frame of a resize.
	const float scale = std::clamp(std::floor(textHeight * zoom * density.y) / textHeight, 0.25f, 4.0f);
	if (scale != m_fontScale)
	{
		LoadFonts(scale);
	}
	m_zoom = zoom;
	ImGui::GetIO().FontGlobalScale = 1.0f / density.y;
	ImGui_ImplSDL2_NewFrame();
	ImGui::NewFrame();
}

// Debian builds ImGui without its SDL_Renderer backend. The panel has one texture and nothing to clip.
void Gui::EndFrame()
{
	ImGui::Render();
	const ImDrawData& data = *ImGui::GetDrawData();
	std::vector<SDL_Vertex> vertices;
	for (int i = 0; i < data.CmdListsCount; ++i)
	{
		for (const ImDrawIdx index : data.CmdLists[i]->IdxBuffer)
		{
			vertices.push_back(ToSdl(data.CmdLists[i]->VtxBuffer[index]));
		}
	}
	const int count = static_cast<int>(vertices.size());
	Require(count == 0 || SDL_RenderGeometry(m_renderer, m_atlas.get(), vertices.data(), count, nullptr, 0) == 0,
	        "draw the panel");
}

ImFont* Gui::GetFont(float height) const
{
	return ImGui::GetIO().Fonts->Fonts[height > 1.3f * textHeight * m_zoom ? 1 : 0];
}

void Gui::LoadFonts(float scale)
{
	ImFontAtlas& fonts = *ImGui::GetIO().Fonts;
	fonts.Clear();
	ImFontConfig config;
	config.OversampleH = 1;
	config.PixelSnapH = true;
	for (const float height : {textHeight, titleHeight})
	{
		fonts.AddFontFromFileTTF(B2CUT_DEMO_FONT, std::round(height * scale), &config);
	}
	unsigned char* pixels = nullptr;
	SDL_Point size{};
	fonts.GetTexDataAsRGBA32(&pixels, &size.x, &size.y);
	m_atlas = UploadRgba(m_renderer, size.x, size.y, pixels);
	m_fontScale = scale;
}

} // namespace demo
