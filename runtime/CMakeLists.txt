# What an app ships with. It stands on sdk/ alone, without LLVM.

find_package(Boost 1.81 REQUIRED CONFIG)

# The runtime edits models as plain objects. Their namespace keeps them apart from tac::schema,
# which is generated without that API.
set(schemas ${PROJECT_SOURCE_DIR}/sdk/schema)
file(READ ${schemas}/tflite.fbs text)
string(REPLACE "namespace tac.schema;" "namespace tac.runtime.format;" text "${text}")
file(CONFIGURE OUTPUT format.fbs CONTENT "@text@" @ONLY)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${schemas}/tflite.fbs)
add_custom_command(
  OUTPUT format_generated.h package_generated.h
  COMMAND ${TAC_FLATC} --cpp --scoped-enums --gen-object-api format.fbs
  COMMAND ${TAC_FLATC} --cpp --scoped-enums ${schemas}/package.fbs
  DEPENDS ${CMAKE_CURRENT_BINARY_DIR}/format.fbs ${schemas}/package.fbs)

# The driver links this too, so what it measures is what an app runs.
add_library(tac_engine STATIC Buffers.cpp Chain.cpp Cut.cpp Graph.cpp ModelCheck.cpp Package.cpp
            Placement.cpp PluginFolders.cpp PluginLibrary.cpp Program.cpp Schedule.cpp
            format_generated.h package_generated.h)
target_compile_definitions(tac_engine PRIVATE BOOST_DLL_USE_STD_FS)
target_link_libraries(tac_engine PUBLIC tac::sdk PRIVATE $<BUILD_INTERFACE:Boost::headers> z ${CMAKE_DL_LIBS})
set_target_properties(tac_engine PROPERTIES POSITION_INDEPENDENT_CODE ON EXPORT_NAME engine)
set_property(GLOBAL APPEND PROPERTY TAC_CORE_LIBRARIES tac_engine)

add_library(tac_runtime SHARED Api.cpp)
add_library(tac_delegate SHARED Delegate.cpp DelegateKernel.cpp)
target_link_libraries(tac_runtime PUBLIC tac::sdk)
foreach(library tac_runtime tac_delegate)
  target_link_libraries(${library} PRIVATE tac_engine)
  target_link_options(${library} PRIVATE -Wl,--exclude-libs,ALL)
  set_target_properties(${library} PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
endforeach()
set_target_properties(tac_runtime PROPERTIES EXPORT_NAME runtime)
foreach(library tac_engine tac_runtime tac_delegate)
  target_include_directories(${library} PRIVATE ${PROJECT_SOURCE_DIR})
  target_include_directories(${library} SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
endforeach()
