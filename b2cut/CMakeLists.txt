file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.cpp)
list(FILTER sources EXCLUDE REGEX "/src/engine/box2d[^${B2CUT_BOX2D_MAJOR}]/")
add_library(b2cut STATIC ${sources})
add_library(b2cut::b2cut ALIAS b2cut)
b2cut_compile_strictly(b2cut)
target_compile_features(b2cut PUBLIC cxx_std_17)
target_precompile_headers(b2cut PRIVATE
	<algorithm> <array> <cmath> <functional> <map> <memory> <numeric> <optional> <set> <string> <vector>)
target_include_directories(b2cut
	PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>
	PRIVATE src)

# A game's own Box2D target cannot be exported, even by an alias, so b2cutConfig.cmake links the installed library.
target_link_libraries(b2cut PUBLIC $<BUILD_INTERFACE:${B2CUT_BOX2D_TARGET}>)

# Checks that take a pass over the data. Like the asserts, they are off under NDEBUG.
target_compile_definitions(b2cut PRIVATE
	$<$<OR:$<CONFIG:Debug>,$<BOOL:${B2CUT_WITH_TESTS}>,$<BOOL:${B2CUT_BUILD_FUZZ}>>:B2CUT_VALIDATION>)

# A cut is many small steps. GCC then inlines more of them, although the library is position-independent.
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
	target_compile_options(b2cut PRIVATE
		-fno-semantic-interposition --param=max-inline-insns-auto=150 --param=max-inline-insns-single=500)
endif()
