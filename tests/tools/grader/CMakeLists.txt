# The checks, compiled once for all the exercises. Light optimisation halves the
# wait before a learner's first verdict.
file(GLOB sources CONFIGURE_DEPENDS checks/*.cpp)
add_library(exercise-checks STATIC ${sources})
target_link_libraries(exercise-checks PUBLIC test-support)
target_compile_options(exercise-checks PRIVATE -Og)
set_target_properties(exercise-checks PROPERTIES
  ARCHIVE_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/exercises")

include(LearnerTargets.cmake)

# The solutions in one program, and the starting files and edited solutions in
# another. Neither reads a learner's file.
file(GLOB_RECURSE specimens CONFIGURE_DEPENDS
     "${PROJECT_SOURCE_DIR}/code/exercises/originals/*.txt"
     "${PROJECT_SOURCE_DIR}/code/solutions/*.txt"
     "${PROJECT_SOURCE_DIR}/code/solutions/*.cpp")
add_custom_command(OUTPUT solutions.cpp variants.cpp
  COMMAND write-specimens "${PROJECT_SOURCE_DIR}" "${CMAKE_CURRENT_BINARY_DIR}"
  DEPENDS write-specimens "${list_file}" ${specimens} VERBATIM)
add_custom_target(exercise-specimens DEPENDS solutions.cpp variants.cpp)
foreach(name solutions variants)
  add_executable(exercise-${name} "${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp")
  firenet_build_as_exercise(exercise-${name} ${name})
  add_dependencies(exercise-${name} exercise-specimens)
endforeach()
target_compile_options(exercise-variants PRIVATE -w)

# The runner's tests need a checkout to spoil. Theirs has this project, which
# has the real targets for the learner's files and borrows everything else.
file(GENERATE OUTPUT practice/CMakeLists.txt CONTENT
"cmake_minimum_required(VERSION 3.22)
set(CMAKE_CXX_COMPILER [[${CMAKE_CXX_COMPILER}]])
project(practice CXX)
set(CMAKE_CXX_STANDARD 20)
enable_testing()
add_library(exercise-checks INTERFACE \"\${PROJECT_SOURCE_DIR}/CMakeLists.txt\")
target_include_directories(exercise-checks INTERFACE
  [[$<TARGET_PROPERTY:exercise-checks,INCLUDE_DIRECTORIES>]])
target_link_options(exercise-checks INTERFACE
  $<TARGET_PROPERTY:exercise-checks,LINK_OPTIONS>)
target_link_libraries(exercise-checks INTERFACE -pthread
  [[$<TARGET_FILE:exercise-checks>]] [[$<TARGET_FILE:test-support>]]
  [[$<TARGET_FILE:firenet-mistakes>]] [[$<TARGET_FILE:firenet-system>]] [[$<TARGET_FILE:firenet>]])
include([[${CMAKE_CURRENT_SOURCE_DIR}/LearnerTargets.cmake]])
")

firenet_add_tests(exercises . LINK exercise-catalogue
                  NEEDS course-exercises exercise-solutions exercise-variants)
target_compile_definitions(test-exercises PRIVATE
  "EXERCISE_FOLDER=\"${exercise_folder}\""
  "PRACTICE_PROJECT=\"${CMAKE_CURRENT_BINARY_DIR}/practice/CMakeLists.txt\""
  "CMAKE_PROGRAM=\"${CMAKE_COMMAND}\"" "CMAKE_GENERATOR=\"${CMAKE_GENERATOR}\""
  # Only a maintainer's build insists that no exercise has been started.
  "EXPECT_UNTOUCHED=$<BOOL:${FIRENET_WERROR}>")
