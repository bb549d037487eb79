# tac_add_backend(NAME [SOURCES ...] [SPECS ...] [LIBRARIES ...] [REWRITES ...] [DESTINATION folder])
#
# Builds the plugin NAME.so, if there are SOURCES, and puts it with its files in a folder for
# `tac-driver --plugins`: by default `plugins` in the build folder. LIBRARIES are function libraries.
# REWRITES are IRDL, PDL and PDLL files; x.pdll is compiled to x.pdl. Without a DESTINATION,
# `cmake --install` puts it all in lib/tac/plugins, where the driver of that prefix finds it.
function(tac_add_backend name)
  cmake_parse_arguments(arg "" "DESTINATION" "SOURCES;SPECS;LIBRARIES;REWRITES" ${ARGN})
  if(arg_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR "tac_add_backend(${name}) does not know ${arg_UNPARSED_ARGUMENTS}")
  endif()
  set(folder ${CMAKE_BINARY_DIR}/plugins)
  if(arg_DESTINATION)
    set(folder ${arg_DESTINATION})
  elseif(TAC_PLUGIN_DIR)
    set(folder ${TAC_PLUGIN_DIR})
  endif()
  file(MAKE_DIRECTORY ${folder})

  set(outputs)
  foreach(source IN LISTS arg_SPECS arg_LIBRARIES arg_REWRITES)
    get_filename_component(source ${source} ABSOLUTE)
    get_filename_component(file ${source} NAME)
    set(command ${CMAKE_COMMAND} -E copy ${source})
    if(file MATCHES "(.*)\\.pdll$")
      set(file ${CMAKE_MATCH_1}.pdl)
      find_program(TAC_PDLL NAMES mlir-pdll-22 mlir-pdll HINTS /usr/lib/llvm-22/bin)
      if(NOT TAC_PDLL)
        message(FATAL_ERROR "${source} needs mlir-pdll 22, which Debian has in mlir-22-tools")
      endif()
      set(command ${TAC_PDLL} -x mlir ${source}
                  -I $<TARGET_PROPERTY:tac::sdk,INTERFACE_INCLUDE_DIRECTORIES> -o)
    endif()
    add_custom_command(OUTPUT ${folder}/${file} DEPENDS ${source}
                       COMMAND ${command} ${folder}/${file} VERBATIM)
    list(APPEND outputs ${folder}/${file})
  endforeach()
  add_custom_target(${name}_files ALL DEPENDS ${outputs})
  if(NOT arg_DESTINATION)
    install(FILES ${outputs} DESTINATION lib/tac/plugins)
  endif()
  if(NOT arg_SOURCES)
    return()
  endif()

  add_library(${name} MODULE ${arg_SOURCES})
  add_dependencies(${name} ${name}_files)
  target_link_libraries(${name} PRIVATE tac::sdk)
  # A project in plain C has no C++ compiler to ask.
  if(arg_SOURCES MATCHES "\\.(cc|cpp|cxx)(;|$)")
    target_compile_features(${name} PRIVATE cxx_std_20)
  endif()
  set_target_properties(${name} PROPERTIES
    PREFIX "" LIBRARY_OUTPUT_DIRECTORY $<1:${folder}>
    C_VISIBILITY_PRESET hidden CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
  if(NOT arg_DESTINATION)
    install(TARGETS ${name} LIBRARY DESTINATION lib/tac/plugins)
  endif()
endfunction()
