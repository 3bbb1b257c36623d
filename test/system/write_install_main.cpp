// Writes the tests' made-up install, for the scripts of this folder: write_install GAME_DIR
#include <iostream>

#include "test/support/install_fixtures.hpp"

int main(int argc, char** argv) try {
  if (argc != 2) throw std::invalid_argument("usage: write_install GAME_DIR");
  annoseed::test::write_install(argv[1]);
  return 0;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
