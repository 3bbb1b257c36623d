// index_baselines OUTPUT BASELINE...: writes what the web site's core holds in place of the baselines.
#include <exception>
#include <iostream>
#include <span>

#include "finder/store/folder_store.hpp"

int main(int count, char** arguments) try {
  using namespace annoseed;
  io::ByteWriter index;
  for (const io::Path file : std::span(arguments, count).subspan(2)) {
    index.append(finder::index_entry(file.filename().string(), io::LoadedFile(file).bytes()));
  }
  io::write_file(arguments[1], index.bytes());
  return 0;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
