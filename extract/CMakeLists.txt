if(EMSCRIPTEN) # The web site reads savegames and loose templates, but no install.
  add_library(annoseed_extract STATIC assets/info_files.cpp assets/resource_details.cpp install/install_search.cpp
    install/store_places.cpp terrain/ctt_page.cpp)
  file(GLOB save_sources CONFIGURE_DEPENDS save/*.cpp)
  target_sources(annoseed_extract PRIVATE ${save_sources})
  target_link_libraries(annoseed_extract PUBLIC annoseed_rda annoseed_filedb annoseed_model)
  return()
endif()

annoseed_library(extract USES annoseed_rda annoseed_filedb annoseed_model Pugixml::Pugixml)
target_link_libraries(annoseed_extract PRIVATE nlohmann_json::nlohmann_json Minizip::Minizip
  "$<$<BOOL:${WIN32}>:advapi32;shell32>")
target_include_directories(annoseed_extract SYSTEM PRIVATE ${RAPIDXML_INCLUDE_DIR})
