set(Boost_USE_STATIC_LIBS OFF) # The static Boost.Test brings a main of its own.
find_package(Boost 1.74 CONFIG REQUIRED COMPONENTS unit_test_framework)

# Every file of test/support and of the folders that mirror the source goes into one program. A test file has one
# suite, named after the file with its folder: test/io/text_test.cpp is io_text. CTest runs each suite by itself.
set(folders io rda filedb data extract finder render cli)
list(TRANSFORM folders APPEND "/*.cpp" OUTPUT_VARIABLE patterns)
file(GLOB sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} support/*.cpp ${patterns})

add_executable(annoseed_tests ${sources})
target_link_libraries(annoseed_tests PRIVATE annoseed_cli Boost::unit_test_framework)
target_compile_options(annoseed_tests PRIVATE -O0) # Boost.Test's macros are slow to optimise, and the work is elsewhere.
target_compile_definitions(annoseed_tests PRIVATE
  ANNOSEED_SOURCE_DIR="${PROJECT_SOURCE_DIR}" ANNOSEED_PROGRAM="$<TARGET_FILE:annoseed>")
add_dependencies(annoseed_tests annoseed)
set_target_properties(annoseed_tests PROPERTIES UNITY_BUILD_MODE GROUP)

foreach(source ${sources})
  get_filename_component(folder ${source} DIRECTORY)
  set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${folder})
  if(source MATCHES "^(.+)/(.+)_test\\.cpp$")
    set(suite ${CMAKE_MATCH_1}_${CMAKE_MATCH_2})
    add_test(NAME ${suite} COMMAND annoseed_tests --run_test=${suite} --report_level=short)
    set_tests_properties(${suite} PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 900
      ENVIRONMENT XDG_CACHE_HOME=${CMAKE_CURRENT_BINARY_DIR}/cache) # Not the user's own.
  endif()
endforeach()

foreach(folder browser fuzz system)
  add_subdirectory(${folder})
endforeach()
