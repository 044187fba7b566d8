firenet_add_tests(input . NEEDS firenet-program ${FIRENET_CHAPTER_PROGRAMS})
list(JOIN FIRENET_CHAPTER_PROGRAMS " " chapters)
target_compile_definitions(test-input PRIVATE
  "CHAPTER_PROGRAMS=\"${chapters}\""
  "BIN_FOLDER=\"${CMAKE_RUNTIME_OUTPUT_DIRECTORY}\""
  "SANITIZED=${sanitized}")
