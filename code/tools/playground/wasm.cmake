# Finds a compiler for WebAssembly. Sets wasm_missing to what is wrong, if
# anything is. Only success is remembered, so configuring again after an
# install is enough.
find_program(FIRENET_WASM_COMPILER NAMES clang++ clang++-14
             DOC "The clang that compiles the playground")
set(FIRENET_WASM_FLAGS "" CACHE STRING
    "More flags for that clang, such as --sysroot=DIR")
separate_arguments(wasm_flags NATIVE_COMMAND "${FIRENET_WASM_FLAGS}")
set(wasm_compiler "${FIRENET_WASM_COMPILER}" --target=wasm32-wasi -std=c++20
                  -fno-exceptions ${wasm_flags})

set(wasm_missing "")
if(NOT FIRENET_WASM_COMPILER)
  set(wasm_missing "clang was not found")
elseif(NOT "${wasm_compiler}" STREQUAL "${FIRENET_WASM_CHECKED}")
  file(WRITE "${CMAKE_CURRENT_BINARY_DIR}/probe.cpp"
       "#include <new>\nint* probe() { return new (std::nothrow) int; }\n")
  execute_process(
    COMMAND ${wasm_compiler} -mexec-model=reactor probe.cpp -o probe.wasm
    WORKING_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}"
    RESULT_VARIABLE status OUTPUT_QUIET ERROR_QUIET)
  if(status EQUAL 0)
    set(FIRENET_WASM_CHECKED "${wasm_compiler}" CACHE INTERNAL "")
  else()
    set(wasm_missing "clang lacks its WebAssembly libraries or linker")
  endif()
endif()

# Compiles the sources as one unit, so that their headers are parsed once.
function(add_wasm_module module)
  set(unit "${module}.cpp")
  set(object "${module}.o")
  list(TRANSFORM ARGN REPLACE ".+" "#include \"\\0\"\n" OUTPUT_VARIABLE lines)
  string(JOIN "" text ${lines})
  file(GENERATE OUTPUT "${unit}" CONTENT "${text}")
  add_custom_command(OUTPUT "${object}"
    COMMAND ${CMAKE_CXX_COMPILER_LAUNCHER} ${wasm_compiler} -Os
            "-I${PROJECT_SOURCE_DIR}/code" -MD -MF "${object}.d"
            -c "${unit}" -o "${object}"
    DEPENDS "${unit}" ${ARGN} DEPFILE "${object}.d"
    COMMENT "Compiling the playground to WebAssembly" VERBATIM)
  add_custom_command(OUTPUT "${module}"
    COMMAND ${wasm_compiler} -mexec-model=reactor "${object}" -o "${module}"
            -Wl,--strip-all,--stack-first,-z,stack-size=1048576
    DEPENDS "${object}" VERBATIM)
endfunction()
