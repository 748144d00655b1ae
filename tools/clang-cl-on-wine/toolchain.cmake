# clang-cl, with Wine's headers and import libraries in place of Microsoft's.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_LINKER lld-link)
set(CMAKE_AR llvm-lib)
set(CMAKE_RC_COMPILER llvm-rc)
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)

set(headers /usr/include/wine/wine)
set(libraries /usr/lib/x86_64-linux-gnu/wine/x86_64-windows)
set(CMAKE_C_STANDARD_INCLUDE_DIRECTORIES ${headers}/msvcrt ${headers}/windows)
set(CMAKE_EXE_LINKER_FLAGS_INIT "/nodefaultlib /manifest:no /entry:wmainCRTStartup /libpath:${CMAKE_BINARY_DIR}")
set(runtime ${CMAKE_BINARY_DIR}/runtime.obj)
execute_process(COMMAND_ERROR_IS_FATAL ANY COMMAND
  clang --target=x86_64-windows-msvc -c ${CMAKE_CURRENT_LIST_DIR}/runtime.c -o ${runtime})
set(CMAKE_C_STANDARD_LIBRARIES
  "${runtime} ${libraries}/libucrtbase.a ${libraries}/libkernel32.a ${libraries}/libntdll.a"
  CACHE STRING "")
file(CREATE_LINK ${libraries}/libadvapi32.a ${CMAKE_BINARY_DIR}/advapi32.lib SYMBOLIC)
