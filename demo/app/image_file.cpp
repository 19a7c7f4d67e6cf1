#include "app/image_file.h"

#include "app/pixbuf.h"

#include <algorithm>
#include <cmath>

namespace demo
{

namespace
{

/// Enough to fill the window, and within any graphics card's limit.
constexpr double maxSide = 1536.0;

Pixbuf ShrinkToFit(const GdkPixbuf* image, const std::string& action)
{
	const int width = gdk_pixbuf_get_width(image);
	const int height = gdk_pixbuf_get_height(image);
	const double scale = std::min(maxSide / std::max(width, height), 1.0);
	const auto shrink = [&](int side) { return std::max(static_cast<int>(std::lround(scale * side)), 1); };
	return Own(gdk_pixbuf_scale_simple(image, shrink(width), shrink(height), GDK_INTERP_BILINEAR), action);
}

} // namespace

std::shared_ptr<const Picture> LoadImageFile(const std::string& path)
{
	const std::string action = "read the picture '" + path + "'";
	GError* error = nullptr;
	Pixbuf image(gdk_pixbuf_new_from_file(path.c_str(), &error));
	ThrowIfSet(error, action);
	image = Own(gdk_pixbuf_apply_embedded_orientation(image.get()), action);
	image = ShrinkToFit(image.get(), action);
	image = Own(gdk_pixbuf_add_alpha(image.get(), FALSE, 0, 0, 0), action);

	// Rows of four-byte pixels have no padding.
	const std::uint8_t* pixels = gdk_pixbuf_read_pixels(image.get());
	auto picture =
	    std::make_shared<const Picture>(gdk_pixbuf_get_width(image.get()), gdk_pixbuf_get_height(image.get()),
	                                    std::vector(pixels, pixels + gdk_pixbuf_get_byte_length(image.get())));
	if (picture->Trace({10.0f, 10.0f}).outlines.empty())
	{
		throw std::runtime_error("the picture '" + path + "' is transparent, or all but: there is nothing to cut");
	}
	return picture;
}

} // namespace demo
