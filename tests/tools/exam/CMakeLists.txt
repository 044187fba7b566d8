firenet_add_tests(exam . LINK exam-pages NEEDS course-exam)
target_compile_options(test-exam PRIVATE -O0)
target_compile_definitions(test-exam PRIVATE
  "FIRENET_EXAM=\"$<TARGET_FILE:course-exam>\"")
