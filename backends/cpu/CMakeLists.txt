tac_add_backend(cpu SOURCES Cpu.cpp Xnnpack.cpp SPECS cpu.yaml)
target_link_libraries(cpu PRIVATE tac_litert)
