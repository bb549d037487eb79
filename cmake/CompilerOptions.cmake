# Flags for the whole tree.

set(TAC_SANITIZE "" CACHE STRING "Sanitizers to build with, as for -fsanitize")

set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)
# No fused multiply-adds: the same inputs give the same bytes on every processor.
add_compile_options(-Wall -Wextra -Wno-missing-field-initializers -ffp-contract=off
                    -ffunction-sections -fdata-sections)
add_link_options(-Wl,--gc-sections)

if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
  add_link_options(-fuse-ld=lld)
  # Lets ccache reuse a precompiled header.
  add_compile_options("SHELL:-Xclang -fno-pch-timestamp")
endif()
if(CMAKE_CXX_COMPILER_LAUNCHER STREQUAL "ccache")
  set(CMAKE_CXX_COMPILER_LAUNCHER
      env CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime ccache)
endif()

if(TAC_SANITIZE)
  # MLIR has no RTTI, and delegates are called through handles of void.
  add_compile_options(-fsanitize=${TAC_SANITIZE} -fno-sanitize=vptr,function
                      -fno-sanitize-recover=all -O1 -g1)
  add_link_options(-fsanitize=${TAC_SANITIZE})
endif()
