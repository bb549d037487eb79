# What `cmake --install` and `cpack` put where. Backends install themselves.

install(TARGETS tac-driver tac-opt DESTINATION bin)

# LiteRT, and the shared libraries that a system may well lack, travel with the driver.
get_target_property(yaml_library yaml-cpp LOCATION)
foreach(library ${yaml_library} ${TAC_LIBZIP} ${TAC_LIBEXIF})
  file(REAL_PATH ${library} file)
  string(REGEX MATCH "libyaml-cpp\\.so\\.[0-9]+\\.[0-9]+|lib(zip|exif)\\.so\\.[0-9]+" soname ${file})
  install(FILES ${file} DESTINATION lib/tac RENAME ${soname})
endforeach()
set_target_properties(tac-driver tac-opt PROPERTIES INSTALL_RPATH $ORIGIN/../lib/tac)
install(FILES ${TAC_LITERT_DIR}/libLiteRt.so ${TAC_LITERT_DIR}/libLiteRtWebGpuAccelerator.so
        DESTINATION lib/tac/litert OPTIONAL)

set(sdk ${PROJECT_SOURCE_DIR}/sdk)
install(DIRECTORY ${sdk}/include/ DESTINATION include)
install(DIRECTORY ${sdk}/examples ${sdk}/libraries ${sdk}/schema DESTINATION share/tac
        PATTERN schema/CMakeLists.txt EXCLUDE PATTERN build EXCLUDE)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/examples/shapes DESTINATION share/tac/examples)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/backends/fitted DESTINATION share/tac)
install(TARGETS tac_sdk tac_runtime EXPORT tacSdkTargets LIBRARY DESTINATION lib)
install(TARGETS tac_delegate LIBRARY DESTINATION lib)

get_property(core_libraries GLOBAL PROPERTY TAC_CORE_LIBRARIES)
install(TARGETS tac_headers tac_schema ${core_libraries} EXPORT tacCoreTargets DESTINATION lib/tac/core)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/core ${PROJECT_SOURCE_DIR}/runtime ${PROJECT_BINARY_DIR}/sdk/schema/ DESTINATION include/tac-core
        FILES_MATCHING PATTERN *.h PATTERN commands EXCLUDE PATTERN page EXCLUDE PATTERN CMakeFiles EXCLUDE)
install(DIRECTORY ${PROJECT_BINARY_DIR}/core/generated/ DESTINATION include/tac-core FILES_MATCHING PATTERN *.h.inc)

include(CMakePackageConfigHelpers)
write_basic_package_version_file(tacConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(EXPORT tacSdkTargets NAMESPACE tac:: DESTINATION lib/cmake/tac)
install(EXPORT tacCoreTargets NAMESPACE tac:: DESTINATION lib/cmake/tac)
install(FILES tacConfig.cmake ${CMAKE_CURRENT_BINARY_DIR}/tacConfigVersion.cmake
              ${sdk}/cmake/TacBackend.cmake ${PROJECT_SOURCE_DIR}/cmake/CoreDependencies.cmake
        DESTINATION lib/cmake/tac)

add_custom_command(
  OUTPUT tac-driver.1
  COMMAND ${CMAKE_COMMAND} -DDRIVER=$<TARGET_FILE:tac-driver> -DVERSION=${PROJECT_VERSION}
          -P ${CMAKE_CURRENT_SOURCE_DIR}/ManPage.cmake
  DEPENDS tac-driver ManPage.cmake)
if(NOT TAC_SANITIZE)
  add_custom_target(man-page ALL DEPENDS tac-driver.1)
  add_dependencies(product man-page)
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/tac-driver.1 DESTINATION share/man/man1)
endif()
install(FILES completion.bash DESTINATION share/bash-completion/completions RENAME tac-driver)

install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION share/doc/tac)
install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/CHANGELOG.md
              ${PROJECT_SOURCE_DIR}/LICENSE NOTICE DESTINATION share/doc/tac)
foreach(package libllvm22 libyaml-cpp-dev libzip-dev libstb-dev libflatbuffers-dev libeigen3-dev
                libexif-dev libwebp-dev libboost1.81-dev)
  file(REAL_PATH /usr/share/doc/${package}/copyright file)
  install(FILES ${file} DESTINATION share/doc/tac/licenses RENAME ${package} OPTIONAL)
endforeach()

set(CPACK_GENERATOR TGZ DEB)
set(CPACK_PACKAGE_FILE_NAME tac-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Partitions and quantizes .tflite models across devices")
set(CPACK_PACKAGE_DESCRIPTION "The driver, its backends, and the SDK for writing more.")
set(CPACK_PACKAGE_CONTACT "The TAC SDK project")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_NAME tac-sdk)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "cmake, g++, libvulkan1, mlir-22-tools")
set(CPACK_OUTPUT_CONFIG_FILE ${PROJECT_BINARY_DIR}/CPackConfig.cmake)
include(CPack)
