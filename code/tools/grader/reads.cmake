# Finds the other source files that a compiler read, in its dependency list.

# Follows each link before the ".." after it, as the system does. CMake's own
# REALPATH takes them in the other order.
function(real_path path result)
  string(FIND "${path}" "/../" up)
  while(up GREATER 0)
    string(SUBSTRING "${path}" 0 ${up} folder)
    math(EXPR up "${up} + 3")
    string(SUBSTRING "${path}" ${up} -1 rest)
    get_filename_component(folder "${folder}" REALPATH)
    cmake_path(GET folder PARENT_PATH folder)
    set(path "${folder}${rest}")
    string(FIND "${path}" "/../" up)
  endwhile()
  get_filename_component(path "${path}" REALPATH)
  set(${result} "${path}" PARENT_SCOPE)
endfunction()

# Sets `result` to their names, from the folder code/ on.
function(other_sources list_file result)
  # The list is a rule for Make. Blanks part its names, and the characters that
  # would upset a CMake list are hidden until each name has been taken from it.
  file(READ "${list_file}" rule)
  string(ASCII 1 hide)
  string(REPLACE "\\\n" " " rule "${rule}")
  string(REPLACE "\\#" "#" rule "${rule}")
  string(REPLACE "$$" "$" rule "${rule}")
  string(REPLACE "\\ " "${hide}s" rule "${rule}")
  string(REPLACE "\\" "${hide}b" rule "${rule}")
  string(REPLACE ";" "${hide}c" rule "${rule}")
  string(REPLACE "[" "${hide}o" rule "${rule}")
  string(REPLACE "]" "${hide}e" rule "${rule}")
  string(REGEX MATCHALL "[^ \n]+" names "${rule}")

  set(own "")
  set(others "")
  foreach(name IN LISTS names)
    string(REPLACE "${hide}s" " " name "${name}")
    string(REPLACE "${hide}b" "\\" name "${name}")
    string(REPLACE "${hide}c" ";" name "${name}")
    string(REPLACE "${hide}o" "[" name "${name}")
    string(REPLACE "${hide}e" "]" name "${name}")
    real_path("${name}" file)
    string(TOLOWER "${file}" lower)
    # The compiled file comes first, but for the settings of clang's sanitizers.
    if(own STREQUAL "" AND name MATCHES "\\.cpp$")
      set(own "${file}")
    elseif(lower MATCHES "\\.(cpp|inc|txt)(\\.saved-[0-9]+)?$"
           AND NOT own STREQUAL "" AND NOT file STREQUAL own)
      string(REGEX REPLACE "^.*/code/" "" file "${file}")
      list(APPEND others "${file}")
    endif()
  endforeach()
  set(${result} "${others}" PARENT_SCOPE)
endfunction()
