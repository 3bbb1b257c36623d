# The targets of dependencies.cmake for a cross build, compiled from what packaging/fetch_sources has unpacked.
enable_language(C)
set(ANNOSEED_SOURCES "" CACHE PATH "The folder that packaging/fetch_sources has filled")
if(NOT EXISTS ${ANNOSEED_SOURCES}/include)
  message(FATAL_ERROR "A cross build needs -DANNOSEED_SOURCES=DIR, a folder filled by packaging/fetch_sources")
endif()

set(RAPIDXML_INCLUDE_DIR ${ANNOSEED_SOURCES}/include)
set(STB_INCLUDE_DIR ${ANNOSEED_SOURCES}/include)
set(VULKAN_INCLUDE_DIR ${ANNOSEED_SOURCES}/include)
add_library(fetched_headers INTERFACE)
target_include_directories(fetched_headers SYSTEM INTERFACE ${ANNOSEED_SOURCES}/include)
target_compile_definitions(fetched_headers INTERFACE
  BOOST_SYSTEM_USE_UTF8 # Windows' own error messages, in the player's language.
  HWY_STATIC_DEFINE)
add_library(nlohmann_json::nlohmann_json ALIAS fetched_headers)

# fetched_library(ALIAS PATTERN...): the patterns are relative to ANNOSEED_SOURCES.
function(fetched_library alias)
  string(MAKE_C_IDENTIFIER ${alias} name)
  list(TRANSFORM ARGN PREPEND ${ANNOSEED_SOURCES}/)
  file(GLOB sources ${ARGN})
  add_library(${name} STATIC ${sources})
  add_library(${alias} ALIAS ${name})
  target_link_libraries(${name} PUBLIC fetched_headers)
  target_compile_options(${name} PRIVATE -w -DBOOST_BIND_GLOBAL_PLACEHOLDERS)
  set_target_properties(${name} PROPERTIES UNITY_BUILD OFF CXX_STANDARD 14)
endfunction()

if(EMSCRIPTEN) # It has no threads, and would download its own zlib.
  add_library(Threads::Threads INTERFACE IMPORTED)
  fetched_library(ZLIB::ZLIB zlib/[acdituz]*.c)
  target_include_directories(ZLIB__ZLIB SYSTEM PUBLIC ${ANNOSEED_SOURCES}/zlib)
  # Boost 1.74 uses what libc++ has since removed or deprecated.
  target_compile_options(fetched_headers INTERFACE -DBOOST_NO_CXX98_FUNCTION_BASE -Wno-deprecated-declarations)
else()
  find_package(Threads REQUIRED)
  find_library(ZLIB_LIBRARY libz.a REQUIRED)
  find_package(ZLIB REQUIRED)
endif()

fetched_library(Boost::filesystem boost/libs/filesystem/src/*.cpp)
fetched_library(Boost::nowide boost/libs/nowide/src/*.cpp)
fetched_library(Boost::program_options boost/libs/program_options/src/*.cpp)
set_target_properties(Boost__program_options PROPERTIES UNITY_BUILD ON)

fetched_library(hwy::hwy highway/hwy/aligned_allocator.cc highway/hwy/per_target.cc highway/hwy/targets.cc)
target_include_directories(hwy__hwy PRIVATE ${ANNOSEED_SOURCES}/highway)

fetched_library(PNG::PNG libpng/png.c libpng/png[egmprstw]*.c)
set_source_files_properties(${ANNOSEED_SOURCES}/libpng/pngtest.c PROPERTIES HEADER_FILE_ONLY ON)
target_include_directories(PNG__PNG SYSTEM PUBLIC ${ANNOSEED_SOURCES}/libpng)
target_compile_definitions(PNG__PNG PRIVATE PNG_ARM_NEON_OPT=0)
target_link_libraries(PNG__PNG PUBLIC ZLIB::ZLIB)

fetched_library(Pugixml::Pugixml pugixml/src/pugixml.cpp)

fetched_library(Minizip::Minizip minizip/unzip.c minizip/ioapi.c)
target_link_libraries(Minizip__Minizip PUBLIC ZLIB::ZLIB)

add_library(Httplib::Httplib INTERFACE IMPORTED)
target_include_directories(Httplib::Httplib INTERFACE ${ANNOSEED_SOURCES}/httplib)
target_link_libraries(Httplib::Httplib INTERFACE Threads::Threads)
