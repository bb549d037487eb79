# What an app ships with. It stands on sdk/ alone, without LLVM.

find_package(Boost 1.81 REQUIRED CONFIG)

# The driver links this too, so both load plugins in the same way.
add_library(tac_engine STATIC PluginLibrary.cpp)
target_include_directories(tac_engine PRIVATE ${PROJECT_SOURCE_DIR})
target_compile_definitions(tac_engine PRIVATE BOOST_DLL_USE_STD_FS)
target_link_libraries(tac_engine PUBLIC tac::sdk PRIVATE $<BUILD_INTERFACE:Boost::headers> ${CMAKE_DL_LIBS})
set_target_properties(tac_engine PROPERTIES POSITION_INDEPENDENT_CODE ON EXPORT_NAME engine)
set_property(GLOBAL APPEND PROPERTY TAC_CORE_LIBRARIES tac_engine)
