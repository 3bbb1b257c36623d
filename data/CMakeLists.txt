annoseed_library(model WITHOUT pack/builtin_pack.cpp USES annoseed_io)

# The built-in pack is compiled from tables/ by a program that must run on the build machine.
set(ANNOSEED_BUILTIN_PACK "" CACHE FILEPATH "For a cross build: data/builtin.pack of a native build")
set(builtin_pack ${ANNOSEED_BUILTIN_PACK})
if(NOT builtin_pack)
  set(builtin_pack ${CMAKE_CURRENT_BINARY_DIR}/builtin.pack)
  file(GLOB tables CONFIGURE_DEPENDS tables/*.tsv)
  annoseed_build_tool(compile_tables tables/compile_tables_main.cpp annoseed_model)
  add_custom_command(OUTPUT ${builtin_pack}
    COMMAND compile_tables ${CMAKE_CURRENT_SOURCE_DIR}/tables ${builtin_pack}
    DEPENDS compile_tables ${tables} VERBATIM)
endif()

add_library(annoseed_data STATIC pack/builtin_pack.cpp)
target_link_libraries(annoseed_data PUBLIC annoseed_model)
annoseed_embed(annoseed_data annoseed::data builtin_pack_bytes ${builtin_pack})
