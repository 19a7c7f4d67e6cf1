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

	# The loops are too short to gain from GCC's vectoriser, and that of GCC 12 fuses multiply-adds all the same.
	target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-tree-vectorize>)

	# A game that chose no build type and no -O flag would get unoptimised cuts by accident.
	get_directory_property(inherited COMPILE_OPTIONS)
	if(NOT " ${CMAKE_CXX_FLAGS};${inherited}" MATCHES "[ ;:]-O")
		target_compile_options(${target} PRIVATE $<$<CONFIG:>:-O3>)
	endif()
endfunction()
