tac_add_backend(dsp SOURCES Dsp.cpp SPECS dsp.yaml LIBRARIES dsp_static.mlir)
target_link_libraries(dsp PRIVATE tac_litert)
