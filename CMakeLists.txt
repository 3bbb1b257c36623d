cmake_minimum_required(VERSION 3.21)
project(annoseed VERSION 0.1.0 DESCRIPTION "Finds and draws the best Anno 1800 map seeds" LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")

option(ANNOSEED_TESTS "Build the tests" ON)
option(ANNOSEED_WERROR "Treat warnings as errors" OFF)
option(ANNOSEED_STATIC "Link the libraries into the program, so that it runs on other machines" OFF)

include(cmake/dependencies.cmake)
include(cmake/targets.cmake)

foreach(folder io rda filedb data extract finder seeds render cli packaging)
  if(EXISTS ${PROJECT_SOURCE_DIR}/${folder}/CMakeLists.txt)
    add_subdirectory(${folder})
  endif()
endforeach()

if(ANNOSEED_TESTS)
  enable_testing()
  add_subdirectory(test)
endif()
