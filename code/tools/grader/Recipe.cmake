# LearnerTargets.cmake's steps for a file from elsewhere, as when a class is
# graded: the commands that compile it, vet it and, for each part, link it,
# without its names. Each has a word on each line, and a blank line after it.
get_directory_property(compile_options COMPILE_OPTIONS)
get_directory_property(link_options LINK_OPTIONS)
set(folders "${PROJECT_SOURCE_DIR}/code" "${PROJECT_BINARY_DIR}/exercises")
list(TRANSFORM folders PREPEND -I)
separate_arguments(compiler UNIX_COMMAND
                   "${CMAKE_CXX_COMPILER_ARG1} ${CMAKE_CXX_FLAGS}")
separate_arguments(linker_flags UNIX_COMMAND "${CMAKE_EXE_LINKER_FLAGS}")
list(PREPEND compiler "${CMAKE_CXX_COMPILER}")
if(CMAKE_OSX_SYSROOT)
  list(APPEND compiler -isysroot "${CMAKE_OSX_SYSROOT}")
endif()
set(compile ${compiler} ${CMAKE_CXX20_STANDARD_COMPILE_OPTION} ${folders}
            ${compile_options} ${answer_options} ${learner_options})
set(vet "${CMAKE_COMMAND}" "-DNM=${CMAKE_NM}" -P "${reach}")
set(recipe "${compile};;${vet};")
foreach(part IN LISTS parts)
  list(TRANSFORM ${part}_libraries REPLACE ".+" "$<TARGET_FILE:\\0>"
       OUTPUT_VARIABLE archives)
  set(link ${compiler} ${archives} ${linker_flags} ${link_options})
  string(APPEND recipe ";${link};")
endforeach()
string(REPLACE ";" "\n" recipe "${recipe}")
file(GENERATE OUTPUT "${PROJECT_BINARY_DIR}/exercises/recipe.txt"
     CONTENT "${recipe}")
