annoseed_library(seeds USES annoseed_io)
if(NOT EMSCRIPTEN)
  annoseed_embed_all(annoseed_seeds annoseed::seeds shipped_baselines *.baseline)
  return()
endif()

annoseed_build_tool(index_baselines index_main.cpp annoseed_finder)
file(GLOB baselines CONFIGURE_DEPENDS *.baseline)
set(index ${CMAKE_CURRENT_BINARY_DIR}/index.bin)
add_custom_command(OUTPUT ${index} COMMAND index_baselines ${index} ${baselines}
  DEPENDS index_baselines ${baselines} COMMENT "Indexing the baselines" VERBATIM)
annoseed_embed(annoseed_seeds annoseed::seeds shipped_baselines ${index})
