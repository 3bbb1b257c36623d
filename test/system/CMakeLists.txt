add_executable(write_install EXCLUDE_FROM_ALL
  write_install_main.cpp ../support/format_fixtures.cpp ../support/install_fixtures.cpp)
target_link_libraries(write_install PRIVATE annoseed_extract)
target_compile_options(write_install PRIVATE -O0)
