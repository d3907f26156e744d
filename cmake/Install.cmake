# cmake --install, the CMake package and pkg-config file, and CPack's Debian package and archive.

include(CMakePackageConfigHelpers)

add_executable(write_manual solver/cli/manual/main.c)
target_link_libraries(write_manual PRIVATE fourcol_internal)
add_custom_command(OUTPUT fourcol.1 completion/fourcol
  COMMAND ${CMAKE_COMMAND} -E make_directory completion
  COMMAND write_manual fourcol.1 completion/fourcol
  DEPENDS write_manual)
add_custom_target(manual ALL DEPENDS fourcol.1)

target_include_directories(libfourcol INTERFACE $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
set_target_properties(libfourcol PROPERTIES EXPORT_NAME fourcol)
# Libraries from a cluster's modules are found later where they were found now.
set_target_properties(fourcol libfourcol PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/fourcol)
write_basic_package_version_file(fourcolConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
file(RELATIVE_PATH pkgconfig_to_prefix ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_PREFIX})
configure_file(cmake/fourcol.pc.in fourcol.pc @ONLY)

install(TARGETS fourcol fourcol-check)
install(TARGETS libfourcol EXPORT fourcol)
install(EXPORT fourcol NAMESPACE fourcol:: FILE fourcolConfig.cmake DESTINATION ${package_folder})
install(FILES ${PROJECT_BINARY_DIR}/fourcolConfigVersion.cmake DESTINATION ${package_folder})
install(FILES ${PROJECT_BINARY_DIR}/fourcol.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
install(DIRECTORY solver/include/fourcol TYPE INCLUDE)
install(FILES ${PROJECT_BINARY_DIR}/fourcol.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${PROJECT_BINARY_DIR}/completion/fourcol
        DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
install(FILES README.md LICENSE CITATION.cff TYPE DOC)
install(DIRECTORY docs examples TYPE DOC)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The fourcol developers")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION math)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "openmpi-bin, nauty")
set(CPACK_SOURCE_GENERATOR TGZ)
set(CPACK_SOURCE_PACKAGE_FILE_NAME fourcol-${PROJECT_VERSION})
string(REGEX REPLACE "[^A-Za-z0-9/]" "." source_pattern ${PROJECT_SOURCE_DIR})
set(CPACK_SOURCE_IGNORE_FILES "^${source_pattern}/(build[^/]*|runs|[.]git)/" "^${source_pattern}/[^/]*[.]h5$")
include(CPack)
