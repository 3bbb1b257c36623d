if(EMSCRIPTEN)
  return()
endif()

# An object library, because nothing refers to a command's file: it registers itself.
annoseed_library(cli OBJECT USES annoseed_api annoseed_app)

add_executable(annoseed main.cpp)
target_link_libraries(annoseed PRIVATE annoseed_cli)
set_target_properties(annoseed PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
