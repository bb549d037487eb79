# What core/ is built on. A program that links the installed library includes this too.

find_package(MLIR 22.1 REQUIRED CONFIG HINTS /usr/lib/llvm-22)
find_package(Threads REQUIRED)
find_package(FlatBuffers REQUIRED CONFIG HINTS /usr/lib/${CMAKE_LIBRARY_ARCHITECTURE}/cmake/flatbuffers)
find_package(Eigen3 REQUIRED NO_MODULE)
find_package(yaml-cpp REQUIRED)
find_library(TAC_LIBZIP zip REQUIRED)
find_library(TAC_LIBSTB libstb.a REQUIRED)
find_library(TAC_LIBEXIF exif REQUIRED)
find_library(TAC_LIBWEBP libwebp.a REQUIRED)

# MLIR is linked statically. Debian's targets name the shared libLLVM, which costs 10 ms at each
# start and could clash with an LLVM inside a vendor's plugin.
foreach(target IN LISTS MLIR_EXPORTED_TARGETS)
  get_target_property(libraries ${target} INTERFACE_LINK_LIBRARIES)
  if(libraries AND NOT target STREQUAL "MLIR")
    list(TRANSFORM libraries REPLACE "^LLVM$" "LLVMSupport")
    set_target_properties(${target} PROPERTIES INTERFACE_LINK_LIBRARIES "${libraries}")
  endif()
endforeach()
set_property(TARGET MLIRRemarkStreamer APPEND PROPERTY INTERFACE_LINK_LIBRARIES LLVMRemarks)
# Nothing that we use of LLVM needs zlib, zstd or z3.
set_target_properties(LLVMSupport PROPERTIES
  INTERFACE_LINK_LIBRARIES "LLVMDemangle;Threads::Threads;${CMAKE_DL_LIBS}")
