annoseed_library(io USES annoseed_po Boost::filesystem Boost::nowide Threads::Threads ZLIB::ZLIB)
set_source_files_properties(file_lock.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON) # It brings in windows.h.
