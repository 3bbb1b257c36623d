annoseed_library(render USES annoseed_data PNG::PNG nlohmann_json::nlohmann_json)
target_include_directories(annoseed_render SYSTEM PRIVATE ${STB_INCLUDE_DIR})
# So that pixel loops use vectors.
target_compile_options(annoseed_render PRIVATE ${ANNOSEED_OPTIMISE_FULLY} -fno-math-errno -fno-trapping-math)
# stb's JPEG writer shifts bits out of an int on purpose.
set_source_files_properties(paint/stb.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS "-O2;-fno-sanitize=shift")

set(font_folders
  /usr/share/fonts/truetype/lato # Debian, Ubuntu: fonts-lato
  /usr/share/fonts/lato-fonts /usr/share/fonts/lato # Fedora: lato-fonts
  /usr/share/fonts/TTF # Arch: ttf-lato
  /usr/share/fonts/truetype # openSUSE: google-lato-fonts
  $ENV{HOME}/Library/Fonts /Library/Fonts)
foreach(weight Regular Bold)
  string(TOUPPER ANNOSEED_FONT_${weight} variable)
  string(TOLOWER ${weight}_font_bytes function)
  find_file(${variable} Lato-${weight}.ttf PATHS ${font_folders} NO_CMAKE_FIND_ROOT_PATH
    DOC "The ${weight} TrueType font to embed")
  if(NOT ${variable})
    message(FATAL_ERROR "Lato-${weight}.ttf is missing: install fonts-lato, or name a font with -D${variable}=FILE")
  endif()
  annoseed_embed_late(annoseed_render annoseed::render ${function} ${${variable}})
endforeach()
