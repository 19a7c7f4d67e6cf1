# Looks for the packages of the demo and of the tests, and sets
#   B2CUT_WITH_DEMO, B2CUT_WITH_TESTS   whether each is built
#   B2CUT_STB_DIR                       the folder of stb_image.h; set it yourself if it is not found

# Decides on B2CUT_BUILD_<PART>. The other arguments are the packages that it needs, and then their names on each system.
function(b2cut_choose_part part)
	cmake_parse_arguments(PARSE_ARGV 1 arg "" "DEBIAN;FEDORA;HOMEBREW;VCPKG" NEEDS)
	set(missing "")
	foreach(package IN LISTS arg_NEEDS)
		if(NOT ${package}_FOUND)
			list(APPEND missing ${package})
		endif()
	endforeach()
	if(NOT missing)
		set(B2CUT_WITH_${part} ON PARENT_SCOPE)
		return()
	endif()

	string(TOLOWER ${part} name)
	list(JOIN missing ", " missing)
	string(CONCAT reason "CMake did not find ${missing}. These packages are needed:\n"
		"     Debian, Ubuntu: ${arg_DEBIAN}\n"
		"     Fedora:         ${arg_FEDORA}\n"
		"     Homebrew:       ${arg_HOMEBREW}\n"
		"     vcpkg:          ${arg_VCPKG}")
	string(TOUPPER "${B2CUT_BUILD_${part}}" choice)
	if(choice STREQUAL "AUTO")
		message(STATUS "b2cut: leaving out the ${name}. ${reason}")
	else()
		message(FATAL_ERROR "b2cut: cannot build the ${name}. ${reason}")
	endif()
endfunction()

set(B2CUT_WITH_DEMO OFF)
if(B2CUT_BUILD_DEMO AND NOT B2CUT_BOX2D_MAJOR EQUAL 2)
	message(STATUS "b2cut: leaving out the demo. It needs Box2D 2.4.")
elseif(B2CUT_BUILD_DEMO)
	find_package(SDL2 2.24 CONFIG QUIET)
	find_package(SDL2_ttf CONFIG QUIET)
	find_package(cxxopts CONFIG QUIET)
	find_package(PkgConfig QUIET)
	if(PKG_CONFIG_FOUND)
		pkg_check_modules(GdkPixbuf QUIET IMPORTED_TARGET gdk-pixbuf-2.0)
	endif()
	b2cut_choose_part(DEMO NEEDS SDL2 SDL2_ttf GdkPixbuf cxxopts
		DEBIAN "libsdl2-dev (2.24 or later) libsdl2-ttf-dev libgdk-pixbuf-2.0-dev libcxxopts-dev"
		FEDORA "SDL2-devel SDL2_ttf-devel gdk-pixbuf2-devel cxxopts-devel"
		HOMEBREW "sdl2 sdl2_ttf gdk-pixbuf pkgconf cxxopts"
		VCPKG "sdl2 sdl2-ttf gdk-pixbuf pkgconf cxxopts")
endif()

set(B2CUT_WITH_TESTS OFF)
if(B2CUT_BUILD_TESTS)
	find_package(GTest CONFIG QUIET)
	find_package(GEOS CONFIG QUIET)
	find_path(B2CUT_STB_DIR stb_image.h PATH_SUFFIXES stb DOC "The folder of stb_image.h")
	set(stb_FOUND "${B2CUT_STB_DIR}")
	b2cut_choose_part(TESTS NEEDS GTest GEOS stb
		DEBIAN "libgtest-dev libgeos-dev libstb-dev"
		FEDORA "gtest-devel geos-devel stb_image-devel"
		HOMEBREW "googletest geos, and a copy of stb_image.h in the folder B2CUT_STB_DIR"
		VCPKG "gtest geos stb")
endif()
