tac_add_backend(gpu SOURCES Gpu.cpp SPECS gpu.yaml)
target_link_libraries(gpu PRIVATE tac_litert)
