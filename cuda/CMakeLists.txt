include(${PROJECT_SOURCE_DIR}/cmake/device_header.cmake)
samedraw_stage_device_header(${CMAKE_CURRENT_BINARY_DIR}/include)

# Static only: a shared one would bring a second copy of the global state, or need the shared core.
add_library(samedraw_cuda STATIC read.cu)
add_library(samedraw::cuda ALIAS samedraw_cuda)
set_target_properties(samedraw_cuda PROPERTIES
  EXPORT_NAME cuda POSITION_INDEPENDENT_CODE ON CUDA_VISIBILITY_PRESET hidden)
target_compile_features(samedraw_cuda PUBLIC cuda_std_17)
target_compile_options(samedraw_cuda PRIVATE --threads=0)
target_link_libraries(samedraw_cuda PUBLIC samedraw::samedraw)
target_include_directories(samedraw_cuda PUBLIC
  $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
  $<BUILD_INTERFACE:${CMAKE_CURRENT_BINARY_DIR}/include>)

if(SAMEDRAW_STRICT)
  target_compile_options(samedraw_cuda PRIVATE --Werror=all-warnings --ptxas-options=--warn-on-spills)
endif()

if(SAMEDRAW_INSTALL)
  install(TARGETS samedraw_cuda EXPORT samedraw-targets)
  install(DIRECTORY include/samedraw ${CMAKE_CURRENT_BINARY_DIR}/include/samedraw TYPE INCLUDE)
endif()
