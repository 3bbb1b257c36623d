annoseed_library(io USES Boost::filesystem Boost::iostreams Boost::nowide Threads::Threads ZLIB::ZLIB)
