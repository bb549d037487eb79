# tac_add_backend(NAME [SOURCES ...] SPECS ... [DESTINATION folder])
#
# Builds the plugin NAME.so and puts it, with its specs, in a folder for `tac-driver --plugins`.
function(tac_add_backend name)
  cmake_parse_arguments(arg "" "DESTINATION" "SOURCES;SPECS" ${ARGN})
  if(NOT arg_DESTINATION)
    set(arg_DESTINATION ${CMAKE_BINARY_DIR}/lib/tac/plugins)
  endif()

  set(copies)
  foreach(spec IN LISTS arg_SPECS)
    cmake_path(ABSOLUTE_PATH spec)
    cmake_path(GET spec FILENAME file)
    add_custom_command(OUTPUT ${arg_DESTINATION}/${file} DEPENDS ${spec}
                       COMMAND ${CMAKE_COMMAND} -E copy ${spec} ${arg_DESTINATION}/${file})
    list(APPEND copies ${arg_DESTINATION}/${file})
  endforeach()
  add_custom_target(${name}_specs ALL DEPENDS ${copies})

  if(arg_SOURCES)
    add_library(${name} MODULE ${arg_SOURCES})
    add_dependencies(${name} ${name}_specs)
    target_link_libraries(${name} PRIVATE tac::sdk)
    set_target_properties(${name} PROPERTIES
      PREFIX "" LIBRARY_OUTPUT_DIRECTORY ${arg_DESTINATION}
      C_VISIBILITY_PRESET hidden CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
  endif()
endfunction()
