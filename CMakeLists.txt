cmake_minimum_required(VERSION 3.28)
project(spamlab CXX)

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_CXX_FLAGS_RELEASE "-O3 -flto -DNDEBUG")
set(CMAKE_CXX_FLAGS_SANITIZE "-O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all")

# The libraries' folder is searched last, so that its native headers never shadow Emscripten's.
add_compile_options(-msimd128 -fwasm-exceptions -Wall -Wextra "-idirafter$ENV{SPAMLAB_LIBRARIES}")
add_link_options(-fwasm-exceptions -Wno-version-check -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB)
include_directories(cpp)

file(GLOB_RECURSE classifier_sources CONFIGURE_DEPENDS cpp/text/*.cpp cpp/bayes/*.cpp cpp/evaluation/*.cpp cpp/labelling/*.cpp cpp/comparison/*.cpp)
add_library(classifier OBJECT ${classifier_sources})

file(GLOB binding_sources CONFIGURE_DEPENDS cpp/bindings/*.cpp)
add_executable(core ${binding_sources})
target_link_libraries(core classifier embind)
set_target_properties(core PROPERTIES RUNTIME_OUTPUT_DIRECTORY core)
# The engine hands over the module, so one build with no Node imports serves everywhere. MODULARIZE
# would start it asynchronously, and EXPORT_ES6 would send bundlers looking for core.wasm.
file(CONFIGURE OUTPUT opening.js CONTENT "export default function createCore(Module) {\n")
file(CONFIGURE OUTPUT closing.js CONTENT "return Module;\n}\n")
target_link_options(core PRIVATE
  --extern-pre-js=opening.js --extern-post-js=closing.js
  -sENVIRONMENT=web -sINCOMING_MODULE_JS_API=instantiateWasm
  -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0 -sEMBIND_AOT -sMAXIMUM_MEMORY=4GB --emit-tsd=core.d.ts
  # As fast as the default allocator on a million messages, and 2 KB less to download.
  -sMALLOC=emmalloc
  # A call never moves to optimised code midway, so a long one must not swallow what it calls.
  # The sources mark the same places noinline. The command on a small file gains 7% with tuned.
  -sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=30
  # Untouched memory is free, and each growth makes the browser or Node collect garbage.
  -sINITIAL_MEMORY=16MB -sMEMORY_GROWTH_GEOMETRIC_STEP=1 -sMEMORY_GROWTH_GEOMETRIC_CAP=512MB)

# Only these run once per word or feature. The rest is compiled for size, as sites download it.
set(small_sources ${classifier_sources} ${binding_sources})
list(FILTER small_sources EXCLUDE REGEX "/text/|/(dataset|naive_bayes|word_model|bernoulli|experts|experts_file|blend|batch|passages|counting|private_features|examples|guards)\\.cpp|tuned/training")
list(APPEND small_sources cpp/text/look_alikes.cpp)
set_source_files_properties(${small_sources} PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-Os>)

# Unrolling costs much code, and pays only in the loops that run once per byte.
set(rolled_sources ${classifier_sources} ${binding_sources})
list(FILTER rolled_sources EXCLUDE REGEX "/(word_scanner|vocabulary|hash)\\.cpp")
set_property(SOURCE ${rolled_sources} APPEND PROPERTY COMPILE_OPTIONS -fno-unroll-loops)

file(GLOB test_sources CONFIGURE_DEPENDS tests/cpp/*.cpp)
add_executable(core_tests EXCLUDE_FROM_ALL ${test_sources} cpp/bindings/unicode.cpp)
target_link_libraries(core_tests classifier embind)
target_compile_definitions(core_tests PRIVATE DOCTEST_CONFIG_NO_MULTITHREADING)
set_target_properties(core_tests PROPERTIES SUFFIX .cjs)
target_link_options(core_tests PRIVATE -sENVIRONMENT=node -sEXIT_RUNTIME)
