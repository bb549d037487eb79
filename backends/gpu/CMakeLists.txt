tac_add_backend(gpu SOURCES Gpu.cpp SPECS gpu.yaml)
