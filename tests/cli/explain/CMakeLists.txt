find_package(nlohmann_json REQUIRED)
firenet_add_tests(explain "${CMAKE_CURRENT_SOURCE_DIR}"
                  LINK nlohmann_json::nlohmann_json NEEDS firenet-program)
target_compile_definitions(test-explain PRIVATE
  "FIRENET_PROGRAM=\"$<TARGET_FILE:firenet-program>\"")
