find_package(SDL2 2.24 CONFIG REQUIRED)
find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(B2CUT_DEMO_LIBS REQUIRED IMPORTED_TARGET SDL2_image imgui stb cxxopts)
find_file(B2CUT_DEMO_FONT Quicksand-Bold.ttf PATH_SUFFIXES share/fonts/truetype/quicksand REQUIRED
	DOC "The demo's TrueType font (Debian and Ubuntu: fonts-quicksand)")

# Objects, since a linker would leave the scenes in an archive: nothing refers to them.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS app/*.cpp kit/*.cpp scenes/*.cpp)
add_library(b2cut_demo_objects OBJECT ${sources})
b2cut_compile_strictly(b2cut_demo_objects)
target_include_directories(b2cut_demo_objects PUBLIC .)
target_link_libraries(b2cut_demo_objects PUBLIC b2cut::b2cut SDL2::SDL2 Threads::Threads PkgConfig::B2CUT_DEMO_LIBS)
set_source_files_properties(app/gui.cpp PROPERTIES COMPILE_DEFINITIONS B2CUT_DEMO_FONT="${B2CUT_DEMO_FONT}")

# std::regex is slow to compile.
target_compile_definitions(b2cut_demo_objects PRIVATE CXXOPTS_NO_REGEX)

add_executable(b2cut-demo main.cpp)
b2cut_compile_strictly(b2cut-demo)
target_link_libraries(b2cut-demo PRIVATE b2cut_demo_objects $<TARGET_NAME_IF_EXISTS:SDL2::SDL2main>)

if(B2CUT_INSTALL)
	install(TARGETS b2cut-demo)
endif()
