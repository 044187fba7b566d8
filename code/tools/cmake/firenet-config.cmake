# Read by find_package(firenet). Defines the target firenet::firenet.
include(CMakeFindDependencyMacro)
find_dependency(Threads)
find_dependency(Iconv)
include("${CMAKE_CURRENT_LIST_DIR}/firenet-targets.cmake")
