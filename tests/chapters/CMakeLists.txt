find_package(nlohmann_json REQUIRED)
firenet_add_tests(chapters . LINK nlohmann_json::nlohmann_json
                  NEEDS programs)
list(JOIN FIRENET_CHAPTER_PROGRAMS " " names)
target_compile_definitions(test-chapters PRIVATE
  "FIRENET_CHAPTERS=\"${names}\""
  "PRUNED_PROGRAM=\"$<TARGET_FILE:ch03-pruned-dfs>\""
  "SANITIZED=${sanitized}")
