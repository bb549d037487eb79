cmake_minimum_required(VERSION 3.25)
project(tac VERSION 0.3.0 LANGUAGES NONE)

option(TAC_BUILD_DRIVER "Build the driver and its backends, which needs MLIR" ${PROJECT_IS_TOP_LEVEL})
if(NOT TAC_BUILD_DRIVER)
  add_subdirectory(sdk)
  return()
endif()

enable_language(C CXX)
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

set(TAC_PLUGIN_DIR ${PROJECT_BINARY_DIR}/lib/tac/plugins)
set(TAC_LITERT_DIR ${PROJECT_SOURCE_DIR}/.deps/litert CACHE PATH
    "The folder that holds libLiteRt.so")

include(CTest)
include(cmake/CompilerOptions.cmake)
include(cmake/CoreDependencies.cmake)

add_subdirectory(sdk)
add_subdirectory(sdk/schema)
add_subdirectory(backends)
add_subdirectory(runtime)
add_subdirectory(core)
# All that is installed, without the tests.
add_custom_target(product DEPENDS tac-driver tac-opt tac_runtime tac_delegate cpu delegate dsp gpu
                                  micro npu openvino vendors_files)
add_subdirectory(packaging)
if(BUILD_TESTING)
  add_subdirectory(tests)
endif()
