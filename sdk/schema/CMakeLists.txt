# tac::schema reads and builds .tflite files.

find_program(TAC_FLATC flatc REQUIRED)

set(headers tflite_generated.h tflite_bfbs_generated.h metadata_generated.h)
add_custom_command(
  OUTPUT ${headers}
  COMMAND ${TAC_FLATC} --cpp --scoped-enums --bfbs-gen-embed --binary --schema
          ${CMAKE_CURRENT_SOURCE_DIR}/tflite.fbs
  COMMAND ${TAC_FLATC} --cpp --scoped-enums ${CMAKE_CURRENT_SOURCE_DIR}/metadata.fbs
  DEPENDS tflite.fbs metadata.fbs)
add_custom_target(tac_schema_headers DEPENDS ${headers})

add_library(tac_schema INTERFACE)
add_library(tac::schema ALIAS tac_schema)
add_dependencies(tac_schema tac_schema_headers)
set_target_properties(tac_schema PROPERTIES EXPORT_NAME schema)
target_include_directories(tac_schema SYSTEM INTERFACE $<BUILD_INTERFACE:${CMAKE_CURRENT_BINARY_DIR}>)
