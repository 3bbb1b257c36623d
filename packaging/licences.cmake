# Installs the licences of what the program contains, as Debian's packages state them.
set(licences ${CMAKE_INSTALL_DOCDIR}/licences)

function(install_licence name package)
  file(REAL_PATH /usr/share/doc/${package}/copyright file)
  install(FILES ${file} DESTINATION ${licences} RENAME ${name}.txt)
endfunction()

install_licence(cpp-httplib libcpp-httplib-dev)
install_licence(highway libhwy-dev)
install_licence(lato fonts-lato)
install_licence(libpng libpng-dev)
install_licence(minizip libminizip-dev)
install_licence(pugixml libpugixml-dev)
install_licence(volk libvulkan-volk-dev)
install_licence(nlohmann-json nlohmann-json3-dev)
install_licence(rapidxml librapidxml-dev)
install_licence(stb libstb-dev)
install(FILES /usr/share/common-licenses/Apache-2.0 DESTINATION ${licences} RENAME Apache-2.0.txt) # Highway's
install(FILES ${PROJECT_SOURCE_DIR}/data/tables/README.md DESTINATION ${licences} RENAME game-tables.md)
# The page's libraries, as npm has installed them for the bundle.
install(DIRECTORY ${PROJECT_BINARY_DIR}/app/page/node_modules/ DESTINATION ${licences}/page
  FILES_MATCHING PATTERN LICENSE
  REGEX "esbuild|/\\.bin$|node_modules/(@[^/]+/[^/]+|[^@/]+)/[^L]" EXCLUDE)
if(WIN32)
  install_licence(zlib libz-mingw-w64-dev)
  install_licence(mingw-w64-runtime mingw-w64-common)
  install_licence(gcc-runtime gcc-mingw-w64-base)
  install(FILES /usr/share/common-licenses/GPL-3 DESTINATION ${licences} RENAME GPL-3.txt) # GCC's exception amends it.
else()
  install_licence(zlib zlib1g-dev)
endif()
if(EMSCRIPTEN)
  install(FILES ${EMSCRIPTEN_ROOT_PATH}/LICENSE DESTINATION ${licences} RENAME emscripten.txt)
  install(FILES ${EMSCRIPTEN_ROOT_PATH}/system/lib/libc/musl/COPYRIGHT DESTINATION ${licences} RENAME musl.txt)
  install(FILES ${EMSCRIPTEN_ROOT_PATH}/system/lib/libcxx/LICENSE.TXT DESTINATION ${licences} RENAME llvm-runtime.txt)
endif()

# Boost's file lists every source file in 2 MB. Its licence is one paragraph of that.
file(GLOB boost_copyright /usr/share/doc/libboost1.*-dev/copyright)
list(GET boost_copyright -1 boost_copyright)
file(READ ${boost_copyright} text)
string(REGEX MATCH "License: BSL-1.0\n( [^\n]*\n)+" text "${text}")
file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/boost.txt "${text}")
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/boost.txt DESTINATION ${licences})
