cmake_minimum_required(VERSION 3.21)
project(consumer LANGUAGES C CXX)

if(SAMEDRAW_SOURCE)
  include(FetchContent)
  FetchContent_Declare(samedraw SOURCE_DIR ${SAMEDRAW_SOURCE})
  FetchContent_MakeAvailable(samedraw)
else()
  find_package(samedraw 0.1 REQUIRED) # as a program written for that version does
endif()

add_executable(in_c ../../../examples/c/threefry.c)
target_link_libraries(in_c PRIVATE samedraw::samedraw)

add_executable(in_cxx first.cpp)
set_target_properties(in_cxx PROPERTIES CXX_STANDARD 11 CXX_EXTENSIONS OFF)
target_compile_options(in_cxx PRIVATE -Wall -Wextra -Wpedantic -Werror)
target_link_libraries(in_cxx PRIVATE samedraw::shared)
