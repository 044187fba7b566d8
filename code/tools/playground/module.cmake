# cmake [-DIF_STALE=warn|build] [-DCOMPILER=clang++] [-DFLAGS=...] -P module.cmake
#
# firenet.wasm, the playground's C++, is committed, so that a reader needs no
# toolchain for it. firenet.wasm.hash says which sources it was built from.
# If it is stale, this script fails, unless it is told to warn or to build.
cmake_minimum_required(VERSION 3.22)
get_filename_component(code "${CMAKE_CURRENT_LIST_DIR}/../.." ABSOLUTE)
set(module "${CMAKE_CURRENT_LIST_DIR}/firenet.wasm")

include("${CMAKE_CURRENT_LIST_DIR}/parts.cmake")
# The table names its rows, and does not include them.
file(GLOB_RECURSE rows RELATIVE "${code}" "${code}/problems/*.cpp")
list(FILTER rows EXCLUDE REGEX "/exam/")
get_parts("tools/playground/entry.cpp;${rows}" parts)

function(get_hashes result)
  set(text "")
  foreach(path tools/playground/module.cmake ${parts})
    file(READ "${code}/${path}" content)
    string(APPEND text "${path}\n${content}")
  endforeach()
  string(REPLACE "\r" "" text "${text}")
  string(SHA256 of_sources "${text}")
  file(SHA256 "${module}" of_module)
  set(${result} "sources ${of_sources}\nmodule ${of_module}\n" PARENT_SCOPE)
endfunction()

if(EXISTS "${module}" AND EXISTS "${module}.hash")
  get_hashes(hashes)
  file(READ "${module}.hash" recorded)
  if(hashes STREQUAL recorded)
    return()
  endif()
endif()

set(stale "The playground's module is not built from the library as it is now. "
          "Run ./course sync.")
if(IF_STALE STREQUAL "warn")
  message(NOTICE ${stale})
  return()
elseif(NOT IF_STALE STREQUAL "build")
  message(FATAL_ERROR ${stale})
endif()

if(NOT COMPILER)
  set(COMPILER clang++)
endif()
separate_arguments(FLAGS NATIVE_COMMAND "${FLAGS}")
# One unit, so that the headers are parsed once. Its paths are relative, so that
# the module is the same in every checkout.
list(TRANSFORM parts REPLACE ".+" "#include \"\\0\"\n" OUTPUT_VARIABLE unit)
list(FILTER unit INCLUDE REGEX "\\.cpp\"")
string(JOIN "" unit ${unit})
message(STATUS "Compiling the playground to WebAssembly")
execute_process(
  COMMAND "${CMAKE_COMMAND}" -E echo "${unit}"
  COMMAND "${COMPILER}" --target=wasm32-wasi -std=c++20 -fno-exceptions -Os -I.
          ${FLAGS} -mexec-model=reactor -x c++ - -o "${module}.new"
          -Wl,--strip-all,--stack-first,-z,stack-size=1048576
  WORKING_DIRECTORY "${code}" RESULT_VARIABLE status)
if(NOT status EQUAL 0)
  message(FATAL_ERROR "${COMPILER} did not build the module (${status}). "
          "chapters/reference/playground.md says what it needs.")
endif()
file(RENAME "${module}.new" "${module}")
file(CHMOD "${module}" PERMISSIONS OWNER_READ OWNER_WRITE GROUP_READ WORLD_READ)
get_hashes(hashes)
file(WRITE "${module}.hash" "${hashes}")
