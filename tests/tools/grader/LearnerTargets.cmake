# A target, exercise-NAME, for each of the learner's files. None is part of the
# default build, and CTest runs them only with -C exercises.
set(exercise_folder "${PROJECT_BINARY_DIR}/exercises")

# Unoptimised, for quick compiling and true line numbers, and with the checks
# that turn a bad index or a missing return into a report. Trapping needs no
# sanitizer library.
function(firenet_build_as_exercise target name)
  set_target_properties(${target} PROPERTIES
    OUTPUT_NAME ${name} RUNTIME_OUTPUT_DIRECTORY "${exercise_folder}")
  target_link_libraries(${target} PRIVATE exercise-checks)
  target_compile_definitions(${target} PRIVATE _GLIBCXX_ASSERTIONS
    _LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST)
  target_compile_options(${target} PRIVATE -O0 -UNDEBUG
    -fsanitize=bounds,return -fsanitize-undefined-trap-on-error)
endfunction()

set(list_file "${PROJECT_SOURCE_DIR}/code/exercises/list.txt")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${list_file}")
file(STRINGS "${list_file}" lines REGEX "^[a-z0-9]")
# A deleted file loses its own target, and must break nothing else.
file(GLOB present CONFIGURE_DEPENDS
     "${PROJECT_SOURCE_DIR}/code/exercises/*/*.cpp")

foreach(line IN LISTS lines)
  separate_arguments(words UNIX_COMMAND "${line}")
  list(POP_FRONT words name chapter minutes section)
  set(source ${present})
  list(FILTER source INCLUDE REGEX "/0?${chapter}/${name}\\.cpp$")
  if(NOT source)
    continue()
  endif()
  string(REPLACE "-" "_" check ${name})
  list(JOIN words ", " functions)
  set(entry "${exercise_folder}/entries/${name}.hpp")
  file(CONFIGURE OUTPUT "${entry}" @ONLY CONTENT
"#include \"tools/grader/checks/entry.hpp\"
FIRENET_EXERCISE(\"@name@\", @check@(@functions@))
")
  add_executable(exercise-${name} EXCLUDE_FROM_ALL "${source}")
  firenet_build_as_exercise(exercise-${name} ${name})
  set_source_files_properties("${source}" PROPERTIES OBJECT_DEPENDS "${entry}")
  target_include_directories(exercise-${name} PRIVATE "${exercise_folder}")
  # Version 4, because addr2line cannot read all of clang's version 5.
  target_compile_options(exercise-${name} PRIVATE
    "SHELL:-include entries/${name}.hpp" -gdwarf-4 -Wno-error -Wno-conversion
    -Wno-shadow -Wno-sign-compare -Wno-unused-parameter -Wno-pedantic)
  add_test(NAME exercise-${name} COMMAND exercise-${name}
           CONFIGURATIONS exercises)
endforeach()
