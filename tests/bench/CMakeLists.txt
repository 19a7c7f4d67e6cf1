find_package(benchmark CONFIG REQUIRED)
find_package(cxxopts CONFIG REQUIRED)
pkg_check_modules(clipper REQUIRED IMPORTED_TARGET polyclipping)

file(GLOB sources CONFIGURE_DEPENDS *.cpp rows/*.cpp box2d${B2CUT_BOX2D_MAJOR}/*.cpp)
add_executable(b2cut-bench ${sources})
b2cut_compile_strictly(b2cut-bench)
target_compile_definitions(b2cut-bench PRIVATE CXXOPTS_NO_REGEX)
target_link_libraries(b2cut-bench PRIVATE b2cut_support benchmark::benchmark cxxopts::cxxopts PkgConfig::clipper)
