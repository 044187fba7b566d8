add_library(exercise-catalogue STATIC catalogue.cpp)
target_link_libraries(exercise-catalogue PUBLIC firenet-common)

add_executable(course-exercises
  attempt.cpp course.cpp export.cpp learner.cpp main.cpp markdown.cpp)
target_link_libraries(course-exercises PRIVATE exercise-catalogue firenet-cli)
set_source_files_properties(main.cpp PROPERTIES COMPILE_DEFINITIONS
  "FIRENET_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\";FIRENET_BINARY_DIR=\"${PROJECT_BINARY_DIR}\"")
set_source_files_properties(attempt.cpp PROPERTIES COMPILE_DEFINITIONS
  "FIRENET_CMAKE=\"${CMAKE_COMMAND}\"")

add_executable(write-specimens specimens.cpp)
target_link_libraries(write-specimens PRIVATE exercise-catalogue)
set_target_properties(write-specimens PROPERTIES
  RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
