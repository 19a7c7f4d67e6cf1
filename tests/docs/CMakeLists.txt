# Compiles every C++ block of the manual, and runs those that are whole programs. See extract_examples.py.
find_package(Python3 3.9 REQUIRED COMPONENTS Interpreter)
find_package(SDL2 CONFIG REQUIRED)

file(GLOB pages CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/*.md" "${PROJECT_SOURCE_DIR}/docs/*.md")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${pages} extract_examples.py manual.py)
execute_process(
	COMMAND "${Python3_EXECUTABLE}" -B extract_examples.py ${B2CUT_BOX2D_MAJOR} "${CMAKE_CURRENT_BINARY_DIR}"
	WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}"
	OUTPUT_VARIABLE examples
	COMMAND_ERROR_IS_FATAL ANY)

foreach(example IN LISTS examples)
	cmake_path(GET example STEM name)
	set(target b2cut-example-${name})
	if(example MATCHES "\\.program\\.cpp$")
		add_executable(${target} "${example}")
		add_test(NAME Example.${name} COMMAND ${target})
		set_tests_properties(Example.${name} PROPERTIES TIMEOUT 60)
	else()
		add_library(${target} OBJECT "${example}")
		target_include_directories(${target} PRIVATE .)
		target_link_libraries(${target} PRIVATE SDL2::SDL2)
	endif()
	target_link_libraries(${target} PRIVATE b2cut::b2cut)
endforeach()
