# What `cmake --install` writes: the library, its header, and files for find_package and pkg-config.

include(GNUInstallDirs)
include(CMakePackageConfigHelpers)
set(package "${CMAKE_INSTALL_LIBDIR}/cmake/leeway")

install(TARGETS leeway leeway_chipmunk EXPORT leeway INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY "${PROJECT_BINARY_DIR}/include/leeway/" DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(EXPORT leeway NAMESPACE leeway:: FILE leeway-targets.cmake DESTINATION ${package})
file(WRITE "${PROJECT_BINARY_DIR}/leeway-config.cmake"
    "include(\"\${CMAKE_CURRENT_LIST_DIR}/leeway-targets.cmake\")\n")
# A later release always serves a program that was written for an earlier one.
write_basic_package_version_file(leeway-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES "${PROJECT_BINARY_DIR}/leeway-config.cmake"
    "${PROJECT_BINARY_DIR}/leeway-config-version.cmake" DESTINATION ${package})

get_target_property(kind leeway_chipmunk TYPE)
if(kind STREQUAL "INTERFACE_LIBRARY")
    set(chipmunk_cflags "-I\"${CHIPMUNK_INCLUDE_DIR}\"")
    set(chipmunk_libs "\"${CHIPMUNK_LIBRARY}\"")
else()
    # Our own goes in a folder of ours, so that it never shadows or overwrites another.
    set(own leeway/third-party)
    install(DIRECTORY "${chipmunk_SOURCE_DIR}/include/" DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/${own})
    install(FILES "${chipmunk_SOURCE_DIR}/LICENSE.txt" DESTINATION ${CMAKE_INSTALL_DOCDIR}
        RENAME LICENSE-Chipmunk2D)
    target_include_directories(leeway_chipmunk INTERFACE
        $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}/${own}>)
    set(chipmunk_cflags "-I\${includedir}/${own}")
    set(chipmunk_libs -lleeway_chipmunk)
endif()

# Its paths start from its own folder, since --prefix can still change after this.
file(RELATIVE_PATH to_headers "${CMAKE_INSTALL_FULL_LIBDIR}" "${CMAKE_INSTALL_FULL_INCLUDEDIR}")
file(CONFIGURE OUTPUT leeway.pc @ONLY CONTENT [[
libdir=${pcfiledir}/..
includedir=${libdir}/@to_headers@

Name: leeway
Description: @PROJECT_DESCRIPTION@
Version: @PROJECT_VERSION@
Cflags: -I${includedir} @chipmunk_cflags@
Libs: -L${libdir} -lleeway @chipmunk_libs@ -lm
]])
install(FILES "${PROJECT_BINARY_DIR}/leeway.pc" DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
