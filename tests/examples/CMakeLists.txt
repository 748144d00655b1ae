set(examples ${PROJECT_SOURCE_DIR}/examples/c)

# An example ends with a comment that holds all of its output.
function(add_example name path)
  add_executable(example_${name} ${path})
  target_link_libraries(example_${name} PRIVATE samedraw::samedraw m)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${path})
  file(READ ${path} source)
  string(REGEX REPLACE ".*/\\* Prints:\n(.*)\\*/\n" "\\1" output "${source}")
  string(REGEX REPLACE "[][().*+?^$|\\]" "\\\\\\0" pattern "${output}")
  add_test(NAME example_${name} COMMAND example_${name})
  set_tests_properties(example_${name} PROPERTIES PASS_REGULAR_EXPRESSION "^${pattern}$")
endfunction()

foreach(name IN ITEMS first parameters gibbs events pieces scopes chains names threefry pcg32)
  add_example(${name} ${examples}/${name}.c)
endforeach()

if(NOT sanitized AND NOT CMAKE_CROSSCOMPILING)
  find_package(MPI COMPONENTS C)
endif()
if(MPI_C_FOUND AND MPIEXEC_EXECUTABLE)
  add_executable(example_mpi_array ${examples}/mpi_array.c)
  target_link_libraries(example_mpi_array PRIVATE samedraw::samedraw MPI::MPI_C)
  add_test(NAME example_mpi_array COMMAND
    ${CMAKE_CURRENT_SOURCE_DIR}/same_from_any_ranks ${MPIEXEC_EXECUTABLE}
    $<TARGET_FILE:example_mpi_array>)
endif()
