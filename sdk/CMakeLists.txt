# All that a vendor's project needs, whether it installs this or takes it through FetchContent.

add_library(tac_sdk INTERFACE)
add_library(tac::sdk ALIAS tac_sdk)
set_target_properties(tac_sdk PROPERTIES EXPORT_NAME sdk)
target_include_directories(tac_sdk INTERFACE $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
                                             $<INSTALL_INTERFACE:include>)

include(cmake/TacBackend.cmake)
