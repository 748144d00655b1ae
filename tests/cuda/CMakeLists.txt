set(checks main.cu samplers.cu chains.cu quantiles.cu bad_input.cu user_kernels.cu)
set(parser ${PROJECT_SOURCE_DIR}/cli/known_answers.c ${PROJECT_SOURCE_DIR}/cli/known_cases.c)

if(SAMEDRAW_GPU_CHECK)
  add_executable(gpu_check ${checks} streams.cu ${parser})
  target_link_libraries(gpu_check PRIVATE samedraw::cuda)

  # The kept PTX is what inspect_ptx.py reads.
  file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/ptx)
  set(keep --keep --keep-dir=${PROJECT_BINARY_DIR}/ptx)
  target_compile_options(samedraw_cuda PRIVATE ${keep})
  set_source_files_properties(user_kernels.cu PROPERTIES COMPILE_OPTIONS "--use_fast_math;${keep}")

  add_library(gpu_timers MODULE ${PROJECT_SOURCE_DIR}/bench/gpu/timers.cu)
  target_link_libraries(gpu_timers PRIVATE samedraw::cuda)
  find_package(CUDAToolkit QUIET)
  find_file(curand_header curand.h PATHS ${CUDAToolkit_INCLUDE_DIRS} NO_DEFAULT_PATH)
  if(curand_header AND TARGET CUDA::curand)
    target_link_libraries(gpu_timers PRIVATE CUDA::curand)
    target_compile_definitions(gpu_timers PRIVATE WITH_CURAND)
  endif()
else()
  # The same sources as plain C++, against a stand-in for the CUDA runtime.
  include(${PROJECT_SOURCE_DIR}/cmake/device_header.cmake)
  samedraw_stage_device_header(${CMAKE_CURRENT_BINARY_DIR}/include)
  set(library ${PROJECT_SOURCE_DIR}/cuda/read.cu)
  set_source_files_properties(${library} ${checks} PROPERTIES
    LANGUAGE CXX COMPILE_OPTIONS "-O1;-ffp-contract=off;-fno-strict-aliasing")

  add_library(samedraw_cuda STATIC ${library})
  add_library(samedraw::cuda ALIAS samedraw_cuda)
  # Or the linker could give a user's kernel the library's readers, which need shared memory.
  target_compile_definitions(samedraw_cuda PRIVATE detail=library_detail)
  set_target_properties(samedraw_cuda PROPERTIES POSITION_INDEPENDENT_CODE ON)
  target_sources(samedraw_cuda INTERFACE host/for_python.cpp)
  target_compile_features(samedraw_cuda PUBLIC cxx_std_17)
  target_include_directories(samedraw_cuda PUBLIC
    host ${PROJECT_SOURCE_DIR}/cuda/include ${CMAKE_CURRENT_BINARY_DIR}/include)
  target_link_libraries(samedraw_cuda PUBLIC samedraw::samedraw)

  add_executable(gpu_check_on_host ${checks} ${parser})
  target_link_libraries(gpu_check_on_host PRIVATE samedraw::cuda)
endif()
