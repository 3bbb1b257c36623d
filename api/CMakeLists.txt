annoseed_library(api USES annoseed_rda annoseed_filedb annoseed_extract annoseed_finder annoseed_seeds annoseed_render
  Boost::program_options nlohmann_json::nlohmann_json)
target_compile_definitions(annoseed_api PUBLIC ANNOSEED_VERSION="${PROJECT_VERSION}")
set(ANNOSEED_TRACKER "$ENV{ANNOSEED_TRACKER}" CACHE STRING "The address to which players send reports of their games")
target_compile_definitions(annoseed_api PRIVATE ANNOSEED_TRACKER="${ANNOSEED_TRACKER}")
set(ANNOSEED_SITE "$ENV{ANNOSEED_SITE}" CACHE STRING "The address of the web site, to which the app's links lead")
target_compile_definitions(annoseed_api PRIVATE ANNOSEED_SITE="${ANNOSEED_SITE}")
