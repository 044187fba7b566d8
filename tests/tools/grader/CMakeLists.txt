# The runner's tests need a checkout to spoil. Theirs has this project, which
# has the real targets for the learner's files and borrows the built libraries.
set(grader "${PROJECT_SOURCE_DIR}/code/tools/grader")
set(practice "cmake_minimum_required(VERSION 3.22)
set(CMAKE_CXX_COMPILER [[${CMAKE_CXX_COMPILER}]])
set(CMAKE_CXX_FLAGS [[${CMAKE_CXX_FLAGS}]])
project(practice CXX)
set(CMAKE_CXX_STANDARD 20)
include_directories([[${PROJECT_SOURCE_DIR}/code]] build/exercises)
add_link_options(-pthread $<TARGET_PROPERTY:course-exercises,LINK_OPTIONS>)
include([[${grader}/LearnerTargets.cmake]])\n")
get_directory_property(libraries DIRECTORY "${grader}" DEFINITION all_libraries)
foreach(library IN LISTS libraries)
  string(APPEND practice "add_library(${library} INTERFACE CMakeLists.txt)
target_link_libraries(${library} INTERFACE [[$<TARGET_FILE:${library}>]])\n")
endforeach()
file(GENERATE OUTPUT practice/CMakeLists.txt CONTENT "${practice}")

string(LENGTH "${FIRENET_SANITIZE}" sanitizers)
firenet_add_tests(exercises . class PARTS class gradescope runner
  NEEDS course-learner course-exercises exercise-solutions exercise-variants)
target_sources(test-exercises PRIVATE
               "${grader}/course.cpp" "${grader}/run_checks.cpp"
               "${grader}/slips.cpp" "${grader}/instructor/specimens.cpp")
foreach(name encoding layouts results submissions submitters uploads zip)
  target_sources(test-exercises PRIVATE "${grader}/class/${name}.cpp")
endforeach()
find_package(nlohmann_json QUIET)
if(nlohmann_json_FOUND)
  target_link_libraries(test-exercises PRIVATE nlohmann_json::nlohmann_json)
else()
  message(STATUS "Skipping the tests of replays and Gradescope: nlohmann-json was not found")
  set_source_files_properties(replays_test.cpp gradescope_test.cpp
                              PROPERTIES HEADER_FILE_ONLY ON)
endif()
set_target_properties(test-exercises PROPERTIES UNITY_BUILD ON)
target_compile_options(test-exercises PRIVATE -O0)
target_compile_definitions(test-exercises PRIVATE
  "EXERCISE_FOLDER=\"${PROJECT_BINARY_DIR}/exercises\""
  "PRACTICE_PROJECT=\"${CMAKE_CURRENT_BINARY_DIR}/practice/CMakeLists.txt\""
  "CMAKE_PROGRAM=\"${CMAKE_COMMAND}\"" "CMAKE_GENERATOR=\"${CMAKE_GENERATOR}\""
  "FIRENET_CMAKE=\"${CMAKE_COMMAND}\""
  "COMPILER=\"${CMAKE_CXX_COMPILER}\""
  "FIRENET_SANITIZED=$<BOOL:${sanitizers}>"
  "CAN_LIMIT_MEMORY=$<AND:$<PLATFORM_ID:Linux>,$<NOT:$<BOOL:${sanitizers}>>>"
  # Only a maintainer's build insists that no exercise has been started.
  "EXPECT_UNTOUCHED=$<BOOL:${FIRENET_WERROR}>")
