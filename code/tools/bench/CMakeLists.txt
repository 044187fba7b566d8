# The recording and what is made from it need no package, since the book uses
# them.
add_library(firenet-bench STATIC plot.cpp recording.cpp tables.cpp)
target_link_libraries(firenet-bench PUBLIC firenet firenet-system)
target_compile_definitions(firenet-bench PUBLIC
  "FIRENET_BENCH_DIR=\"${CMAKE_CURRENT_SOURCE_DIR}\"")
set_target_properties(firenet-bench PROPERTIES UNITY_BUILD ON)
target_compile_options(firenet-bench PUBLIC -O0) # Nothing timed links this.

add_executable(bench-report report_main.cpp)
target_link_libraries(bench-report PRIVATE firenet-bench firenet-run-main)

find_path(SUITESPARSE_INCLUDE btf.h PATH_SUFFIXES suitesparse)
find_library(BTF_LIBRARY btf)
find_library(CXSPARSE_LIBRARY cxsparse)
find_path(IGRAPH_INCLUDE igraph.h PATH_SUFFIXES igraph)
find_library(IGRAPH_LIBRARY igraph)
if(NOT (SUITESPARSE_INCLUDE AND BTF_LIBRARY AND CXSPARSE_LIBRARY
        AND IGRAPH_INCLUDE AND IGRAPH_LIBRARY))
  add_custom_target(bench
    COMMAND ${CMAKE_COMMAND} -E echo
            "The benchmark needs SuiteSparse and igraph. Run ./course bench."
    COMMAND ${CMAKE_COMMAND} -E false)
  return()
endif()

# The peers have a program of their own, so that their libraries add nothing to
# the memory measured for ours.
add_executable(bench-peer EXCLUDE_FROM_ALL peer_main.cpp trial.cpp)
target_compile_definitions(bench-peer PRIVATE
  "FIRENET_BENCH_DIR=\"${CMAKE_CURRENT_SOURCE_DIR}\"")
target_include_directories(bench-peer SYSTEM PRIVATE
  ${SUITESPARSE_INCLUDE} ${IGRAPH_INCLUDE})
target_link_libraries(bench-peer PRIVATE
  firenet firenet-system
  ${BTF_LIBRARY} ${CXSPARSE_LIBRARY} ${IGRAPH_LIBRARY})

add_executable(bench-course EXCLUDE_FROM_ALL course_main.cpp trial.cpp)
target_link_libraries(bench-course PRIVATE firenet firenet-system)

add_executable(bench EXCLUDE_FROM_ALL bench_main.cpp runner.cpp)
target_link_libraries(bench PRIVATE firenet-bench firenet-run-main)
target_compile_definitions(bench PRIVATE
  "FIRENET_PEER=\"$<TARGET_FILE:bench-peer>\""
  "FIRENET_OURS=\"$<TARGET_FILE:bench-course>\""
  "FIRENET_BUILD=\"${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION}, CMake's ${CMAKE_BUILD_TYPE} flags\"")
add_dependencies(bench bench-peer bench-course)

# A recording also races the tuned solver of the first release, which comes from
# the history. Its sources take the place of the library's.
set(release bac6400)
execute_process(COMMAND git cat-file -e "${release}:code/firenet/tuned"
  WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}" RESULT_VARIABLE missing ERROR_QUIET)
set(released_program "")
if(missing EQUAL 0)
  set(old "${CMAKE_CURRENT_BINARY_DIR}/released")
  set(old_sources flat_graph matcher nearby parallel push_relabel scan tuned)
  list(TRANSFORM old_sources REPLACE ".+" "${old}/code/firenet/tuned/\\0.cpp")
  add_custom_command(OUTPUT ${old_sources}
    COMMAND ${CMAKE_COMMAND} -E make_directory "${old}"
    COMMAND git -C "${PROJECT_SOURCE_DIR}" archive -o "${old}/tuned.tar"
            ${release} code/firenet/tuned
    COMMAND ${CMAKE_COMMAND} -E chdir "${old}" ${CMAKE_COMMAND} -E tar xf tuned.tar
    VERBATIM)
  add_executable(bench-released EXCLUDE_FROM_ALL released_main.cpp trial.cpp
                 ${old_sources})
  set_target_properties(bench-released PROPERTIES UNITY_BUILD ON
                        UNITY_BUILD_BATCH_SIZE 0)
  set_source_files_properties(released_main.cpp trial.cpp PROPERTIES
                              SKIP_UNITY_BUILD_INCLUSION ON)
  target_include_directories(bench-released BEFORE PRIVATE "${old}/code")
  target_link_libraries(bench-released PRIVATE firenet firenet-system)
  add_dependencies(bench bench-released)
  set(released_program "$<TARGET_FILE:bench-released>")
endif()
target_compile_definitions(bench PRIVATE "FIRENET_RELEASED=\"${released_program}\"")
