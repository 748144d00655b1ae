set(known_answers ${PROJECT_SOURCE_DIR}/tests/known_answers.tsv)
add_custom_command(OUTPUT known_answers.inc
  COMMAND ${CMAKE_COMMAND} -DINPUT=${known_answers} -DOUTPUT=known_answers.inc
          -P ${CMAKE_CURRENT_SOURCE_DIR}/embed.cmake
  DEPENDS ${known_answers} embed.cmake VERBATIM)

add_executable(samedraw_cli
  cells.c decimal.c drawing.c files.c formats.c help.c keys.c known_answers.c known_cases.c main.c
  npy.c numbers.c parameters.c quantiles.c replay.c replay_options.c
  request.c seeding.c selftest.c stream.c text_lists.c tokens.c
  values.c workers.c writer.c
  ${CMAKE_CURRENT_BINARY_DIR}/known_answers.inc)
if(WIN32)
  target_sources(samedraw_cli PRIVATE win32/output.c win32/process.c win32/state_file.c)
  target_compile_definitions(samedraw_cli PRIVATE _CRT_SECURE_NO_WARNINGS _UCRT_NOISY_NAN)
  target_link_libraries(samedraw_cli PRIVATE advapi32)
  target_link_options(samedraw_cli PRIVATE $<$<BOOL:${MINGW}>:-municode>)
elseif(CMAKE_SYSTEM_NAME STREQUAL "WASI")
  target_sources(samedraw_cli PRIVATE posix/process.c wasi.c)
else()
  set(posix posix/output.c posix/process.c posix/state_file.c)
  target_sources(samedraw_cli PRIVATE ${posix})
  set_source_files_properties(${posix} PROPERTIES
    COMPILE_DEFINITIONS "_GNU_SOURCE;_FILE_OFFSET_BITS=64")
endif()
target_include_directories(samedraw_cli PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(samedraw_cli PRIVATE samedraw::samedraw ${system_libraries})
set_target_properties(samedraw_cli PROPERTIES
  OUTPUT_NAME samedraw RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

if(SAMEDRAW_INSTALL)
  install(TARGETS samedraw_cli)
endif()
