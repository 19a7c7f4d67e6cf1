#include "app/image_file.h"
#include "app/pixbuf.h"
#include "harness.h"

#include <gtest/gtest.h>

#include <array>
#include <fstream>
#include <iterator>

namespace demo::test
{

namespace
{

/// Saves a black JPEG with a white block in the corner that is stored first, and gives it an EXIF orientation.
void SavePhoto(const std::filesystem::path& file, int width, int height, int orientation)
{
	const Pixbuf photo = Own(gdk_pixbuf_new(GDK_COLORSPACE_RGB, FALSE, 8, width, height), "make a photo");
	const Pixbuf mark = Own(gdk_pixbuf_new_subpixbuf(photo.get(), 0, 0, width / 4, height / 4), "mark a photo");
	gdk_pixbuf_fill(photo.get(), 0x000000ff);
	gdk_pixbuf_fill(mark.get(), 0xffffffff);
	GError* error = nullptr;
	gdk_pixbuf_save(photo.get(), file.c_str(), "jpeg", &error, nullptr);
	ThrowIfSet(error, "save a photo");

	using namespace std::string_literals;
	const std::string exif = "\xff\xe1\0\x22"s               // An APP1 segment of 34 bytes.
	                         + "Exif\0\0MM\0\x2a\0\0\0\x08"s // Big-endian, with the tags at byte 8.
	                         + "\0\1\x01\x12\0\3\0\0\0\1"s   // One tag: the orientation, a single short.
	                         + '\0' + static_cast<char>(orientation) + std::string(6, '\0');
	std::ifstream plain(file, std::ios::binary);
	std::string bytes(std::istreambuf_iterator<char>(plain), {});
	std::ofstream(file, std::ios::binary) << bytes.insert(2, exif);
}

/// Names every corner that is white.
std::string FindMark(const Picture& picture)
{
	const int width = picture.GetWidth();
	const int bottom = width * (picture.GetHeight() - 1);
	const auto name = [&](int pixel, const std::string& corner) {
		return picture.GetPixels().at(4 * static_cast<std::size_t>(pixel)) > 128 ? corner : "";
	};
	return name(0, "top left") + name(width - 1, "top right") + name(bottom, "bottom left") +
	       name(bottom + width - 1, "bottom right");
}

TEST(ImageFile, AppliesAllEightExifOrientations)
{
	// The last four have the same corners as the first four, but swap rows and columns.
	const std::array corners{"top left", "top right", "bottom right", "bottom left"};
	const Folder folder;
	const std::filesystem::path file = folder.path / "photo.jpg";
	for (int orientation = 1; orientation <= 8; ++orientation)
	{
		SCOPED_TRACE(orientation);
		SavePhoto(file, 64, 32, orientation);
		const std::shared_ptr<const Picture> picture = LoadImageFile(file.string());
		EXPECT_EQ(picture->GetWidth(), orientation <= 4 ? 64 : 32);
		EXPECT_EQ(picture->GetHeight(), orientation <= 4 ? 32 : 64);
		EXPECT_EQ(FindMark(*picture), corners.at(static_cast<std::size_t>(orientation - 1) % 4));
	}
}

TEST(ImageFile, ALargePhotoIsBothTurnedAndShrunk)
{
	const Folder folder;
	const std::filesystem::path file = folder.path / "photo.jpg";
	SavePhoto(file, 4000, 3000, 6);
	const std::shared_ptr<const Picture> picture = LoadImageFile(file.string());
	EXPECT_EQ(picture->GetWidth(), 1152);
	EXPECT_EQ(picture->GetHeight(), 1536);
	EXPECT_EQ(FindMark(*picture), "top right");
}

// From: convert -size 8x8 'xc:rgb(100,40,20)' -colorspace CMYK -strip -quality 100 brown_cmyk.jpg
TEST(ImageFile, ACmykJpegIsOpaqueAndKeepsItsColour)
{
	const std::vector<std::uint8_t> pixels = LoadImageFile(B2CUT_DEMO_TEST_DIR "/brown_cmyk.jpg")->GetPixels();
	EXPECT_NEAR(pixels[0], 100, 2);
	EXPECT_NEAR(pixels[1], 40, 2);
	EXPECT_NEAR(pixels[2], 20, 2);
	EXPECT_EQ(pixels[3], 255);
}

} // namespace

} // namespace demo::test
