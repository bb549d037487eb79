tac_add_backend(npu SOURCES Npu.cpp SPECS npu.yaml)
