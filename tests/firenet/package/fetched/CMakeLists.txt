cmake_minimum_required(VERSION 3.22)
project(consumer LANGUAGES CXX)

include(FetchContent)
FetchContent_Declare(firenet GIT_REPOSITORY "${FIRENET_URL}" GIT_TAG main)
FetchContent_MakeAvailable(firenet)

add_executable(consumer ../consumer.cpp)
target_link_libraries(consumer PRIVATE firenet::firenet)
