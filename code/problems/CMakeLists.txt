# Apart, since the book's tables and the tests use it without the rest.
add_library(firenet-mistakes STATIC boards/mistakes.cpp)
target_link_libraries(firenet-mistakes PUBLIC firenet)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
file(GLOB questions CONFIGURE_DEPENDS exam/*.cpp */exam/*.cpp)
list(REMOVE_ITEM sources ${questions})
list(FILTER sources EXCLUDE REGEX "/boards/mistakes\\.cpp$")
add_library(firenet-problems STATIC ${sources})
target_link_libraries(firenet-problems PUBLIC firenet firenet-mistakes)
set_target_properties(firenet-problems PROPERTIES UNITY_BUILD ON
                      UNITY_BUILD_BATCH_SIZE 0)

# Apart, so that no other program waits for the exam's questions.
add_library(firenet-questions STATIC ${questions})
target_link_libraries(firenet-questions PUBLIC firenet-problems)
set_target_properties(firenet-questions PROPERTIES UNITY_BUILD ON
                      UNITY_BUILD_BATCH_SIZE 0)
