set(Boost_USE_STATIC_LIBS OFF) # The static Boost.Test brings a main of its own.
find_package(Boost 1.74 CONFIG REQUIRED COMPONENTS unit_test_framework)

# Every file of test/support and of the folders that mirror the source goes into one program. A test file has one
# suite, named after the file with its folders: test/data/pack/pack_test.cpp is data_pack_pack. CTest runs each by itself.
set(ANNOSEED_TEST_FOLDERS io rda filedb data extract finder render api cli app
  CACHE STRING "How the paths of the test files to build begin; fewer make a quicker build")
list(JOIN ANNOSEED_TEST_FOLDERS | beginnings)
file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp)
list(FILTER sources INCLUDE REGEX "^(support|${beginnings})")
list(FILTER sources EXCLUDE REGEX "main\\.cpp$|node_modules/")

add_executable(annoseed_tests support/main.cpp ${sources})
target_link_libraries(annoseed_tests PRIVATE annoseed_cli Httplib::Httplib Boost::unit_test_framework)
target_compile_options(annoseed_tests PRIVATE -O0) # Boost.Test's macros are slow to optimise, and the work is elsewhere.
target_compile_definitions(annoseed_tests PRIVATE
  ANNOSEED_SOURCE_DIR="${PROJECT_SOURCE_DIR}" ANNOSEED_PROGRAM="$<TARGET_FILE:annoseed>")
add_dependencies(annoseed_tests annoseed)
set_target_properties(annoseed_tests PROPERTIES UNITY_BUILD_MODE GROUP)

foreach(source ${sources})
  string(REGEX MATCH "^[a-z]+" folder ${source})
  set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${folder})
  if(source MATCHES "^(.+)_test\\.cpp$")
    string(REPLACE / _ suite ${CMAKE_MATCH_1})
    add_test(NAME ${suite} COMMAND annoseed_tests --run_test=${suite} --report_level=short)
    set_tests_properties(${suite} PROPERTIES LABELS suite SKIP_RETURN_CODE 77 TIMEOUT 1800
      ENVIRONMENT XDG_CACHE_HOME=${CMAKE_CURRENT_BINARY_DIR}/cache) # Not the user's own.
    if(suite MATCHES "^finder_(search|kernel_kernels)$")
      set_tests_properties(${suite} PROPERTIES COST 1000) # The longest start first.
    endif()
  endif()
endforeach()

add_executable(api_alone api/standalone_main.cpp)
target_link_libraries(api_alone PRIVATE annoseed_api Boost::unit_test_framework)
target_compile_options(api_alone PRIVATE -O0)
add_test(NAME api_alone COMMAND api_alone)

add_executable(gpu_host_time EXCLUDE_FROM_ALL tools/gpu_host_time.cpp)
target_link_libraries(gpu_host_time PRIVATE annoseed_api)

add_test(NAME po_compile
  COMMAND ${NODE_PROGRAM} ${CMAKE_CURRENT_SOURCE_DIR}/po/compile_test.mjs ${PROJECT_BINARY_DIR}/po/compile.mjs)
add_test(NAME docs_links COMMAND ${NODE_PROGRAM} ${CMAKE_CURRENT_SOURCE_DIR}/docs/links_test.mjs)

foreach(folder browser fuzz system)
  add_subdirectory(${folder})
endforeach()
