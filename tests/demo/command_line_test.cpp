#include "app/image_file.h"
#include "harness.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <sstream>

namespace demo::test
{

namespace
{

std::string Read(const std::filesystem::path& file)
{
	std::ostringstream text;
	text << std::ifstream(file).rdbuf();
	return text.str();
}

std::ptrdiff_t CountLines(const std::string& text)
{
	return std::count(text.begin(), text.end(), '\n');
}

/// Runs the real program in an empty folder.
class CommandLine : public testing::Test
{
protected:
	/// Returns the exit code. The flags go through a shell.
	int Run(const std::string& flags)
	{
		const std::string command = "cd '" + m_folder.path.string() +
		                            "' && SDL_VIDEODRIVER=dummy '" B2CUT_DEMO_PROGRAM "' " + flags +
		                            " >out 2>err; echo $? >code";
		EXPECT_EQ(std::system(command.c_str()), 0);
		m_out = Read(File("out"));
		m_err = Read(File("err"));
		return std::stoi(Read(File("code")));
	}

	void ExpectRefusal(const std::string& flags, const std::string& culprit)
	{
		SCOPED_TRACE(flags);
		EXPECT_EQ(Run("--frames 1 " + flags), 1);
		EXPECT_EQ(m_out, "");
		EXPECT_EQ(CountLines(m_err), 1) << m_err;
		EXPECT_NE(m_err.find(culprit), std::string::npos) << m_err;
	}

	void ExpectCut(const std::string& picture)
	{
		SCOPED_TRACE(picture);
		EXPECT_EQ(Run("--autoplay --frames 300 --image '" + picture + "'"), 0);
		EXPECT_EQ(m_err, "");
		EXPECT_EQ(m_out.rfind("scene=portrait frames=300 bodies=", 0), 0U) << m_out;
		EXPECT_EQ(m_out.find(" splits=0"), std::string::npos) << m_out;
	}

	[[nodiscard]] std::filesystem::path File(const std::string& name) const
	{
		return m_folder.path / name;
	}

	Folder m_folder;
	std::string m_out;
	std::string m_err;
};

TEST_F(CommandLine, HelpNamesEveryFlag)
{
	EXPECT_EQ(Run("--help"), 0);
	for (const char* flag :
	     {"--list", "--scene", "--seed", "--autoplay", "--frames", "--screenshot", "--image", "EXIF"})
	{
		EXPECT_NE(m_out.find(flag), std::string::npos) << flag;
	}
}

TEST_F(CommandLine, ListsTheEightScenes)
{
	EXPECT_EQ(Run("--list"), 0);
	std::istringstream lines(m_out);
	std::string names;
	for (std::string line; std::getline(lines, line);)
	{
		names += line.substr(0, line.find(' ') + 1);
	}
	EXPECT_EQ(names, "workshop portrait fruit snake terrain glass bridge stress ");
}

TEST_F(CommandLine, FramesPrintsOneLine)
{
	EXPECT_EQ(Run("--scene=workshop --seed 4294967295 --autoplay --frames 40"), 0);
	EXPECT_EQ(m_out, "scene=workshop frames=40 bodies=5 splits=1\n");
	EXPECT_EQ(m_err, "");
}

TEST_F(CommandLine, ScreenshotShowsTheScene)
{
	ASSERT_EQ(Run("--frames 0 --width 600 --height 400 --screenshot 'my shot é.png'"), 0);
	EXPECT_EQ(Read(File("my shot é.png")).substr(1, 3), "PNG");
	const std::shared_ptr<const Picture> shot = LoadImageFile(File("my shot é.png").string());
	ASSERT_EQ(shot->GetWidth(), 600);
	ASSERT_EQ(shot->GetHeight(), 400);

	// The crate is brown and the wall is blue.
	const auto redness = [&](int x, int y) {
		const Uint8* pixel = shot->GetPixels().data() + std::ptrdiff_t{4} * (y * shot->GetWidth() + x);
		return pixel[0] - pixel[2];
	};
	EXPECT_GT(redness(210, 260), 40);
	EXPECT_LT(redness(300, 200), 0);
}

TEST_F(CommandLine, RefusesBadFlags)
{
	ExpectRefusal("--colour", "colour");
	ExpectRefusal("-x", "x");
	ExpectRefusal("fruit", "'fruit'");
	ExpectRefusal("--scene", "scene");
	ExpectRefusal("--scene kitchen", "'kitchen'; choose one of workshop, portrait");
	ExpectRefusal("--frames -1", "--frames");
	ExpectRefusal("--frames 12x", "--frames");
	ExpectRefusal("--frames 99999999999", "--frames");
	ExpectRefusal("--seed -3", "--seed");
	ExpectRefusal("--seed ''", "--seed");
	ExpectRefusal("--width 0", "--width");
	ExpectRefusal("--autoplay=perhaps", "perhaps");
	ExpectRefusal("--screenshot nowhere/shot.png", "nowhere/shot.png");
}

TEST_F(CommandLine, RefusesBadPictures)
{
	std::ofstream(File("empty.png")).flush();
	std::ofstream(File("text.jpg")) << "This is not a picture.";
	std::ofstream(File("short.svg")) << R"(<svg xmlns="http://www.w3.org/2000/svg"><rect)";
	SavePicture(File("clear.png"), 64, 64, [](int, int) { return 0; });
	SavePicture(File("short.jpg"), 300, 300);
	std::filesystem::resize_file(File("short.jpg"), 100);
	SavePicture(File("short.png"), 300, 300, [](int x, int y) { return x * y; });
	std::filesystem::resize_file(File("short.png"), std::filesystem::file_size(File("short.png")) / 2);
	std::filesystem::create_directory(File("folder"));
	for (const std::string name :
	     {"missing.png", "empty.png", "text.jpg", "short.jpg", "short.png", "short.svg", "folder"})
	{
		ExpectRefusal("--image " + name, "'" + name + "'");
	}
	ExpectRefusal("--image clear.png", "transparent");
}

TEST_F(CommandLine, HangsWhatPeopleHave)
{
	SavePicture(File("no alpha.png"), 301, 203);
	SavePicture(File("photo.jpg"), 4000, 3000);
	SavePicture(File("crème brûlée.png"), 200, 200,
	            [](int x, int y) { return std::hypot(x - 100, y - 100) < 90 ? 255 : 0; });
	SavePicture(File("faint.png"), 100, 100, [](int, int) { return 40; });
	SavePicture(File("dot.png"), 1, 1);
	SavePicture(File("strip.png"), 4000, 3);
	SavePicture(File("islands.png"), 320, 320, [](int x, int y) { return x % 20 < 14 && y % 20 < 14 ? 255 : 0; });
	SavePicture(File("noise.png"), 200, 200,
	            [](int x, int y) { return static_cast<int>(Hash(static_cast<Uint32>(x + 200 * y)) % 2U * 255U); });
	for (const char* name : {"no alpha.png", "photo.jpg", "crème brûlée.png", "faint.png", "dot.png", "strip.png",
	                         "islands.png", "noise.png"})
	{
		ExpectCut(name);
	}
}

} // namespace

} // namespace demo::test
