file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(b2cut-demo-tests ${sources})
b2cut_compile_strictly(b2cut-demo-tests)
target_link_libraries(b2cut-demo-tests PRIVATE b2cut_demo_objects b2cut_support GTest::gtest_main)
target_compile_definitions(b2cut-demo-tests PRIVATE B2CUT_DEMO_PROGRAM="$<TARGET_FILE:b2cut-demo>"
	B2CUT_DEMO_TEST_DIR="${CMAKE_CURRENT_SOURCE_DIR}")
target_compile_options(b2cut-demo-tests PRIVATE $<$<NOT:$<BOOL:${MSVC}>>:-O0>)
add_dependencies(b2cut-demo-tests b2cut-demo)
gtest_discover_tests(b2cut-demo-tests TEST_PREFIX demo. DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
	PROPERTIES LABELS demo TIMEOUT 300)

add_test(NAME demo.RealWindow
	COMMAND xvfb-run --auto-servernum "--server-args=-screen 0 1280x800x24"
		"${CMAKE_CURRENT_SOURCE_DIR}/real_window.sh" $<TARGET_FILE:b2cut-demo>)
set_tests_properties(demo.RealWindow PROPERTIES LABELS demo TIMEOUT 120)

if(B2CUT_INSTALL)
	add_test(NAME demo.Installed
		COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/installed.sh" "${CMAKE_COMMAND}" "${PROJECT_BINARY_DIR}" $<CONFIG>)
	set_tests_properties(demo.Installed PROPERTIES LABELS demo TIMEOUT 120)
endif()
