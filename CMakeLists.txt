cmake_minimum_required(VERSION 3.21)

file(STRINGS include/samedraw/base.h version_line REGEX "define SDRAW_VERSION")
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" version "${version_line}")
project(samedraw VERSION ${version} LANGUAGES C
        DESCRIPTION "Random numbers that are the same bits everywhere")

option(SAMEDRAW_CLI "Build the samedraw command" ${PROJECT_IS_TOP_LEVEL})
option(SAMEDRAW_INSTALL "Add install rules" ${PROJECT_IS_TOP_LEVEL})
option(SAMEDRAW_TESTS "Build the tests and examples (needs cmocka, GoogleTest and MPFR)" OFF)
option(SAMEDRAW_QUICK_TESTS "Build only the tests of the C library itself (needs cmocka)" OFF)
set(found_nvcc OFF)
if(SKBUILD AND PROJECT_IS_TOP_LEVEL AND NOT DEFINED SAMEDRAW_CUDA) # pip builds it if it can
  include(CheckLanguage)
  check_language(CUDA)
  if(CMAKE_CUDA_COMPILER)
    execute_process(COMMAND ${CMAKE_CUDA_COMPILER} --version OUTPUT_VARIABLE nvcc_version)
    if(nvcc_version MATCHES "release ([0-9]+)" AND CMAKE_MATCH_1 GREATER_EQUAL 12)
      set(found_nvcc ON)
    endif()
  endif()
endif()
option(SAMEDRAW_CUDA "Build the CUDA library (needs nvcc 12 or later)" ${found_nvcc})
option(SAMEDRAW_GPU_CHECK "Build the checks and the benchmark that need a GPU" OFF)
option(SAMEDRAW_GPU_CHECK_ON_HOST "Build those checks for the CPU instead" OFF)
option(SAMEDRAW_FUZZ "Build the fuzzers (needs Clang)" OFF)
option(SAMEDRAW_STRICT "Turn on warnings; where CI is set, as errors" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_C_STANDARD 11)
if(SAMEDRAW_STRICT AND NOT MSVC) # which takes none of these flags
  add_compile_options(
    "$<$<COMPILE_LANGUAGE:C>:-Wall;-Wextra;-Wpedantic;-Wconversion;-Wshadow>")
  if(DEFINED ENV{CI})
    add_compile_options($<$<COMPILE_LANGUAGE:C>:-Werror>)
  endif()
endif()

add_compile_options($<$<COMPILE_LANG_AND_ID:C,MSVC>:/experimental:c11atomics>)

include(GNUInstallDirs)
if(NOT WIN32)
  find_package(Threads) # WASI has none
  set(threads $<TARGET_NAME_IF_EXISTS:Threads::Threads>)
  set(system_libraries ${threads} m)
endif()

add_library(samedraw_objects OBJECT
  src/samedraw.c src/portable.c src/avx2.c src/avx512.c src/neon.c src/replay/replay.c)
set_target_properties(samedraw_objects PROPERTIES
  POSITION_INDEPENDENT_CODE ON C_VISIBILITY_PRESET hidden)
target_link_libraries(samedraw_objects PRIVATE ${threads})

function(samedraw_add_library target kind public_name)
  add_library(${target} ${kind} $<TARGET_OBJECTS:samedraw_objects>)
  add_library(samedraw::${public_name} ALIAS ${target})
  set_target_properties(${target} PROPERTIES OUTPUT_NAME samedraw EXPORT_NAME ${public_name})
  target_include_directories(${target} PUBLIC
    $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
    $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
  target_link_libraries(${target} PRIVATE ${system_libraries})
endfunction()

samedraw_add_library(samedraw_static STATIC samedraw)
if(CMAKE_SYSTEM_NAME STREQUAL "WASI") # its linker gives 64 KiB of stack, and no guard
  target_link_options(samedraw_static INTERFACE LINKER:-z,stack-size=1048576)
endif()
samedraw_add_library(samedraw_shared SHARED shared)
# The soname is the last release that broke the ABI: see docs/abi.md.
set_target_properties(samedraw_shared PROPERTIES VERSION ${PROJECT_VERSION} SOVERSION 0.3)
if(MSVC) # where an import library would have the static one's name
  set_target_properties(samedraw_shared PROPERTIES
    WINDOWS_EXPORT_ALL_SYMBOLS ON ARCHIVE_OUTPUT_NAME samedraw_dll)
endif()

if(SAMEDRAW_CUDA)
  if(NOT DEFINED CMAKE_CUDA_ARCHITECTURES AND NOT DEFINED ENV{CUDAARCHS})
    # One PTX serves every card, and CMake's own list would make it once for each. Later cards
    # compile it when they first run it.
    set(CMAKE_CUDA_ARCHITECTURES OFF)
    set(cards "--generate-code=arch=compute_75,code=[sm_75,sm_80,sm_90,compute_75]")
    add_compile_options("$<$<COMPILE_LANGUAGE:CUDA>:${cards}>")
  endif()
  enable_language(CUDA)
  add_subdirectory(cuda)
elseif(SAMEDRAW_GPU_CHECK_ON_HOST)
  enable_language(CXX)
endif()
if(SAMEDRAW_INSTALL)
  include(cmake/install.cmake)
endif()
if(SAMEDRAW_CLI)
  add_subdirectory(cli)
endif()
if(SAMEDRAW_GPU_CHECK OR SAMEDRAW_GPU_CHECK_ON_HOST)
  add_subdirectory(tests/cuda)
endif()
if(SKBUILD AND PROJECT_IS_TOP_LEVEL)
  add_subdirectory(python)
endif()
if(SAMEDRAW_FUZZ)
  add_subdirectory(tests/fuzz)
endif()
if(SAMEDRAW_TESTS OR SAMEDRAW_QUICK_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
