include(CMakePackageConfigHelpers)

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/samedraw)
install(TARGETS samedraw_static samedraw_shared EXPORT samedraw-targets)
install(DIRECTORY include/samedraw TYPE INCLUDE)
install(FILES LICENSE TYPE DOC)
install(EXPORT samedraw-targets NAMESPACE samedraw:: DESTINATION ${package_dir})
# A program that asks for an earlier version still builds, so a later one serves it.
write_basic_package_version_file(samedraw-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES cmake/samedraw-config.cmake ${PROJECT_BINARY_DIR}/samedraw-config-version.cmake
        DESTINATION ${package_dir})

# Paths in the pkg-config file are relative to it, so `cmake --install --prefix` keeps them right.
file(RELATIVE_PATH includedir_from_libdir
     ${CMAKE_INSTALL_FULL_LIBDIR} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(cmake/samedraw.pc.in samedraw.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/samedraw.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
