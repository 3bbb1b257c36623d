# Included by app/. It builds the core and the workers' script, and puts the site together in the build folder's site/.
set(web ${CMAKE_CURRENT_LIST_DIR})

add_executable(core ${web}/main.cpp)
target_link_libraries(core PRIVATE annoseed_app)
target_link_options(core PRIVATE --no-entry -sMODULARIZE -sEXPORT_ES6 -sUSE_ES6_IMPORT_META=0 -sENVIRONMENT=worker
  -sDYNAMIC_EXECUTION=0 -sEXPORTED_RUNTIME_METHODS=FS,UTF8ToString
  -sEXPORTED_FUNCTIONS=_malloc,_free,_annoseed_call,_annoseed_media_type,_annoseed_body,_annoseed_body_bytes)

add_custom_command(OUTPUT ${work}/worker.js
  COMMAND ${NODE_PROGRAM} bundle.mjs ${web}/src/worker.ts worker.js emscripten=$<TARGET_FILE:core>
  DEPENDS core ${page_sources} ${work}/bundle.mjs ${work}/installed
  WORKING_DIRECTORY ${work} COMMENT "Bundling the workers' script" VERBATIM)
add_custom_command(OUTPUT ${work}/offline.js
  COMMAND ${NODE_PROGRAM} bundle.mjs ${web}/src/offline.ts offline.js
  DEPENDS ${page_sources} ${work}/bundle.mjs ${work}/installed
  WORKING_DIRECTORY ${work} COMMENT "Bundling the service worker" VERBATIM)

file(GLOB baselines CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/seeds/*.baseline)
set(parts ${web}/index.html ${work}/offline.js ${work}/page.js ${work}/page.css ${work}/worker.js ${page}/icon.svg
  ${ANNOSEED_FONT_REGULAR} ${ANNOSEED_FONT_BOLD} ${baselines})
add_custom_command(OUTPUT ${PROJECT_BINARY_DIR}/site/index.html
  COMMAND ${NODE_PROGRAM} ${web}/assemble.mjs ${PROJECT_BINARY_DIR}/site ${CMAKE_CURRENT_BINARY_DIR}/core.wasm ${parts}
  DEPENDS core ${web}/assemble.mjs ${parts} COMMENT "Putting the site together" VERBATIM)
add_custom_target(site ALL DEPENDS ${PROJECT_BINARY_DIR}/site/index.html)
