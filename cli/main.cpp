#include <unistd.h>

#include <boost/nowide/args.hpp>
#include <boost/nowide/iostream.hpp>

#include "cli/command.hpp"

#ifdef _WIN32
#include <fcntl.h>
#include <windows.h>

#include <boost/filesystem/operations.hpp>
#include <boost/nowide/filesystem.hpp>

#include "cli/dialogue.hpp"

namespace {

/// As on Linux: UTF-8 paths, lines that end in LF, and messages that show at once.
void set_up_text_handling() {
  boost::nowide::nowide_filesystem();
  _setmode(STDIN_FILENO, _O_BINARY);
  _setmode(STDOUT_FILENO, _O_BINARY);
  boost::nowide::cerr << std::unitbuf;
}

/// After a double click no command prompt shares the console.
bool owns_its_console() {
  DWORD process = 0;
  return GetConsoleProcessList(&process, 1) == 1;
}

void open_in_browser(const annoseed::io::Path& page) {
  ShellExecuteW(nullptr, nullptr, page.c_str(), nullptr, nullptr, SW_SHOWNORMAL);
}

}  // namespace
#endif

int main(int argc, char** argv) {
  using namespace annoseed;
  namespace nowide = boost::nowide;
  const nowide::args utf8_arguments(argc, argv);
  const cli::Console console{nowide::cin, nowide::cout, nowide::cerr, isatty(STDERR_FILENO) != 0};
#ifdef _WIN32
  set_up_text_handling();
  if (argc == 1 && owns_its_console()) {
    boost::system::error_code ignored;  // Without a temporary folder, the report goes into the current one.
    const io::Path report = boost::filesystem::temp_directory_path(ignored) / "annoseed-report.html";
    return static_cast<int>(cli::run_dialogue(console, report, open_in_browser));
  }
#endif
  return static_cast<int>(cli::run_program({argv + 1, argv + argc}, console));
}
