# .ci/package builds the consumer from outside, with installed/ and fetched/.
# Here it meets the project's own warnings and linters.
add_executable(consumer consumer.cpp)
target_link_libraries(consumer PRIVATE firenet::firenet)
set_target_properties(consumer PROPERTIES
  RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests")
add_test(NAME consumer COMMAND consumer)
set_tests_properties(consumer PROPERTIES PASS_REGULAR_EXPRESSION "^4\n$")
