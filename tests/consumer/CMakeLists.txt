# A game outside the checkout. tests/consumer/run builds it by each route.
cmake_minimum_required(VERSION 3.21)
project(game LANGUAGES CXX)

set(ROUTE package CACHE STRING "package, subdirectory or fetch")
set(B2CUT_LOCATION "" CACHE STRING "b2cut's folder for 'subdirectory', or its git URL for 'fetch'")
option(OWN_BOX2D "Define a plain 'box2d' target, as a game that has Box2D 2.4 in its tree does" OFF)

if(OWN_BOX2D)
	find_path(box2d_headers box2d/box2d.h REQUIRED)
	find_library(box2d_library box2d REQUIRED)
	add_library(box2d INTERFACE)
	target_include_directories(box2d INTERFACE "$<BUILD_INTERFACE:${box2d_headers}>")
	target_link_libraries(box2d INTERFACE "${box2d_library}")
	set(CMAKE_DISABLE_FIND_PACKAGE_box2d ON)
endif()

function(describe_settings result)
	set(${result} "${CMAKE_BUILD_TYPE}|${CMAKE_CXX_FLAGS}|${CMAKE_CXX_STANDARD}|${BUILD_SHARED_LIBS}" PARENT_SCOPE)
endfunction()
describe_settings(before)

if(ROUTE STREQUAL "package")
	find_package(b2cut 0.1 CONFIG REQUIRED)
elseif(ROUTE STREQUAL "subdirectory")
	add_subdirectory("${B2CUT_LOCATION}" b2cut)
elseif(ROUTE STREQUAL "fetch")
	include(FetchContent)
	FetchContent_Declare(b2cut GIT_REPOSITORY "${B2CUT_LOCATION}" GIT_TAG main)
	FetchContent_MakeAvailable(b2cut)
else()
	message(FATAL_ERROR "Unknown route '${ROUTE}'")
endif()

describe_settings(after)
if(NOT before STREQUAL after)
	message(FATAL_ERROR "b2cut changed the game's settings from '${before}' to '${after}'")
endif()
get_property(packages GLOBAL PROPERTY PACKAGES_FOUND)
list(REMOVE_ITEM packages b2cut box2d Git PkgConfig)
if(packages)
	message(FATAL_ERROR "b2cut made the game depend on ${packages}")
endif()

if(OWN_BOX2D)
	# Fails if b2cut has taken the name.
	add_library(box2d::box2d ALIAS box2d)
endif()

add_executable(game game.cpp)
target_link_libraries(game PRIVATE b2cut::b2cut)

# Links only if b2cut is position-independent.
add_library(plugin SHARED game.cpp)
target_link_libraries(plugin PRIVATE b2cut::b2cut)
