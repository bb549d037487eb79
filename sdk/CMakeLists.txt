add_library(tac_sdk INTERFACE)
add_library(tac::sdk ALIAS tac_sdk)
target_include_directories(tac_sdk INTERFACE include)

include(cmake/TacBackend.cmake)
add_subdirectory(schema)
