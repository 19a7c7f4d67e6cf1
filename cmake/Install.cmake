include(CMakePackageConfigHelpers)

set(package_directory "${CMAKE_INSTALL_LIBDIR}/cmake/b2cut")
if(B2CUT_BOX2D_MAJOR EQUAL 2)
	set(box2d_least_version 2.4)
else()
	set(box2d_least_version 3.1)
endif()

install(TARGETS b2cut EXPORT b2cutTargets)
install(DIRECTORY b2cut/include/b2cut TYPE INCLUDE)

install(EXPORT b2cutTargets NAMESPACE b2cut:: DESTINATION "${package_directory}")
configure_file(cmake/b2cutConfig.cmake.in b2cutConfig.cmake @ONLY)
write_basic_package_version_file(b2cutConfigVersion.cmake COMPATIBILITY SameMinorVersion)
install(FILES "${PROJECT_BINARY_DIR}/b2cutConfig.cmake" "${PROJECT_BINARY_DIR}/b2cutConfigVersion.cmake"
	DESTINATION "${package_directory}")

# b2cut.pc gives its paths from its own folder, so the prefix can be moved.
file(RELATIVE_PATH pc_to_include "${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig" "${CMAKE_INSTALL_FULL_INCLUDEDIR}")

# Only distributions ship a box2d.pc, and it may describe another Box2D than this build's.
find_package(PkgConfig QUIET)
if(PKG_CONFIG_FOUND)
	pkg_check_modules(B2CUT_BOX2D_PC QUIET box2d)
endif()
if(B2CUT_BOX2D_PC_FOUND AND B2CUT_BOX2D_PC_VERSION MATCHES "^${B2CUT_BOX2D_MAJOR}\\.")
	set(pc_requires box2d)
	set(pc_libraries "-lb2cut")
else()
	set(pc_requires "")
	set(pc_libraries "-lb2cut -lbox2d")
endif()
configure_file(cmake/b2cut.pc.in b2cut.pc @ONLY)
install(FILES "${PROJECT_BINARY_DIR}/b2cut.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")
