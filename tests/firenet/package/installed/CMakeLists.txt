cmake_minimum_required(VERSION 3.22)
project(consumer LANGUAGES CXX)

find_package(firenet 1.0 REQUIRED)

add_executable(consumer ../consumer.cpp)
target_link_libraries(consumer PRIVATE firenet::firenet)
