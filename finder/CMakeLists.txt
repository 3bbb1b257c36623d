if(EMSCRIPTEN)
  file(GLOB only_native RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} gpu/v*.cpp gpu/race.cpp)
  annoseed_library(finder WITHOUT ${only_native} USES annoseed_data hwy::hwy)
  target_compile_options(annoseed_finder PRIVATE -O2)
else()
  annoseed_library(finder USES annoseed_data hwy::hwy)
  include(gpu/gpu.cmake)
endif()

# It includes itself once for each instruction set. Unoptimised vector code is too slow even for tests,
# and at -O2 GCC leaves some loops over a batch rolled up, which costs a quarter of the speed.
set_source_files_properties(kernel/kernels.cpp generator/long_twist.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
  COMPILE_OPTIONS ${ANNOSEED_OPTIMISE_FULLY})
if(CMAKE_SYSTEM_PROCESSOR STREQUAL aarch64)
  # GCC leaves Highway's target off implicit constructors, which then cannot inline a vector's. No code here uses AES.
  set_property(SOURCE kernel/kernels.cpp generator/long_twist.cpp APPEND PROPERTY COMPILE_OPTIONS -march=armv8-a+crypto)
endif()

add_executable(redraw_seeds EXCLUDE_FROM_ALL ${PROJECT_SOURCE_DIR}/test/tools/redraw_seeds.cpp)
target_link_libraries(redraw_seeds PRIVATE annoseed_finder)

add_executable(deal_rate EXCLUDE_FROM_ALL ${PROJECT_SOURCE_DIR}/test/tools/deal_rate.cpp)
target_link_libraries(deal_rate PRIVATE annoseed_finder)
