find_package(nlohmann_json REQUIRED)

# A program with a choice of faults, for the judge to find.
add_executable(faulty subject/faulty.cpp)
target_link_libraries(faulty PRIVATE firenet-common)
set_target_properties(faulty PROPERTIES
  RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests")

firenet_add_tests(judge . LINK nlohmann_json::nlohmann_json
  NEEDS faulty firenet-program contest-naive-dfs contest-matching)
target_compile_definitions(test-judge PRIVATE
  "FAULTY=\"$<TARGET_FILE:faulty>\""
  "NAIVE_DFS=\"$<TARGET_FILE:contest-naive-dfs>\""
  "MATCHING=\"$<TARGET_FILE:contest-matching>\"")
