annoseed_library(filedb USES annoseed_io)
target_link_libraries(annoseed_filedb PRIVATE nlohmann_json::nlohmann_json)
