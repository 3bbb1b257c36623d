# An object library, because nothing refers to a command's file: it registers itself.
annoseed_library(cli OBJECT USES annoseed_rda annoseed_filedb annoseed_extract annoseed_finder annoseed_seeds
  annoseed_render Boost::program_options nlohmann_json::nlohmann_json)
target_compile_definitions(annoseed_cli PRIVATE ANNOSEED_VERSION="${PROJECT_VERSION}")

add_executable(annoseed main.cpp)
target_link_libraries(annoseed PRIVATE annoseed_cli)
set_target_properties(annoseed PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
