# All but main() is a library, for the tests.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
add_library(exam-pages STATIC ${sources} ../book/browser.cpp)
target_link_libraries(exam-pages PUBLIC firenet-questions firenet-system)
target_compile_definitions(exam-pages PRIVATE
  "FIRENET_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\"")
set_target_properties(exam-pages PROPERTIES UNITY_BUILD ON
                      UNITY_BUILD_BATCH_SIZE 0)

add_executable(course-exam main.cpp)
target_link_libraries(course-exam PRIVATE exam-pages firenet-run-main)
target_compile_options(course-exam PRIVATE -O0)
