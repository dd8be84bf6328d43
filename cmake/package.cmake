# The CMake package, the pkg-config file and the .deb.
include(CMakePackageConfigHelpers)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/mseq)
write_basic_package_version_file(mseq-config-version.cmake COMPATIBILITY SameMajorVersion)
install(EXPORT mseq NAMESPACE mseq:: FILE mseq-targets.cmake DESTINATION ${package_folder})
install(FILES cmake/mseq-config.cmake ${PROJECT_BINARY_DIR}/mseq-config-version.cmake DESTINATION ${package_folder})

# Paths start from the file's own folder, so the installed tree can be moved.
file(RELATIVE_PATH include_from_pkgconfig ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(cmake/mseq.pc.in mseq.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/mseq.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

install(FILES README.md CHANGELOG.md TYPE DOC)
install(DIRECTORY docs data/models TYPE DOC)
install(FILES data/README.md DESTINATION ${CMAKE_INSTALL_DOCDIR}/data)

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The mseq maintainers")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "libfftw3-dev, libfmt-dev, libntl-dev, libsleef-dev") # To link with the libraries.
include(CPack)
