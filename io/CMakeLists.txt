annoseed_library(io USES Boost::filesystem Boost::nowide Threads::Threads ZLIB::ZLIB)
annoseed_embed_all(annoseed_io annoseed::io english_catalogue_bytes catalogue/en/*.txt)
annoseed_embed_all(annoseed_io annoseed::io german_catalogue_bytes catalogue/de/*.txt)
set_source_files_properties(file_lock.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON) # It brings in windows.h.
