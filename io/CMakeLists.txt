if(EMSCRIPTEN)
  set(only_native own_process.cpp)
endif()
annoseed_library(io WITHOUT ${only_native} USES annoseed_po Boost::filesystem Boost::nowide Threads::Threads ZLIB::ZLIB)
target_link_libraries(annoseed_io PRIVATE ${CMAKE_DL_LIBS} $<$<BOOL:${WIN32}>:ws2_32>) # For Boost.DLL and Boost.Process.
# These bring in windows.h.
set_source_files_properties(file_lock.cpp own_process.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
