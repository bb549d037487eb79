# One library for each folder. A folder includes only from those that it links.

add_library(tac_headers INTERFACE)
set_target_properties(tac_headers PROPERTIES EXPORT_NAME headers)
target_compile_features(tac_headers INTERFACE cxx_std_20)
target_include_directories(tac_headers INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>
                                                 $<INSTALL_INTERFACE:include/tac-core>)
target_include_directories(tac_headers SYSTEM INTERFACE ${MLIR_INCLUDE_DIRS})
# Every library has the same flags, so that all can share one precompiled header.
target_link_libraries(tac_headers INTERFACE Eigen3::Eigen)

# Stops the build if the folder includes a header of one that it does not link. Folders are declared
# after those that they link, so dependencies run one way.
function(check_includes name)
  set(allowed ${name})
  get_target_property(links tac_${name} LINK_LIBRARIES)
  list(FILTER links INCLUDE REGEX "^tac_")
  foreach(link IN LISTS links)
    get_target_property(inherited ${link} TAC_FOLDERS)
    if(inherited)
      list(APPEND allowed ${inherited})
    endif()
  endforeach()
  list(REMOVE_DUPLICATES allowed)
  set_target_properties(tac_${name} PROPERTIES TAC_FOLDERS "${allowed}")
  list(JOIN allowed "|" pattern)
  add_custom_command(TARGET tac_${name} PRE_LINK VERBATIM
    COMMAND ${CMAKE_COMMAND} -DFOLDER=${CMAKE_CURRENT_SOURCE_DIR}/${name} -DALLOWED=${pattern}
            -P ${PROJECT_SOURCE_DIR}/cmake/CheckIncludes.cmake)
endfunction()

# tac_library(NAME [MLIR] LINKS ...) builds the folder NAME. MLIR selects the precompiled header.
function(tac_library name)
  cmake_parse_arguments(arg "MLIR" "" "LINKS" ${ARGN})
  file(GLOB sources CONFIGURE_DEPENDS ${name}/*.cpp)
  add_library(tac_${name} STATIC ${sources})
  target_link_libraries(tac_${name} PUBLIC tac_headers ${arg_LINKS})
  set_target_properties(tac_${name} PROPERTIES EXPORT_NAME ${name})
  set_property(GLOBAL APPEND PROPERTY TAC_CORE_LIBRARIES tac_${name})
  check_includes(${name})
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
tac_library(rewrite MLIR LINKS tac_ir MLIRSideEffectInterfaces)
tac_library(devices MLIR LINKS tac_rewrite tac_tflite tac_placement tac::sdk yaml-cpp)
tac_library(text MLIR LINKS tac_ir MLIRArithDialect MLIRParser MLIRTosaDialect MLIRTransformUtils)
tac_library(vendor MLIR LINKS tac_devices tac_text MLIRIRDL MLIRRewrite)
tac_library(execute MLIR LINKS tac_devices ${TAC_LIBZIP} ${TAC_LIBSTB} ${TAC_LIBEXIF}
                               ${TAC_LIBWEBP} LLVMTargetParser)
tac_library(quantize MLIR LINKS tac_execute)
tac_library(library MLIR LINKS tac_execute tac_text)
tac_library(partition MLIR LINKS tac_library tac_quantize tac_vendor)
tac_library(generate MLIR LINKS tac_quantize)
tac_library(report MLIR LINKS tac_partition)
tac_library(handoff MLIR LINKS tac_report)
tac_library(pipeline MLIR LINKS tac_handoff)
tac_library(check MLIR LINKS tac_generate tac_partition)
tac_library(bench MLIR LINKS tac_generate tac_handoff)
tac_library(study MLIR LINKS tac_partition)
tac_library(passes MLIR LINKS tac_partition)

# tac_embed(LIBRARY FILE.inc NAME:PATH...) gives the library each file's text as a constant.
function(tac_embed library file)
  set(embedded "")
  foreach(pair IN LISTS ARGN)
    string(REGEX MATCH "([^:]*):(.*)" _ ${pair})
    set(path ${PROJECT_SOURCE_DIR}/${CMAKE_MATCH_2})
    file(READ ${path} text)
    string(APPEND embedded "constexpr const char *${CMAKE_MATCH_1} = R\"file(${text})file\";\n")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${path})
  endforeach()
  file(CONFIGURE OUTPUT generated/${file} CONTENT "@embedded@" @ONLY)
  target_include_directories(tac_${library} SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)
endfunction()

tac_embed(library SdkLibraries.inc
          nativeText:sdk/libraries/native.mlir tfStaticText:sdk/libraries/tf_static.mlir
          tfDynamicText:sdk/libraries/tf_dynamic.mlir xlaText:sdk/libraries/xla.mlir)
tac_embed(report Page.inc pageHtml:core/export/page/page.html pageCss:core/export/page/page.css
          pageJs:core/export/page/page.js)

add_custom_command(
  OUTPUT generated/Passes.h.inc
  COMMAND ${CMAKE_COMMAND} -E make_directory generated
  COMMAND mlir-tblgen -gen-pass-decls -name Tac -I${MLIR_INCLUDE_DIRS}
          ${CMAKE_CURRENT_SOURCE_DIR}/passes/Passes.td -o generated/Passes.h.inc
  DEPENDS passes/Passes.td)
target_sources(tac_passes PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated/Passes.h.inc)
target_include_directories(tac_passes SYSTEM PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_BINARY_DIR}/generated>)

file(GLOB driver_sources CONFIGURE_DEPENDS tools/[A-Z]*.cpp)
add_executable(tac-driver tools/tac-driver.cpp ${driver_sources})
target_link_libraries(tac-driver PRIVATE tac_pipeline tac_bench tac_check tac_study)
target_precompile_headers(tac-driver PRIVATE ir/Mlir.h)
set_source_files_properties(tools/CommandLine.cpp PROPERTIES
                            COMPILE_DEFINITIONS TAC_VERSION="${PROJECT_VERSION}")
add_executable(tac-opt tools/tac-opt.cpp)
target_link_libraries(tac-opt PRIVATE tac_passes MLIROptLib MLIRTransforms)
