# A game that a tape of bytes plays, and the rules that its cuts are held to.
add_library(b2cut_game STATIC edits.cpp figures.cpp game.cpp request.cpp rules.cpp snapshot.cpp split_rules.cpp tape.cpp)
b2cut_compile_strictly(b2cut_game)
target_link_libraries(b2cut_game PUBLIC b2cut_support)

function(b2cut_add_player target source)
	add_executable(${target} ${source})
	b2cut_compile_strictly(${target})
	target_link_libraries(${target} PRIVATE b2cut_game)
endfunction()

b2cut_add_player(b2cut-replay replay.cpp)
b2cut_add_player(b2cut-soak soak.cpp)

if(B2CUT_LIBFUZZER)
	foreach(name cuts outlines trace)
		b2cut_add_player(b2cut-fuzz-${name} ${name}.cpp)
		target_link_options(b2cut-fuzz-${name} PRIVATE -fsanitize=fuzzer)
	endforeach()

	# Only the library's coverage should steer the fuzzer, and counting that of the checks would slow it down.
	target_compile_options(b2cut_game PRIVATE -fno-sanitize=fuzzer-no-link)
	target_compile_options(b2cut_support PRIVATE -fno-sanitize=fuzzer-no-link)
endif()
