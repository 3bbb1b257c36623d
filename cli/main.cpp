#include <unistd.h>

#include <boost/nowide/args.hpp>
#include <boost/nowide/filesystem.hpp>
#include <boost/nowide/iostream.hpp>

#include "cli/command.hpp"

int main(int argc, char** argv) {
  namespace nowide = boost::nowide;
  const nowide::args utf8_arguments(argc, argv);
#ifdef _WIN32
  nowide::nowide_filesystem();
#endif
  const annoseed::cli::Console console{nowide::cin, nowide::cout, nowide::cerr, isatty(STDERR_FILENO) != 0};
  return static_cast<int>(annoseed::cli::run_program({argv + 1, argv + argc}, console));
}
