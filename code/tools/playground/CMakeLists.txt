# The two pages that draw scenes in a browser. Each is put together as one file.
set(here "${CMAKE_CURRENT_SOURCE_DIR}")
set(out "${CMAKE_CURRENT_BINARY_DIR}")
file(GLOB parts CONFIGURE_DEPENDS *.html *.css *.js assemble.cmake)

# The page of `firenet explain` is compiled into the program.
add_custom_command(OUTPUT "${out}/explain_page.cpp"
  COMMAND "${CMAKE_COMMAND}" -DPAGE=explain.html
          "-DOUTPUT=${out}/explain_page.cpp" -P "${here}/assemble.cmake"
  DEPENDS ${parts} VERBATIM)
add_library(explain-page STATIC "${out}/explain_page.cpp")
target_link_libraries(explain-page PRIVATE firenet)
target_link_libraries(firenet-program PRIVATE explain-page)

# Puts the entry in compile_commands.json, for clang-tidy and editors.
add_library(playground-entry OBJECT EXCLUDE_FROM_ALL entry.cpp)
target_link_libraries(playground-entry PRIVATE firenet)

include(wasm.cmake)
if(wasm_missing)
  message(STATUS "The playground will be a notice: ${wasm_missing}")
  set(page -DPAGE=missing.html "-DCAUSE=${wasm_missing}")
else()
  set(library "${PROJECT_SOURCE_DIR}/code/firenet")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${library}/*.cpp")
  # The page draws for itself, so it needs nothing that writes DOT; nor does it
  # read graphs or place bishops.
  foreach(unused draw/alternating_paths draw/canvas draw/cell_graph draw/figures
          draw/painter draw/tree draw/whole_rows detail/draw/dot_style
          detail/draw/graph_painter detail/solve_graph detail/text/edge_list
          detail/text/number_stream reduction/bishops)
    list(REMOVE_ITEM sources "${library}/${unused}.cpp")
  endforeach()
  add_wasm_module("${out}/firenet.wasm" "${here}/entry.cpp" ${sources})
  set(page -DPAGE=playground.html "-DWASM=${out}/firenet.wasm")
  list(APPEND parts "${out}/firenet.wasm")
endif()

# Always run: it takes a moment, and the book's folder may have been emptied.
add_custom_target(playground
  COMMAND "${CMAKE_COMMAND}" ${page}
          "-DOUTPUT=${PROJECT_BINARY_DIR}/book/playground.html"
          -P "${here}/assemble.cmake"
  DEPENDS ${parts} COMMENT "Writing book/playground.html" VERBATIM)
