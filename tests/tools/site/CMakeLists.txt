firenet_add_tests(site . LINK firenet-site)

# Without Doxygen, the tests that build the sample book are skipped.
set(doxygen "")
if(DOXYGEN_EXECUTABLE)
  set(doxygen "${DOXYGEN_EXECUTABLE}")
endif()
target_compile_definitions(test-site PRIVATE
  "FIRENET_DOXYGEN=\"${doxygen}\"" "FIRENET_CMAKE=\"${CMAKE_COMMAND}\"")
