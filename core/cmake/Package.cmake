# The library's public face, `cmake --install` and CPack. docs/library.md describes the result.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

option(SNAKESCOPE_INSTALL "Install Snakescope along with the project" ${PROJECT_IS_TOP_LEVEL})

# Copied into the build tree, so that FetchContent offers exactly the headers that are installed.
set(public_headers
  game/frame.hpp game/geometry.hpp game/problem.hpp game/run.hpp
  text/link.hpp text/message.hpp text/paste.hpp text/source.hpp text/writer.hpp)
foreach(header IN LISTS public_headers)
  configure_file(core/${header} include/snakescope/${header} COPYONLY)
endforeach()
target_include_directories(snakescope_core INTERFACE
  $<BUILD_INTERFACE:${PROJECT_BINARY_DIR}/include>
  $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)

# Fit for a shared library, without the cost of calls that could be interposed.
set_target_properties(snakescope_core PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_compile_options(snakescope_core PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)

if(NOT SNAKESCOPE_INSTALL)
  return()
endif()

set(config_dir ${CMAKE_INSTALL_LIBDIR}/cmake/snakescope)
install(TARGETS snakescope_core EXPORT snakescope)
install(EXPORT snakescope NAMESPACE snakescope:: FILE snakescopeConfig.cmake
  DESTINATION ${config_dir})
write_basic_package_version_file(snakescopeConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES ${PROJECT_BINARY_DIR}/snakescopeConfigVersion.cmake DESTINATION ${config_dir})
foreach(header IN LISTS public_headers)
  cmake_path(GET header PARENT_PATH folder)
  install(FILES core/${header} DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/snakescope/${folder})
endforeach()
install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR} RENAME copyright)

if(SNAKESCOPE_BUILD_CLI)
  install(TARGETS snakescope)
  # The page comes from the Emscripten build, which may run after this one is configured.
  set(site ${PROJECT_BINARY_DIR}/site)
  install(CODE "
    if(NOT EXISTS [[${site}/index.html]])
      message(WARNING \"The page is not built, so it is left out. './run build' builds it.\")
    endif()")
  install(DIRECTORY ${site}/ DESTINATION ${CMAKE_INSTALL_DATADIR}/snakescope OPTIONAL)

  # The page's notices cover the program too, so they replace these where the page is built.
  file(READ web/tools/licenses/cli11.txt cli11_notice)
  file(READ web/tools/licenses/nlohmann-json.txt json_notice)
  set(notices ${PROJECT_BINARY_DIR}/THIRD-PARTY-NOTICES.txt)
  file(WRITE ${notices} "${cli11_notice}\n\n${json_notice}")
  install(CODE "
    if(EXISTS [[${site}/THIRD-PARTY-NOTICES.txt]])
      file(COPY_FILE [[${site}/THIRD-PARTY-NOTICES.txt]] [[${notices}]])
    endif()")
  install(FILES ${notices} DESTINATION ${CMAKE_INSTALL_DOCDIR})
endif()

if(PROJECT_IS_TOP_LEVEL)
  set(CPACK_GENERATOR TGZ)
  find_program(SNAKESCOPE_DPKG_SHLIBDEPS dpkg-shlibdeps)
  if(SNAKESCOPE_DPKG_SHLIBDEPS)
    list(APPEND CPACK_GENERATOR DEB)
  endif()
  set(CPACK_PACKAGE_FILE_NAME
    snakescope-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR})
  set(CPACK_PACKAGE_CONTACT "The Snakescope authors" CACHE STRING "Maintainer of the packages")
  set(CPACK_PACKAGE_DESCRIPTION
    "The snakescope program, its web page, and the C++ library that both are built on.")
  set(CPACK_STRIP_FILES ON)
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_SECTION education)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
  set(CPACK_DEBIAN_PACKAGE_SUGGESTS "g++, python3, default-jdk-headless, nodejs, xdg-utils")
  include(CPack)
endif()
