cmake_minimum_required(VERSION 3.25)
project(tac VERSION 0.1.0 LANGUAGES C CXX)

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

add_subdirectory(sdk)
add_subdirectory(backends)
add_subdirectory(core)
add_custom_target(product DEPENDS tac-driver tac-opt cpu dsp gpu npu)
if(BUILD_TESTING)
  add_subdirectory(tests)
endif()
