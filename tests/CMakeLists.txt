find_package(GTest REQUIRED)
find_package(benchmark REQUIRED)
set(TAC_PYTHON ${PROJECT_SOURCE_DIR}/.deps/venv/bin/python CACHE FILEPATH
    "A Python that has scripts/requirements/test.txt")

function(tac_test_program name)
  cmake_parse_arguments(arg "" "" "SOURCES;LINKS" ${ARGN})
  add_executable(${name} ${arg_SOURCES})
  target_link_libraries(${name} PRIVATE tac_pipeline ${arg_LINKS})
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
endfunction()

file(GLOB unit_sources CONFIGURE_DEPENDS unit/*.cpp)
tac_test_program(unit-tests SOURCES ${unit_sources} LINKS GTest::gmock_main)
target_precompile_headers(unit-tests PRIVATE ${PROJECT_SOURCE_DIR}/core/ir/Mlir.h <gmock/gmock.h>)
add_test(NAME unit COMMAND unit-tests --gtest_brief=1)

tac_test_program(solver-benchmark SOURCES benchmarks/SolverBenchmark.cpp LINKS benchmark::benchmark_main)
tac_test_program(backend-benchmark SOURCES benchmarks/BackendBenchmark.cpp LINKS tac_generate benchmark::benchmark)
tac_test_program(module-benchmark SOURCES benchmarks/ModuleBenchmark.cpp)

# Each fuzzer is also built without libFuzzer, to replay the inputs that are kept.
add_custom_target(fuzzers)
foreach(kind Reader Spec Samples Measurements)
  string(TOLOWER ${kind} name)
  if(TAC_SANITIZE MATCHES fuzzer)
    tac_test_program(fuzz-${name} SOURCES fuzz/${kind}Fuzzer.cpp LINKS tac_bench -fsanitize=fuzzer)
    add_dependencies(fuzzers fuzz-${name})
  else()
    tac_test_program(fuzz-${name} SOURCES fuzz/${kind}Fuzzer.cpp fuzz/Replay.cpp LINKS tac_bench)
  endif()
  file(GLOB inputs CONFIGURE_DEPENDS fuzz/${name}/*)
  add_test(NAME replay-${name} COMMAND fuzz-${name} ${inputs})
endforeach()

# One plugin for each way in which a plugin can be bad. They are built from the frozen header.
foreach(fault NONE SHORT_TABLE ABI CREATE CRASH NAN_COST UNRELATED MISSING_SYMBOL MISSING_LIBRARY)
  string(TOLOWER ${fault} name)
  tac_add_backend(faulty_${name} SOURCES e2e/FaultyPlugin.c
                  DESTINATION ${CMAKE_CURRENT_BINARY_DIR}/plugins/${name})
  target_compile_definitions(faulty_${name} PRIVATE FAULT=FAULT_${fault})
  target_include_directories(faulty_${name} BEFORE PRIVATE abi/v1)
endforeach()
add_library(tiny_delegate SHARED e2e/TinyDelegate.c)
target_link_libraries(faulty_missing_library PRIVATE -Wl,--no-as-needed tiny_delegate)
set_target_properties(faulty_missing_library PROPERTIES SKIP_BUILD_RPATH ON)
# It lies beside the bundled backends' folder, to find LiteRT as they do.
tac_add_backend(planted SOURCES e2e/PlantedPlugin.cpp DESTINATION ${TAC_PLUGIN_DIR}/../planted)
target_link_libraries(planted PRIVATE tac_litert tac::schema)

# These only have to compile. The examples are here for the linters; a test builds each on its own.
file(GLOB examples ${PROJECT_SOURCE_DIR}/sdk/examples/*/*.c ${PROJECT_SOURCE_DIR}/sdk/examples/*/*.cpp)
add_library(compiled_only OBJECT abi/Layout.c ${examples})
target_link_libraries(compiled_only PRIVATE tac::sdk)

add_test(NAME lit COMMAND ${TAC_PYTHON} ${LLVM_TOOLS_BINARY_DIR}/lit --succinct --verbose
                          -Dbuild=${PROJECT_BINARY_DIR} -Dllvm=${LLVM_TOOLS_BINARY_DIR} ${CMAKE_CURRENT_SOURCE_DIR}/lit)
add_test(NAME end-to-end COMMAND ${TAC_PYTHON} -m pytest -q -rs -n auto ${CMAKE_CURRENT_SOURCE_DIR}/e2e)
set_tests_properties(end-to-end lit PROPERTIES
                     ENVIRONMENT "TAC_BUILD=${PROJECT_BINARY_DIR};PYTHONDONTWRITEBYTECODE=1")
