# Chooses the Box2D to build against, and sets
#   B2CUT_BOX2D_TARGET   the name of its target
#   B2CUT_BOX2D_MAJOR    2 or 3; set it yourself if the headers cannot be found

# Appends to `list` the include directories that `target` and the targets it links hand to their users.
function(b2cut_collect_includes target list)
	get_property(directories TARGET ${target} PROPERTY INTERFACE_INCLUDE_DIRECTORIES)
	string(REGEX REPLACE "\\$<BUILD_INTERFACE:([^>]*)>" "\\1" directories "${directories}")
	string(GENEX_STRIP "${directories}" directories)
	list(APPEND ${list} ${directories})

	get_property(libraries TARGET ${target} PROPERTY INTERFACE_LINK_LIBRARIES)
	foreach(library IN LISTS libraries)
		if(TARGET "${library}")
			b2cut_collect_includes(${library} ${list})
		endif()
	endforeach()
	set(${list} "${${list}}" PARENT_SCOPE)
endfunction()

# Box2D's version numbers mislead, and a game's own target has none. But only 2.4 has b2_body.h.
function(b2cut_detect_box2d_major target result)
	set(includes "")
	b2cut_collect_includes(${target} includes)
	get_directory_property(inherited INCLUDE_DIRECTORIES)
	foreach(directory IN LISTS inherited includes CMAKE_CXX_IMPLICIT_INCLUDE_DIRECTORIES)
		if(EXISTS "${directory}/box2d/b2_body.h")
			set(${result} 2 PARENT_SCOPE)
			return()
		elseif(EXISTS "${directory}/box2d/box2d.h")
			set(${result} 3 PARENT_SCOPE)
			return()
		endif()
	endforeach()
	message(FATAL_ERROR "b2cut: box2d/box2d.h is not in the include directories of the target '${target}'. "
		"Add its directory there, or set B2CUT_BOX2D_MAJOR to 2 (Box2D 2.4) or 3 (Box2D 3.1).")
endfunction()

if(NOT TARGET box2d::box2d AND NOT TARGET box2d)
	find_package(box2d CONFIG QUIET)
endif()

# No alias is added over a game's own target: the game may add the same one later.
if(TARGET box2d::box2d)
	set(B2CUT_BOX2D_TARGET box2d::box2d)
elseif(TARGET box2d)
	set(B2CUT_BOX2D_TARGET box2d)
else()
	message(FATAL_ERROR "b2cut needs Box2D 2.4 or 3.1, and found neither. Do one of these:\n"
		"  install it (Debian and Ubuntu: apt-get install libbox2d-dev)\n"
		"  name its install prefix in CMAKE_PREFIX_PATH\n"
		"  define your own 'box2d' or 'box2d::box2d' target before adding b2cut")
endif()

if(NOT B2CUT_BOX2D_MAJOR)
	b2cut_detect_box2d_major(${B2CUT_BOX2D_TARGET} B2CUT_BOX2D_MAJOR)
endif()
message(STATUS "b2cut: building for Box2D ${B2CUT_BOX2D_MAJOR}, from the target ${B2CUT_BOX2D_TARGET}")
