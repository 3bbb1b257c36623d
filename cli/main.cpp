#include <unistd.h>

#include <boost/nowide/args.hpp>
#include <boost/nowide/iostream.hpp>
#include <csignal>

#include "cli/command.hpp"
#include "extract/mods/patch_process.hpp"

#ifdef _WIN32
#include <fcntl.h>
#include <windows.h>

#include <boost/nowide/filesystem.hpp>
#endif

namespace {

#ifdef _WIN32

/// As on Linux: UTF-8 paths, lines that end in LF, and messages that show at once.
void set_up_streams() {
  boost::nowide::nowide_filesystem();
  _setmode(STDIN_FILENO, _O_BINARY);
  _setmode(STDOUT_FILENO, _O_BINARY);
  boost::nowide::cerr << std::unitbuf;
}

void heed_closed_pipes() {}

/// After a double click no command prompt shares the console.
bool was_double_clicked() {
  DWORD process = 0;
  return GetConsoleProcessList(&process, 1) == 1;
}

#else

void mask_closed_pipes(int how) {
  sigset_t signals;
  sigemptyset(&signals);
  sigaddset(&signals, SIGPIPE);
  pthread_sigmask(how, &signals, nullptr);
}

/// A reader that leaves early, such as `head`, ends the program as usual, but only once its files are written.
void set_up_streams() { mask_closed_pipes(SIG_BLOCK); }
void heed_closed_pipes() { mask_closed_pipes(SIG_UNBLOCK); }

bool was_double_clicked() { return false; }

#endif

}  // namespace

int main(int argc, char** argv) {
  using namespace annoseed;
  namespace nowide = boost::nowide;
  const nowide::args utf8_arguments(argc, argv);
  const cli::Console console{nowide::cin, nowide::cout, nowide::cerr, isatty(STDERR_FILENO) != 0};
  set_up_streams();
  extract::serve_if_helper_process(argc, argv);
  if (argc == 1 && was_double_clicked()) {
    const cli::ExitStatus status = cli::run_program({"app"}, console);
    if (status != cli::ExitStatus::Done) console.in.get();  // The window would close over the message.
    return static_cast<int>(status);
  }
  return static_cast<int>(cli::run_program({argv + 1, argv + argc}, console, heed_closed_pipes));
}
