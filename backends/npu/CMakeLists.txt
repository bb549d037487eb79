tac_add_backend(npu SOURCES Npu.cpp Limits.cpp SPECS npu.yaml ethos-u65.yaml ethos-u85.yaml)
target_link_libraries(npu PRIVATE tac_litert)
