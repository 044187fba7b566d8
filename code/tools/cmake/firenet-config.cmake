# Read by find_package(firenet). Defines the target firenet::firenet.
include(CMakeFindDependencyMacro)
find_dependency(Threads)
include("${CMAKE_CURRENT_LIST_DIR}/firenet-targets.cmake")
