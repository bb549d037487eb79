tac_add_backend(delegate SOURCES Delegate.cpp)
target_link_libraries(delegate PRIVATE tac_litert)
