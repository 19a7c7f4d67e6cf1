# Gives one of b2cut's own targets its language level, warnings and floating-point rules. None reaches a user's code.
function(b2cut_compile_strictly target)
	target_compile_features(${target} PRIVATE cxx_std_17)
	set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON)
	if(MSVC)
		target_compile_options(${target} PRIVATE /W4 /fp:precise $<$<BOOL:${B2CUT_WERROR}>:/WX>)
		return()
	endif()

	target_compile_options(${target} PRIVATE
		-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wsign-conversion -Wold-style-cast
		$<$<BOOL:${B2CUT_WERROR}>:-Werror>
		# A game's -ffast-math would remove the checks for NaN, and a fused multiply-add rounds differently
		# from one build to the next.
		-fno-fast-math -ffp-contract=off)

	# GCC's packing of x and y into one register is slower here.
	if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
		target_compile_options(${target} PRIVATE -fno-tree-slp-vectorize)
	endif()

	# GCC 12's vectoriser fuses the products of a rotation all the same, wherever the processor can.
	if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
		if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
			target_compile_options(${target} PRIVATE -mno-fma -mno-fma4 -mno-avx512f)
		else()
			target_compile_options(${target} PRIVATE -fno-tree-vectorize)
		endif()
	endif()

	# A game that chose no build type and no -O flag would get unoptimised cuts by accident.
	get_directory_property(inherited COMPILE_OPTIONS)
	if(NOT " ${CMAKE_CXX_FLAGS};${inherited}" MATCHES "[ ;:]-O")
		target_compile_options(${target} PRIVATE $<$<CONFIG:>:-O3>)
	endif()
endfunction()
