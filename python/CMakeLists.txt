# The extension samedraw._core. scikit-build-core builds this folder; see pyproject.toml.
find_package(Python 3.11 REQUIRED
  COMPONENTS Interpreter Development.Module ${SKBUILD_SABI_COMPONENT} NumPy)

if(SKBUILD_SABI_COMPONENT)
  set(limited_api USE_SABI 3.11)
endif()
Python_add_library(samedraw_python MODULE ${limited_api} WITH_SOABI src/module.c)
set_target_properties(samedraw_python PROPERTIES OUTPUT_NAME _core C_VISIBILITY_PRESET hidden)
if(SKBUILD_SABI_COMPONENT AND NOT WIN32)
  # Python 3.15 would add the platform to this suffix, and earlier Pythons do not look for that.
  set_target_properties(samedraw_python PROPERTIES SUFFIX .abi3.so)
endif()
target_include_directories(samedraw_python SYSTEM PRIVATE ${Python_NumPy_INCLUDE_DIRS})
target_link_libraries(samedraw_python PRIVATE samedraw::samedraw)
if(TARGET samedraw::cuda)
  # CUDA's runtime is linked statically, and looks for a driver only when it is first used.
  target_link_libraries(samedraw_python PRIVATE samedraw::cuda)
  target_compile_definitions(samedraw_python PRIVATE SAMEDRAW_CUDA)
endif()
if(SAMEDRAW_JAX)
  execute_process(COMMAND ${Python_EXECUTABLE} -c "import jaxlib; print(jaxlib.__path__[0], end='')"
                  OUTPUT_VARIABLE jaxlib COMMAND_ERROR_IS_FATAL ANY)
  target_include_directories(samedraw_python SYSTEM PRIVATE ${jaxlib}/include)
  target_compile_definitions(samedraw_python PRIVATE SAMEDRAW_JAX)
endif()
# Keeps this copy of the library, and its global state, apart from any other in the process.
set(exports ${CMAKE_CURRENT_BINARY_DIR}/exports.map)
if(SAMEDRAW_GPU_CHECK_ON_HOST) # the tests call the stand-in runtime, which is linked in here
  set(for_tests "stand_in_*; ")
endif()
file(WRITE ${exports} "{ global: PyInit__core; ${for_tests}local: *; };\n")
target_link_options(samedraw_python PRIVATE $<$<PLATFORM_ID:Linux>:LINKER:--version-script=${exports}>)

install(TARGETS samedraw_python DESTINATION samedraw COMPONENT python)
if(TARGET samedraw_cli)
  install(TARGETS samedraw_cli DESTINATION ${SKBUILD_SCRIPTS_DIR} COMPONENT python)
endif()
