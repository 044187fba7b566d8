file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(firenet STATIC ${sources})
add_library(firenet::firenet ALIAS firenet)

# Most of a build goes on parsing the same headers, so the sources are compiled
# as four units.
set_target_properties(firenet PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
foreach(source IN LISTS sources)
  set(unit core)
  if(source MATCHES "/(draw|text|tuned)/[^/]*$")
    set(unit ${CMAKE_MATCH_1})
  endif()
  set_source_files_properties("${source}" PROPERTIES UNITY_GROUP ${unit})
endforeach()

find_package(Threads REQUIRED)
# Part of the C library, except on macOS, where it is a system library of its own.
find_package(Iconv REQUIRED)
target_link_libraries(firenet PRIVATE Threads::Threads Iconv::Iconv)
target_compile_features(firenet PUBLIC cxx_std_20)
target_include_directories(firenet PUBLIC
  "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/code>")
