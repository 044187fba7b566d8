firenet_add_tests(setup .)
target_compile_options(test-setup PRIVATE -O0)
target_compile_definitions(test-setup PRIVATE "CMAKE_PROGRAM=\"${CMAKE_COMMAND}\"")
