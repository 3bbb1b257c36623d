set(work ${CMAKE_CURRENT_BINARY_DIR})
annoseed_npm_install(${CMAKE_CURRENT_SOURCE_DIR} ${work} compile.mjs)
file(GLOB catalogues CONFIGURE_DEPENDS *.po *.pot)
add_custom_command(OUTPUT ${work}/embedded_catalogues.cpp ${work}/catalogues.ts
  COMMAND ${NODE_PROGRAM} compile.mjs ${CMAKE_CURRENT_SOURCE_DIR} ${work}
  DEPENDS ${catalogues} ${work}/compile.mjs ${work}/installed
  WORKING_DIRECTORY ${work} COMMENT "Compiling the catalogues" VERBATIM)

add_library(annoseed_po STATIC ${work}/embedded_catalogues.cpp)
target_link_libraries(annoseed_po PRIVATE annoseed_options)
target_compile_options(annoseed_po PRIVATE -Wno-parentheses) # Plural rules mix && and || freely.
set_target_properties(annoseed_po PROPERTIES UNITY_BUILD OFF)
