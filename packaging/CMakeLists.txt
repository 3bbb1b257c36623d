if(EMSCRIPTEN)
  set(CMAKE_INSTALL_DOCDIR .)
  install(DIRECTORY ${PROJECT_BINARY_DIR}/site/ DESTINATION .)
  include(licences.cmake)
  return()
endif()

include(GNUInstallDirs)
if(WIN32) # A player unzips one folder and finds the program at its top.
  set(CMAKE_INSTALL_BINDIR .)
  set(CMAKE_INSTALL_DOCDIR .)

  configure_file(windows/annoseed.rc.in annoseed.rc @ONLY)
  add_library(annoseed_resources OBJECT ${CMAKE_CURRENT_BINARY_DIR}/annoseed.rc)
  target_link_libraries(annoseed PRIVATE annoseed_resources)
endif()

install(TARGETS annoseed RUNTIME DESTINATION ${CMAKE_INSTALL_BINDIR})
install(FILES ${PROJECT_SOURCE_DIR}/README.md DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${CMAKE_INSTALL_DOCDIR})
if(NOT WIN32)
  install(FILES annoseed.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
  install(FILES ${PROJECT_SOURCE_DIR}/app/page/icon.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps
    RENAME annoseed.svg)
endif()

if(NOT ANNOSEED_STATIC)
  return()
endif()

if(CMAKE_CROSSCOMPILING)
  target_link_options(annoseed PRIVATE -static)
else()
  # Debian has no static Highway, so its library goes along in a folder of our own.
  install(IMPORTED_RUNTIME_ARTIFACTS hwy::hwy LIBRARY DESTINATION lib/annoseed)
  set_target_properties(annoseed PROPERTIES INSTALL_RPATH $ORIGIN/../lib/annoseed BUILD_WITH_INSTALL_RPATH ON)
endif()

include(licences.cmake)

set(CPACK_PACKAGE_CONTACT "Annoseed maintainers <maintainers@users.noreply.annoseed.example>")
set(CPACK_PACKAGE_DESCRIPTION "Searches all map seeds of Anno 1800 for wanted and unwanted islands, draws their maps,
and reads islands and terrain from the game's files.")
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/package)
set(CPACK_VERBATIM_VARIABLES ON)
if(WIN32)
  set(CPACK_GENERATOR ZIP)
  set(CPACK_SYSTEM_NAME windows-x64)
else()
  set(CPACK_GENERATOR DEB TGZ)
  set(CPACK_SYSTEM_NAME linux-${CMAKE_SYSTEM_PROCESSOR})
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_SECTION games)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
  set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "xdg-utils, libvulkan1")
endif()
include(CPack)
