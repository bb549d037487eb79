# Each backend stands on sdk/ alone. litert/ is the executor that they share.

add_library(tac_litert STATIC litert/Api.cpp litert/Executor.cpp litert/ExternalDelegate.cpp
                              litert/LoaderMask.cpp litert/RuntimeLog.cpp)
target_include_directories(tac_litert PUBLIC .)
target_link_libraries(tac_litert PUBLIC tac::sdk PRIVATE tac::schema ${CMAKE_DL_LIBS})
set_target_properties(tac_litert PROPERTIES POSITION_INDEPENDENT_CODE ON)

# Plugins look for LiteRT in a folder beside their own.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/lib/tac)
file(CREATE_LINK ${TAC_LITERT_DIR} ${PROJECT_BINARY_DIR}/lib/tac/litert SYMBOLIC)

add_subdirectory(cpu)
add_subdirectory(delegate)
add_subdirectory(dsp)
add_subdirectory(gpu)
add_subdirectory(micro)
add_subdirectory(npu)
add_subdirectory(vendors)
add_subdirectory(openvino)
