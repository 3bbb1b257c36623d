add_library(annoseed_options INTERFACE)
target_include_directories(annoseed_options INTERFACE ${PROJECT_SOURCE_DIR})
target_compile_options(annoseed_options INTERFACE
  -Wall -Wextra -Wshadow -Wno-missing-field-initializers
  $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict> # GCC 12 misfires inside std::string (its bug 105329).
  -ffp-contract=off # Packs must come out the same with and without fused multiply-add.
  $<$<BOOL:${ANNOSEED_WERROR}>:-Werror>)

# For vector and pixel loops. With sanitizers, -O3 takes minutes to compile.
set(ANNOSEED_OPTIMISE_FULLY $<IF:$<CONFIG:Sanitizers>,-O1,-O3>)

# annoseed_library(NAME [OBJECT] [WITHOUT source...] [USES target...]): the sources in and below the current folder as
# annoseed_NAME.
function(annoseed_library name)
  cmake_parse_arguments(ARG "OBJECT" "" "WITHOUT;USES" ${ARGN})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp)
  list(FILTER sources EXCLUDE REGEX "main\\.cpp$|node_modules/")
  list(REMOVE_ITEM sources ${ARG_WITHOUT} "")
  if(ARG_OBJECT)
    add_library(annoseed_${name} OBJECT ${sources})
  else()
    add_library(annoseed_${name} STATIC ${sources})
  endif()
  target_link_libraries(annoseed_${name} PUBLIC annoseed_options ${ARG_USES})
endfunction()

# annoseed_embed(TARGET NAMESPACE FUNCTION FILE): defines `io::ByteView NAMESPACE::FUNCTION()`, the bytes of FILE.
function(annoseed_embed target namespace function file)
  get_filename_component(file ${file} ABSOLUTE)
  set(source ${CMAKE_CURRENT_BINARY_DIR}/embedded_${function}.cpp)
  add_custom_command(OUTPUT ${source}
    COMMAND ${CMAKE_COMMAND} -DINPUT=${file} -DOUTPUT=${source} -DNAMESPACE=${namespace} -DFUNCTION=${function}
            -P ${PROJECT_SOURCE_DIR}/cmake/embed.cmake
    DEPENDS ${file} ${PROJECT_SOURCE_DIR}/cmake/embed.cmake VERBATIM)
  target_sources(${target} PRIVATE ${source})
  set_source_files_properties(${source} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()

# annoseed_embed_late(TARGET NAMESPACE FUNCTION FILE): the same for a large file. The web site has it as a late file.
function(annoseed_embed_late target namespace function file)
  if(NOT EMSCRIPTEN)
    annoseed_embed(${ARGV})
    return()
  endif()
  get_filename_component(name ${file} NAME)
  set(source ${CMAKE_CURRENT_BINARY_DIR}/late_${function}.cpp)
  file(CONFIGURE OUTPUT ${source} @ONLY CONTENT [[
#include "io/late_files.hpp"
namespace @namespace@ {
io::ByteView @function@() { return io::late_file("@name@"); }
}
]])
  target_sources(${target} PRIVATE ${source})
endfunction()

# annoseed_build_tool(NAME SOURCE LIBRARY): a program that the build runs. For the web site, Node runs it.
function(annoseed_build_tool name source library)
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE ${library})
  target_link_options(${name} PRIVATE $<$<BOOL:${EMSCRIPTEN}>:-sNODERAWFS>)
endfunction()

# annoseed_embed_all(TARGET NAMESPACE FUNCTION PATTERN): the same for all files that match, one after another.
function(annoseed_embed_all target namespace function pattern)
  file(GLOB files CONFIGURE_DEPENDS ${pattern})
  set(joined ${CMAKE_CURRENT_BINARY_DIR}/${function}.bin)
  add_custom_command(OUTPUT ${joined} COMMAND ${CMAKE_COMMAND} -E cat ${files} > ${joined} DEPENDS ${files})
  annoseed_embed(${target} ${namespace} ${function} ${joined})
endfunction()

find_program(NODE_PROGRAM NAMES node nodejs REQUIRED NO_CMAKE_FIND_ROOT_PATH)
find_program(NPM_PROGRAM npm REQUIRED NO_CMAKE_FIND_ROOT_PATH)

# annoseed_npm_install(FOLDER WORK SCRIPT): installs FOLDER's packages beside a copy of its SCRIPT, as WORK/installed.
function(annoseed_npm_install folder work script)
  # The copies change only when their content does, so a checkout does not install again.
  foreach(file package.json package-lock.json .npmrc ${script})
    configure_file(${folder}/${file} ${work}/${file} COPYONLY)
  endforeach()
  add_custom_command(OUTPUT ${work}/installed
    COMMAND ${NPM_PROGRAM} ci --omit=dev --ignore-scripts --prefer-offline --loglevel=error
    COMMAND ${CMAKE_COMMAND} -E touch installed
    DEPENDS ${work}/package-lock.json WORKING_DIRECTORY ${work} COMMENT "Installing npm packages" VERBATIM)
endfunction()
