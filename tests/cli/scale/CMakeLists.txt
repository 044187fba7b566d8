# These set limits on memory, which only Linux enforces and which a sanitizer's
# own memory would break.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux" AND NOT FIRENET_SANITIZE)
  firenet_add_tests(scale . NEEDS firenet-program)
  target_compile_definitions(test-scale PRIVATE
    "FIRENET_PROGRAM=\"$<TARGET_FILE:firenet-program>\"")
endif()
