# A target, exercise-NAME, for each of the learner's files. None is part of the
# default build, and CTest runs them only with -C exercises. Sets `PART_checks`
# to the sources of the checks whose starting files include exercises/PART.hpp.
set(entries "${PROJECT_BINARY_DIR}/exercises/entries")
set(reach "${CMAKE_CURRENT_LIST_DIR}/reach.cmake")
set(keep_reads "${CMAKE_CURRENT_LIST_DIR}/keep_reads.sh")

# Makes the standard library check each index, and say what was wrong. libc++
# has one switch up to version 17, and another after. Of that one's modes, only
# DEBUG gives a message.
include(CheckCXXSourceCompiles)
check_cxx_source_compiles("#include <version>
  static_assert(_LIBCPP_VERSION < 180000); int main() {}" FIRENET_OLD_LIBCXX)
if(FIRENET_OLD_LIBCXX)
  set(library_checks _LIBCPP_ENABLE_ASSERTIONS=1)
else()
  set(library_checks _GLIBCXX_ASSERTIONS
                     _LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_DEBUG)
endif()

# Unoptimised, for quick compiling and true line numbers, and with the checks
# that turn a bad index or a missing return into a report. Trapping needs no
# sanitizer library.
list(TRANSFORM library_checks PREPEND -D)
set(answer_options ${library_checks} -O0 -UNDEBUG -fsanitize=bounds,return
                   -fsanitize-undefined-trap-on-error)
# Version 4, because addr2line cannot read all of clang's version 5.
set(learner_options -gdwarf-4 -Wno-error -Wno-conversion -Wno-shadow
                    -Wno-sign-compare -Wno-unused-parameter -Wno-pedantic)

# An answer is linked with its part's library and all earlier ones. The target
# PART-libraries builds those in one run of the build tool. course.hpp has the
# same list.
set(parts kit part_two part_three)
set(part_libraries exercise-checks exercise-part-two exercise-part-three)
set(all_libraries exercise-library)
foreach(part library IN ZIP_LISTS parts part_libraries)
  list(PREPEND all_libraries ${library})
  set(${part}_libraries ${all_libraries})
  add_custom_target(${part}-libraries)
  add_dependencies(${part}-libraries ${all_libraries})
endforeach()

# Any further arguments are libraries.
function(firenet_add_answer name source)
  set(target exercise-${name})
  add_executable(${target} EXCLUDE_FROM_ALL "${source}")
  set_target_properties(${target} PROPERTIES OUTPUT_NAME ${name}
    RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/exercises")
  target_link_libraries(${target} PRIVATE ${ARGN})
  target_compile_options(${target} PRIVATE ${answer_options})
endfunction()

function(firenet_add_exercise name source rules)
  firenet_add_answer(${name} "${source}" ${ARGN})
  set_source_files_properties("${source}" PROPERTIES
                              OBJECT_DEPENDS "${entries}/${name}.hpp")
  target_compile_options(exercise-${name} PRIVATE
    "SHELL:-include entries/${name}.hpp" ${learner_options})
  set(object "$<TARGET_OBJECTS:exercise-${name}>")
  set(reads "")
  # Other generators take no launcher.
  if(CMAKE_GENERATOR MATCHES "Makefiles|Ninja")
    set(launcher sh "${keep_reads}" ${CMAKE_CXX_COMPILER_LAUNCHER})
    set_property(TARGET exercise-${name} PROPERTY CXX_COMPILER_LAUNCHER
                 ${launcher})
    set(reads "${object}.reads")
  endif()
  add_custom_command(TARGET exercise-${name} PRE_LINK
    COMMAND "${CMAKE_COMMAND}" "-DNM=${CMAKE_NM}" "-DOBJECT=${object}"
            "-DREADS=${reads}" "-DRULES=${rules}" -P "${reach}" VERBATIM)
  add_test(NAME exercise-${name} COMMAND exercise-${name}
           CONFIGURATIONS exercises)
  set_tests_properties(exercise-${name} PROPERTIES
                       PASS_REGULAR_EXPRESSION "^Right on ")
endfunction()

set(list_file "${PROJECT_SOURCE_DIR}/code/checks/list.txt")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${list_file}")
file(STRINGS "${list_file}" lines REGEX "^[a-z0-9-]+([ \t]+[^ \t]+)+")
# A deleted file loses its own target, and must break nothing else.
file(GLOB present CONFIGURE_DEPENDS
     "${PROJECT_SOURCE_DIR}/code/exercises/*/*.cpp")
file(GLOB check_files CONFIGURE_DEPENDS
     "${PROJECT_SOURCE_DIR}/code/checks/*/*.cpp"
     "${PROJECT_SOURCE_DIR}/code/checks/*/*.txt")

# A header declares each function as its starting file has it, which turns a
# changed return type into a compile error, and the check that takes them.
foreach(part IN LISTS parts)
  set(${part}_header "#pragma once\n#include \"exercises/${part}.hpp\"\n")
  set(${part}_checks "")
endforeach()
foreach(line IN LISTS lines)
  separate_arguments(functions UNIX_COMMAND "${line}")
  list(POP_FRONT functions name chapter minutes section)
  set(rules ${functions})
  list(FILTER rules INCLUDE REGEX "^[-+]")
  list(JOIN rules "," rules)
  list(FILTER functions EXCLUDE REGEX "^[-+]")
  set(folder "${PROJECT_SOURCE_DIR}/code/checks/${name}")
  if(NOT functions OR NOT "${folder}/start.txt" IN_LIST check_files)
    continue() # The runner says what is amiss.
  endif()
  set_property(DIRECTORY APPEND PROPERTY
               CMAKE_CONFIGURE_DEPENDS "${folder}/start.txt")
  file(READ "${folder}/start.txt" start)
  set(part kit)
  if(start MATCHES "exercises/(part_[a-z]+)\\.hpp")
    set(part ${CMAKE_MATCH_1})
  endif()
  foreach(function IN LISTS functions)
    string(REGEX MATCH "\n[A-Za-z][^\n(]* ${function}\\([^{]*\\)" head "${start}")
    string(APPEND ${part}_header "${head};")
  endforeach()
  string(REPLACE "-" "_" check ${name})
  list(JOIN functions "), decltype(::" types)
  string(APPEND ${part}_header
    "\nnamespace firenet::check::${check} { void run(decltype(::${types})); }\n")
  if("${folder}/check.cpp" IN_LIST check_files)
    list(APPEND ${part}_checks "${folder}/check.cpp")
  endif()

  list(JOIN functions ", ::" arguments)
  file(CONFIGURE OUTPUT "${entries}/${name}.hpp" @ONLY CONTENT
"#include \"tools/grader/checking/entry.hpp\"
#include \"entries/@part@_functions.hpp\"
void firenet::check::run_check(const std::string&) { @check@::run(::@arguments@); }
")
  set(source ${present})
  list(FILTER source INCLUDE REGEX "/0?${chapter}/${name}\\.cpp$")
  if(source)
    firenet_add_exercise(${name} "${source}" "${rules}" ${${part}_libraries})
  endif()
endforeach()
foreach(part IN LISTS parts)
  file(CONFIGURE OUTPUT "${entries}/${part}_functions.hpp" @ONLY
       CONTENT "@${part}_header@")
endforeach()
