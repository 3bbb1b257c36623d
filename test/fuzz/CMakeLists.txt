# See docs/contributing/fuzzing.md. Needs clang, and every library built with -fsanitize=fuzzer-no-link,address,undefined.
option(ANNOSEED_FUZZ "Build the libFuzzer targets" OFF)
if(NOT ANNOSEED_FUZZ)
  return()
endif()

# The system's builds of these have no instrumentation. As object files, ours are linked in their place.
set(ANNOSEED_SOURCES "" CACHE PATH "The folder that packaging/fetch_sources has filled")
if(ANNOSEED_SOURCES)
  enable_language(C)
  set(sources pugixml/src/pugixml.cpp minizip/unzip.c minizip/ioapi.c)
  foreach(name adler32 compress crc32 deflate inffast inflate inftrees trees uncompr zutil)
    list(APPEND sources zlib/${name}.c)
  endforeach()
  list(TRANSFORM sources PREPEND ${ANNOSEED_SOURCES}/)
  add_library(instrumented OBJECT ${sources})
  target_compile_options(instrumented PRIVATE -w)
  set_target_properties(instrumented PROPERTIES UNITY_BUILD OFF)
else()
  add_library(instrumented INTERFACE) # CI only lints the targets.
endif()

function(annoseed_fuzzer name)
  add_executable(fuzz_${name} ${name}_fuzzer.cpp)
  target_link_libraries(fuzz_${name} PRIVATE instrumented ${ARGN} -fsanitize=fuzzer)
endfunction()

annoseed_fuzzer(rda annoseed_rda)
annoseed_fuzzer(filedb annoseed_extract)
annoseed_fuzzer(ctt annoseed_extract)
annoseed_fuzzer(assets annoseed_extract)
annoseed_fuzzer(mod annoseed_extract)
annoseed_fuzzer(patch annoseed_extract)
annoseed_fuzzer(pack annoseed_model)
annoseed_fuzzer(save annoseed_extract)
annoseed_fuzzer(seed_list annoseed_finder)

add_executable(write_corpus write_corpus_main.cpp ../support/format_fixtures.cpp ../support/install_fixtures.cpp
  ../support/mod_fixtures.cpp ../support/save_fixtures.cpp)
target_link_libraries(write_corpus PRIVATE annoseed_extract)
target_compile_options(write_corpus PRIVATE -O0 -fno-sanitize=fuzzer-no-link)
