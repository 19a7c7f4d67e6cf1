# A program of its own, because it replaces operator new.
add_executable(b2cut-allocation-tests allocations_test.cpp)
b2cut_compile_strictly(b2cut-allocation-tests)
target_link_libraries(b2cut-allocation-tests PRIVATE b2cut_support GTest::gtest_main)
gtest_discover_tests(b2cut-allocation-tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60)
