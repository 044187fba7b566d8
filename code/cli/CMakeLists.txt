# Files, output and processes, for every program, tool and test. It needs no
# package, nor the library.
file(GLOB sources CONFIGURE_DEPENDS system/*.cpp)
add_library(firenet-system STATIC ${sources})
set_target_properties(firenet-system PROPERTIES UNITY_BUILD ON
                      UNITY_BUILD_BATCH_SIZE 0)
target_compile_options(firenet-system PRIVATE -O0)
target_include_directories(firenet-system PUBLIC "${PROJECT_SOURCE_DIR}/code")

# For a program that includes run_main.hpp.
find_package(CLI11 REQUIRED)
add_library(firenet-run-main INTERFACE)
target_link_libraries(firenet-run-main INTERFACE firenet-system CLI11::CLI11)
target_compile_definitions(firenet-run-main INTERFACE
  "FIRENET_VERSION=\"${PROJECT_VERSION}\"")

add_library(firenet-mistakes STATIC mistakes.cpp)
target_link_libraries(firenet-mistakes PUBLIC firenet firenet-system)
add_library(firenet-common ALIAS firenet-mistakes)

find_package(nlohmann_json REQUIRED)

# The command line that the programs share.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/(mistakes|markdown)\\.cpp$")
add_library(firenet-cli STATIC ${sources})
target_link_libraries(firenet-cli PUBLIC firenet-common
                      PRIVATE CLI11::CLI11)
target_compile_definitions(firenet-cli PRIVATE
  "FIRENET_VERSION=\"${PROJECT_VERSION}\"")

file(GLOB_RECURSE sources CONFIGURE_DEPENDS firenet/*.cpp judge/*.cpp)
add_executable(firenet-program ${sources})
set_target_properties(firenet-program PROPERTIES OUTPUT_NAME firenet)
target_link_libraries(firenet-program PRIVATE
  firenet-cli nlohmann_json::nlohmann_json)
