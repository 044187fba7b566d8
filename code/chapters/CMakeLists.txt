# One program a chapter. chNN-name starts at firenet::chNN::main(), in the
# chapter.cpp of the folder NN-*.
set(programs
    ch01-greedy
    ch02-naive-dfs
    ch03-pruned-dfs
    ch04-segment-graph
    ch05-augmenting-paths
    ch06-certificate
    ch07-hopcroft-karp
    ch08-big-boards
    ch09-variations)
set(FIRENET_CHAPTER_PROGRAMS ${programs} PARENT_SCOPE)

file(GLOB sources CONFIGURE_DEPENDS */chapter.cpp)
target_sources(firenet-commands PRIVATE ${sources})
foreach(program IN LISTS programs)
  string(REGEX MATCH "^[^-]+" namespace ${program})
  firenet_add_program(${program} ${namespace})
endforeach()

add_custom_target(programs)
add_dependencies(programs firenet-program ${programs})

# The experiments whose results the book prints.
file(GLOB sources CONFIGURE_DEPENDS */tables.cpp)
add_executable(book-facts book_facts.cpp ${sources})
set_target_properties(book-facts PROPERTIES UNITY_BUILD ON
                      UNITY_BUILD_BATCH_SIZE 0)
target_link_libraries(book-facts PRIVATE firenet firenet-mistakes
                      firenet-system)
