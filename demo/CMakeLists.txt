# cmake/Parts.cmake has found SDL2, SDL2_ttf, gdk-pixbuf and cxxopts.
find_package(Threads REQUIRED)

set(font "${CMAKE_CURRENT_SOURCE_DIR}/font/Quicksand-Bold.ttf")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${font}")
file(SIZE "${font}" font_size)
file(READ "${font}" font_bytes HEX)
string(REGEX REPLACE ".." "0x\\0," font_bytes "${font_bytes}")
configure_file(font/font.cpp.in font.cpp @ONLY)

# Objects, since a linker would leave the scenes in an archive: nothing refers to them.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS app/*.cpp kit/*.cpp scenes/*.cpp)
add_library(b2cut_demo_objects OBJECT ${sources} "${CMAKE_CURRENT_BINARY_DIR}/font.cpp")
b2cut_compile_strictly(b2cut_demo_objects)
target_include_directories(b2cut_demo_objects PUBLIC .)
target_link_libraries(b2cut_demo_objects PUBLIC b2cut::b2cut SDL2::SDL2 PkgConfig::GdkPixbuf Threads::Threads
	PRIVATE cxxopts::cxxopts)

# A static build, as vcpkg makes, has only the target that ends in -static.
target_link_libraries(b2cut_demo_objects
	PUBLIC $<IF:$<TARGET_EXISTS:SDL2_ttf::SDL2_ttf>,SDL2_ttf::SDL2_ttf,SDL2_ttf::SDL2_ttf-static>)

# std::regex is slow to compile.
target_compile_definitions(b2cut_demo_objects PRIVATE CXXOPTS_NO_REGEX)

add_executable(b2cut-demo main.cpp)
b2cut_compile_strictly(b2cut-demo)
target_link_libraries(b2cut-demo PRIVATE $<TARGET_NAME_IF_EXISTS:SDL2::SDL2main> b2cut_demo_objects)

if(B2CUT_INSTALL)
	install(TARGETS b2cut-demo)
	install(FILES font/OFL.txt TYPE DOC RENAME Quicksand-OFL.txt)
endif()
