# find_package(tac) gives tac::sdk, tac::runtime and tac_add_backend, and needs nothing else.
# find_package(tac COMPONENTS core) adds tac::pipeline, the driver as a library, which needs MLIR.
# TAC_INSTALLED_PLUGINS is the folder of the bundled backends.

include(${CMAKE_CURRENT_LIST_DIR}/tacSdkTargets.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/TacBackend.cmake)
get_filename_component(TAC_INSTALLED_PLUGINS ${CMAKE_CURRENT_LIST_DIR}/../../tac/plugins ABSOLUTE)

if(core IN_LIST tac_FIND_COMPONENTS AND NOT TARGET tac::pipeline)
  enable_language(C)  # LLVM's own package tests for headers in C.
  include(${CMAKE_CURRENT_LIST_DIR}/CoreDependencies.cmake)
  include(${CMAKE_CURRENT_LIST_DIR}/tacCoreTargets.cmake)
endif()
