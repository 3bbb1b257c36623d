# Flags for everything in the web site's core. Small code loads sooner, so only what scans and paints is built for speed.
set(CMAKE_CXX_FLAGS_RELEASE "-Oz -DNDEBUG")
set(CMAKE_C_FLAGS_RELEASE "-O2 -DNDEBUG")
add_compile_options(-fwasm-exceptions -msimd128 -mbulk-memory -mnontrapping-fptoint)
# From -O2 on, the link runs Binaryen's optimiser, which takes longer than the compiler and gains little.
add_link_options(-O1 -Wl,--strip-all,--compress-relocations -fwasm-exceptions -sWASM_BIGINT -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=2MB)
