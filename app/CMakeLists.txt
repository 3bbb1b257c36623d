if(EMSCRIPTEN)
  annoseed_library(app WITHOUT server/site.cpp server/desktop.cpp server/serve.cpp USES annoseed_api)
else()
  annoseed_library(app WITHOUT server/site.cpp server/desktop.cpp USES annoseed_api)
  # Both bring in windows.h, so they stay out of the unity build.
  target_sources(annoseed_app PRIVATE server/site.cpp server/desktop.cpp)
  target_link_libraries(annoseed_app PRIVATE Httplib::Httplib)
endif()
if(WIN32)
  target_link_libraries(annoseed_app PUBLIC ws2_32 shell32)
endif()

set(page ${CMAKE_CURRENT_SOURCE_DIR}/page)
set(work ${CMAKE_CURRENT_BINARY_DIR}/page)

annoseed_npm_install(${page} ${work} bundle.mjs)

set(catalogues ${PROJECT_BINARY_DIR}/po/catalogues.ts)
file(GLOB_RECURSE page_sources CONFIGURE_DEPENDS ${page}/src/* web/src/*)
add_custom_command(OUTPUT ${work}/page.js ${work}/page.css
  COMMAND ${NODE_PROGRAM} bundle.mjs ${page}/src/main.tsx page.js catalogues=${catalogues}
  DEPENDS ${page_sources} ${catalogues} ${work}/bundle.mjs ${work}/installed
  WORKING_DIRECTORY ${work} COMMENT "Bundling the page" VERBATIM)

annoseed_embed_late(annoseed_app annoseed::app page_js_bytes ${work}/page.js)
annoseed_embed_late(annoseed_app annoseed::app page_css_bytes ${work}/page.css)
annoseed_embed(annoseed_app annoseed::app page_html_bytes ${page}/index.html)
annoseed_embed(annoseed_app annoseed::app report_html_bytes ${page}/report.html)
annoseed_embed(annoseed_app annoseed::app page_icon_bytes ${page}/icon.svg)

if(EMSCRIPTEN)
  include(web/site.cmake)
endif()
