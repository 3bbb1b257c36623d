# An object library, because nothing refers to a command's file: it registers itself.
annoseed_library(cli OBJECT USES annoseed_finder Boost::program_options nlohmann_json::nlohmann_json
  $<TARGET_NAME_IF_EXISTS:annoseed_rda> $<TARGET_NAME_IF_EXISTS:annoseed_filedb>
  $<TARGET_NAME_IF_EXISTS:annoseed_extract> $<TARGET_NAME_IF_EXISTS:annoseed_render>
  $<TARGET_NAME_IF_EXISTS:annoseed_seeds>)
target_compile_definitions(annoseed_cli PRIVATE ANNOSEED_VERSION="${PROJECT_VERSION}")

add_executable(annoseed main.cpp)
target_link_libraries(annoseed PRIVATE annoseed_cli)
set_target_properties(annoseed PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
