if(SAMEDRAW_QUICK_TESTS AND SAMEDRAW_CLI)
  add_test(NAME selftest COMMAND samedraw_cli selftest)
endif()
if(APPLE OR MSVC)
  message(STATUS "samedraw: the C tests are left out, since they need a linker with --wrap")
  return()
endif()

find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(cmocka REQUIRED IMPORTED_TARGET cmocka)

string(TOUPPER "${CMAKE_BUILD_TYPE}" build_type)
string(REGEX MATCH "-fsanitize" sanitized "${CMAKE_C_FLAGS} ${CMAKE_C_FLAGS_${build_type}}")

add_library(test_support STATIC c/support.c c/subjects.c c/thread_watch.c)
if(WIN32) # the tests' own threads are winpthreads'; the library's are not
  target_link_options(test_support PUBLIC
    LINKER:--wrap=__imp__beginthreadex,--undefined=__wrap___imp__beginthreadex)
  target_compile_definitions(test_support PUBLIC _CRT_RAND_S)
else()
  # libgcc has a wrapper of that name too, which a test would get if nothing asked for ours first.
  target_link_options(test_support PUBLIC
    LINKER:--wrap=pthread_create,--undefined=__wrap_pthread_create)
endif()
target_compile_definitions(test_support PUBLIC _GNU_SOURCE)
target_link_libraries(test_support PUBLIC samedraw::samedraw PkgConfig::cmocka Threads::Threads m)

file(GLOB test_sources CONFIGURE_DEPENDS c/test_*.c)
foreach(source IN LISTS test_sources)
  get_filename_component(name ${source} NAME_WE)
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE test_support)
  add_test(NAME ${name} COMMAND ${name})
endforeach()

target_sources(test_known_answers PRIVATE ../cli/known_answers.c ../cli/known_cases.c)
target_include_directories(test_known_answers PRIVATE ../cli)
target_compile_definitions(test_known_answers PRIVATE
  KNOWN_ANSWERS_PATH="${CMAKE_CURRENT_SOURCE_DIR}/known_answers.tsv")

target_compile_definitions(test_rounding PRIVATE
  KNOWN_ROUNDINGS_PATH="${CMAKE_CURRENT_SOURCE_DIR}/known_roundings.tsv")

target_compile_definitions(test_quantiles PRIVATE
  KNOWN_FUNCTIONS_PATH="${CMAKE_CURRENT_SOURCE_DIR}/known_functions.tsv")

target_compile_definitions(test_replay PRIVATE
  KNOWN_REPLAYS_PATH="${CMAKE_CURRENT_SOURCE_DIR}/known_replays.tsv")

set_tests_properties(test_large PROPERTIES LABELS large)

target_link_options(test_resources PRIVATE LINKER:--wrap=malloc,--wrap=calloc,--wrap=realloc)
if(sanitized)
  target_compile_definitions(test_support PUBLIC SANITIZED)
endif()
# By default ThreadSanitizer ends a child that starts threads after a threaded parent forked.
set_tests_properties(test_resources PROPERTIES ENVIRONMENT TSAN_OPTIONS=die_after_fork=0)

if(CMAKE_CROSSCOMPILING OR NOT SAMEDRAW_TESTS) # the rest need this machine's libraries and scripts
  return()
endif()
add_subdirectory(accuracy)
add_subdirectory(examples)
add_subdirectory(cpp)
if(SAMEDRAW_INSTALL AND CMAKE_SYSTEM_NAME STREQUAL "Linux" AND NOT sanitized)
  add_subdirectory(packaging)
endif()
