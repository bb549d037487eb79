tac_add_backend(micro SOURCES Micro.cpp SPECS micro.yaml)
target_link_libraries(micro PRIVATE tac_litert)
