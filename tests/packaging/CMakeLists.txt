# Each way to depend on the library, as a user would, and checks of its list of functions: see the script.
foreach(way IN ITEMS exports tested pkg_config find_package embedded)
  add_test(NAME packaging_${way} COMMAND
    ${CMAKE_CURRENT_SOURCE_DIR}/check ${way} ${PROJECT_SOURCE_DIR} ${PROJECT_BINARY_DIR})
  set_tests_properties(packaging_${way} PROPERTIES
    LABELS packaging ENVIRONMENT "CC=${CMAKE_C_COMPILER}")
endforeach()
