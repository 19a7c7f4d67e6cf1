set(B2CUT_TEST_FILES "" CACHE STRING "Build only the test files whose path matches this regular expression")

find_package(GEOS CONFIG REQUIRED)
find_package(Threads REQUIRED)
find_path(B2CUT_STB_DIR stb_image.h PATH_SUFFIXES stb REQUIRED)

# What the tests, benchmarks and fuzzers share: worlds on either Box2D, shapes, the oracle and the games.
file(GLOB support_sources CONFIGURE_DEPENDS play/dig.cpp play/games.cpp play/material_games.cpp play/rigs.cpp play/siege.cpp support/*.cpp support/box2d${B2CUT_BOX2D_MAJOR}/*.cpp)
add_library(b2cut_support STATIC ${support_sources})
b2cut_compile_strictly(b2cut_support)
target_precompile_headers(b2cut_support PRIVATE <algorithm> <cmath> <functional> <map> <memory> <sstream> <vector>)
target_include_directories(b2cut_support PUBLIC . "${PROJECT_SOURCE_DIR}/b2cut/src")
target_include_directories(b2cut_support SYSTEM PUBLIC "${B2CUT_STB_DIR}")
target_link_libraries(b2cut_support PUBLIC b2cut::b2cut GEOS::geos_c Threads::Threads)
cmake_path(SET corpus_directory NORMALIZE "${PROJECT_SOURCE_DIR}/../shared/corpus")
target_compile_definitions(b2cut_support PUBLIC B2CUT_CORPUS_DIR="${corpus_directory}")

if(B2CUT_WITH_TESTS)
	file(GLOB test_sources CONFIGURE_DEPENDS
		harness/*.cpp api/*.cpp geometry/*.cpp pipeline/*.cpp oracle/*.cpp play/*_test.cpp box2d${B2CUT_BOX2D_MAJOR}/*.cpp)
	list(FILTER test_sources INCLUDE REGEX "${B2CUT_TEST_FILES}")
	add_executable(b2cut-tests ${test_sources})
	b2cut_compile_strictly(b2cut-tests)
	target_link_libraries(b2cut-tests PRIVATE b2cut_support GTest::gtest_main)
	target_precompile_headers(b2cut-tests PRIVATE <gtest/gtest.h> <box2d/box2d.h> <algorithm> <cmath> <functional>)
	# Optimising assertions takes far longer than it saves: the work is done in the libraries.
	target_compile_options(b2cut-tests PRIVATE $<$<NOT:$<BOOL:${MSVC}>>:-O0>)

	include(GoogleTest)
	gtest_discover_tests(b2cut-tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 PROPERTIES TIMEOUT 300)

	add_subdirectory(allocations)
	if(TARGET b2cut-demo)
		add_subdirectory(demo)
	endif()
	if(B2CUT_BUILD_EXAMPLES)
		add_subdirectory(docs)
	endif()
endif()

if(B2CUT_BUILD_BENCH)
	find_package(PkgConfig REQUIRED)
	add_subdirectory(bench)
endif()

if(B2CUT_BUILD_FUZZ)
	add_subdirectory(fuzz)
endif()
