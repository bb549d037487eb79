tac_add_backend(openvino SOURCES OpenVino.cpp SPECS openvino.yaml openvino-gpu.yaml openvino-npu.yaml)
target_link_libraries(openvino PRIVATE ${CMAKE_DL_LIBS})

# Only the engine links OpenVINO, so the plugin loads at once, and also where OpenVINO is missing.
set(TAC_OPENVINO_DIR ${PROJECT_SOURCE_DIR}/.deps/openvino CACHE PATH
    "The folder of OpenVINO's Python package")
file(GLOB library CONFIGURE_DEPENDS ${TAC_OPENVINO_DIR}/libs/libopenvino.so.*)
if(NOT library)
  return()
endif()

add_library(tac_openvino MODULE Engine.cpp)
add_dependencies(openvino tac_openvino)
target_include_directories(tac_openvino SYSTEM PRIVATE ${TAC_OPENVINO_DIR}/include)
target_link_libraries(tac_openvino PRIVATE tac::sdk tac::schema ${library})
set_target_properties(tac_openvino PROPERTIES
  LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/tac
  BUILD_WITH_INSTALL_RPATH ON INSTALL_RPATH $ORIGIN/openvino)
file(CREATE_LINK ${TAC_OPENVINO_DIR}/libs ${PROJECT_BINARY_DIR}/lib/tac/openvino SYMBOLIC)

install(TARGETS tac_openvino LIBRARY DESTINATION lib/tac COMPONENT openvino EXCLUDE_FROM_ALL)
install(DIRECTORY ${TAC_OPENVINO_DIR}/libs/ DESTINATION lib/tac/openvino COMPONENT openvino EXCLUDE_FROM_ALL)
