foreach(name 01-greedy 02-naive-dfs 03-pruned-dfs 04-segment-graph
        05-augmenting-paths 06-certificate 07-hopcroft-karp 08-big-boards
        09-variations)
  string(SUBSTRING ${name} 0 2 number)
  file(GLOB source ${number}-*/chapter.cpp)
  add_executable(ch${name} "${source}")
  target_link_libraries(ch${name} PRIVATE firenet-cli)
  list(APPEND chapter_programs ch${name})
endforeach()
set(FIRENET_CHAPTER_PROGRAMS ${chapter_programs} PARENT_SCOPE)

add_custom_target(programs)
add_dependencies(programs firenet-program ${chapter_programs})
