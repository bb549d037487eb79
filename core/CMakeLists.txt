# One library for each folder. A folder includes only from those that it links.

include(${PROJECT_SOURCE_DIR}/cmake/StaticMlir.cmake)
find_package(FlatBuffers REQUIRED CONFIG)
find_package(Eigen3 REQUIRED NO_MODULE)
find_package(yaml-cpp REQUIRED)
find_library(TAC_LIBZIP zip REQUIRED)
find_library(TAC_LIBSTB libstb.a REQUIRED)
set(Boost_USE_STATIC_LIBS ON)
find_package(Boost 1.74 REQUIRED COMPONENTS filesystem)

add_library(tac_headers INTERFACE)
target_include_directories(tac_headers INTERFACE ${PROJECT_SOURCE_DIR})
target_include_directories(tac_headers SYSTEM INTERFACE ${MLIR_INCLUDE_DIRS})
# Every library has the same flags, so that all can share one precompiled header.
target_link_libraries(tac_headers INTERFACE Eigen3::Eigen Boost::boost Boost::disable_autolinking)

# tac_library(NAME [MLIR] LINKS ...) builds the folder NAME. MLIR selects the precompiled header.
function(tac_library name)
  cmake_parse_arguments(arg "MLIR" "" "LINKS" ${ARGN})
  file(GLOB sources CONFIGURE_DEPENDS ${name}/*.cpp)
  add_library(tac_${name} STATIC ${sources})
  target_link_libraries(tac_${name} PUBLIC tac_headers ${arg_LINKS})
  if(arg_MLIR)
    target_precompile_headers(tac_${name} REUSE_FROM tac_ir)
  endif()
endfunction()

tac_library(support LINKS LLVMSupport)
tac_library(ir LINKS tac_support tac::schema flatbuffers::flatbuffers MLIRIR MLIRPass
                     MLIRFuncDialect MLIRQuantDialect)
target_precompile_headers(tac_ir PRIVATE ir/Mlir.h)
tac_library(tflite MLIR LINKS tac_ir)
tac_library(placement LINKS LLVMSupport)
tac_library(rewrite MLIR LINKS tac_ir MLIRTransforms)
tac_library(devices MLIR LINKS tac_rewrite tac_placement tac::sdk yaml-cpp Boost::filesystem)
tac_library(text MLIR LINKS tac_ir MLIRArithDialect MLIRParser MLIRTosaDialect MLIRTransformUtils)
tac_library(execute MLIR LINKS tac_devices tac_tflite ${TAC_LIBZIP} ${TAC_LIBSTB})
tac_library(quantize MLIR LINKS tac_execute)
tac_library(library MLIR LINKS tac_execute tac_text)
tac_library(partition MLIR LINKS tac_library tac_quantize)
tac_library(report MLIR LINKS tac_partition)
tac_library(handoff MLIR LINKS tac_report)
tac_library(pipeline MLIR LINKS tac_handoff)
tac_library(passes MLIR LINKS tac_partition)

# The SDK's function libraries are built into the driver.
set(embedded "")
foreach(pair native:native tfStatic:tf_static tfDynamic:tf_dynamic xla:xla)
  string(REGEX MATCH "(.*):(.*)" _ ${pair})
  set(path ${PROJECT_SOURCE_DIR}/sdk/libraries/${CMAKE_MATCH_2}.mlir)
  file(READ ${path} text)
  string(APPEND embedded "constexpr const char *${CMAKE_MATCH_1}Text = R\"mlir(${text})mlir\";\n")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${path})
endforeach()
file(CONFIGURE OUTPUT generated/SdkLibraries.inc CONTENT "@embedded@" @ONLY)
target_include_directories(tac_library SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)

add_custom_command(
  OUTPUT generated/Passes.h.inc
  COMMAND ${CMAKE_COMMAND} -E make_directory generated
  COMMAND mlir-tblgen -gen-pass-decls -name Tac -I${MLIR_INCLUDE_DIRS}
          ${CMAKE_CURRENT_SOURCE_DIR}/passes/Passes.td -o generated/Passes.h.inc
  DEPENDS passes/Passes.td)
target_sources(tac_passes PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated/Passes.h.inc)
target_include_directories(tac_passes SYSTEM PUBLIC ${CMAKE_CURRENT_BINARY_DIR}/generated)

add_executable(tac-driver tools/tac-driver.cpp tools/DriverFlags.cpp tools/Crashes.cpp
                          tools/ProgressBar.cpp)
target_link_libraries(tac-driver PRIVATE tac_pipeline)
set_source_files_properties(tools/DriverFlags.cpp PROPERTIES
                            COMPILE_DEFINITIONS TAC_VERSION="${PROJECT_VERSION}")
add_executable(tac-opt tools/tac-opt.cpp)
target_link_libraries(tac-opt PRIVATE tac_passes MLIROptLib)
