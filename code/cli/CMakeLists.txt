# What the programs, the tools and the tests share. It needs no package.
file(GLOB sources CONFIGURE_DEPENDS system/*.cpp mistakes.cpp markdown.cpp)
add_library(firenet-common STATIC ${sources})
target_link_libraries(firenet-common PUBLIC firenet)

find_package(CLI11 REQUIRED)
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
