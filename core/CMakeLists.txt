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
function(check_includes name folder)
  set(allowed ${folder})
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
    COMMAND ${CMAKE_COMMAND} -DFOLDER=${CMAKE_CURRENT_SOURCE_DIR}/${folder} -DALLOWED=${pattern}
            -P ${PROJECT_SOURCE_DIR}/cmake/CheckIncludes.cmake)
endfunction()

# tac_library(FOLDER [MLIR] LINKS ...) builds tac_NAME, after the folder's own name. MLIR selects the
# precompiled header.
function(tac_library folder)
  cmake_parse_arguments(arg "MLIR" "" "LINKS" ${ARGN})
  cmake_path(GET folder FILENAME name)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  add_library(tac_${name} STATIC ${sources})
  target_link_libraries(tac_${name} PUBLIC tac_headers ${arg_LINKS})
  set_target_properties(tac_${name} PROPERTIES EXPORT_NAME ${name})
  set_property(GLOBAL APPEND PROPERTY TAC_CORE_LIBRARIES tac_${name})
  check_includes(${name} ${folder})
  if(arg_MLIR)
    target_precompile_headers(tac_${name} REUSE_FROM tac_ir)
  endif()
endfunction()

tac_library(support LINKS LLVMSupport)
tac_library(ir LINKS tac_support tac::schema flatbuffers::flatbuffers MLIRIR MLIRPass
                     MLIRFuncDialect MLIRQuantDialect)
target_precompile_headers(tac_ir PRIVATE ir/Mlir.h)
tac_library(solver LINKS LLVMSupport)
tac_library(transforms MLIR LINKS tac_ir MLIRSideEffectInterfaces)
tac_library(formats/tflite MLIR LINKS tac_ir)
tac_library(formats/mlir MLIR LINKS tac_ir MLIRArithDialect MLIRParser MLIRTosaDialect MLIRTransformUtils)
tac_library(formats/samples MLIR LINKS tac_tflite ${TAC_LIBZIP} ${TAC_LIBSTB} ${TAC_LIBEXIF} ${TAC_LIBWEBP})
tac_library(devices MLIR LINKS tac_transforms tac_tflite tac_solver tac::sdk tac_engine yaml-cpp)
tac_library(devices/patterns MLIR LINKS tac_devices tac_mlir MLIRIRDL MLIRRewrite)
tac_library(devices/libraries MLIR LINKS tac_devices tac_mlir)
tac_library(execute MLIR LINKS tac_devices tac_samples LLVMTargetParser)
tac_library(quantize MLIR LINKS tac_execute)
tac_library(cost MLIR LINKS tac_libraries tac_patterns tac_quantize)
tac_library(partition MLIR LINKS tac_cost)
tac_library(accuracy MLIR LINKS tac_quantize)
tac_library(export MLIR LINKS tac_accuracy tac_partition)
tac_library(firmware MLIR LINKS tac_export)
tac_library(compilers MLIR LINKS tac_firmware)
tac_library(pipeline MLIR LINKS tac_compilers)
tac_library(generate MLIR LINKS tac_quantize)
tac_library(run MLIR LINKS tac_export)
tac_library(check MLIR LINKS tac_generate tac_partition)
tac_library(bench MLIR LINKS tac_generate tac_export)
tac_library(advise MLIR LINKS tac_pipeline)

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
endfunction()

tac_embed(libraries  SdkLibraries.inc
          nativeText:sdk/libraries/native.mlir tfStaticText:sdk/libraries/tf_static.mlir
          tfDynamicText:sdk/libraries/tf_dynamic.mlir xlaText:sdk/libraries/xla.mlir)
tac_embed(export  Page.inc pageHtml:core/export/page/page.html pageCss:core/export/page/page.css
          pageJs:core/export/page/page.js)

# tac_tablegen(LIBRARY FILE.td OUTPUT ARGUMENTS...) gives the library a header from mlir-tblgen.
function(tac_tablegen library source output)
  set(path ${CMAKE_CURRENT_BINARY_DIR}/generated/${output})
  add_custom_command(OUTPUT ${path} DEPENDS ${source}
    COMMAND mlir-tblgen ${ARGN} -I${MLIR_INCLUDE_DIRS} --write-if-changed
            ${CMAKE_CURRENT_SOURCE_DIR}/${source} -o ${path})
  target_sources(tac_${library} PRIVATE ${path})
endfunction()

target_include_directories(tac_headers SYSTEM INTERFACE $<BUILD_INTERFACE:${CMAKE_CURRENT_BINARY_DIR}/generated>)
tac_tablegen(ir ir/TacDialect.td TacDialect.h.inc -gen-dialect-decls -dialect=tac)
tac_tablegen(ir ir/TacDialect.td TacDialect.cpp.inc -gen-dialect-defs -dialect=tac)
tac_tablegen(ir ir/TacDialect.td TacAttributes.h.inc -gen-attrdef-decls -attrdefs-dialect=tac)
tac_tablegen(ir ir/TacDialect.td TacAttributes.cpp.inc -gen-attrdef-defs -attrdefs-dialect=tac)
tac_tablegen(pipeline pipeline/Passes.td Passes.h.inc -gen-pass-decls -name Tac)

file(GLOB command_sources CONFIGURE_DEPENDS commands/[A-Z]*.cpp)
add_library(tac_commands STATIC ${command_sources})
target_link_libraries(tac_commands PUBLIC tac_advise tac_bench tac_check tac_run)
target_precompile_headers(tac_commands REUSE_FROM tac_ir)
set_source_files_properties(commands/CommandLine.cpp PROPERTIES
                            COMPILE_DEFINITIONS TAC_VERSION="${PROJECT_VERSION}")
add_executable(tac-driver commands/tac-driver.cpp)
target_link_libraries(tac-driver PRIVATE tac_commands)
add_executable(tac-opt commands/tac-opt.cpp)
target_link_libraries(tac-opt PRIVATE tac_commands MLIROptLib MLIRTransforms)
