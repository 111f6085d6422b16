cmake_minimum_required(VERSION 3.28)
project(spamlab_fuzz CXX)

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
add_compile_options(-O2 -g -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all
  "-idirafter$ENV{SPAMLAB_LIBRARIES}")
add_link_options(-fsanitize=fuzzer,address,undefined)
include_directories(../../cpp)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS ../../cpp/text/*.cpp ../../cpp/bayes/*.cpp)
add_library(classifier OBJECT ${sources} unicode.cpp)

foreach(name model_file tokenizers)
  add_executable(${name} ${name}.cpp)
  target_link_libraries(${name} classifier)
endforeach()
