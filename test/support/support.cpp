#include "test/support/support.hpp"

#include <boost/filesystem/operations.hpp>
#include <iostream>

#include "cli/command.hpp"

namespace annoseed::test {
namespace {

bool any_case_skipped = false;

}  // namespace

io::Path source_path(const std::string& relative) { return io::Path(ANNOSEED_SOURCE_DIR) / relative; }

io::Path shared_path(const std::string& relative) { return source_path("../shared") / relative; }

void skip(const std::string& reason) {
  std::cout << "skipped " << boost::unit_test::framework::current_test_case().full_name() << ": " << reason << '\n';
  any_case_skipped = true;
}

bool skipped_something() { return any_case_skipped; }

bool skip_without_shared() {
  if (boost::filesystem::exists(shared_path("reference"))) return false;
  skip("../shared is not there");
  return true;
}

TempFolder::TempFolder()
    : path_(boost::filesystem::temp_directory_path() / boost::filesystem::unique_path("annoseed-test-%%%%%%%%%%%%")) {
  boost::filesystem::create_directories(path_);
}

TempFolder::~TempFolder() {
  boost::system::error_code ignored;
  boost::filesystem::remove_all(path_, ignored);
}

std::string TempFolder::write(const std::string& name, io::ByteView bytes) const {
  io::write_file(path_ / name, bytes);
  return *this / name;
}

std::string read_text(const io::Path& path) { return std::string(io::as_text(io::LoadedFile(path).bytes())); }

Outcome run(const std::vector<std::string>& words, const std::string& input) {
  std::istringstream in(input);
  std::ostringstream out;
  std::ostringstream err;
  const cli::ExitStatus status = cli::run_program(words, {in, out, err});
  return {static_cast<int>(status), out.str(), err.str()};
}

std::string error_of(const std::function<void()>& action) {
  try {
    action();
  } catch (const std::exception& error) {
    return cli::terminal_voice()(io::message_of(error));
  }
  return "no error";
}

boost::test_tools::assertion_result contains(const std::string& text, const std::string& part) {
  boost::test_tools::assertion_result result(text.find(part) != std::string::npos);
  if (!result) result.message() << "'" << part << "' is not in '" << text.substr(0, 2000) << "'";
  return result;
}

}  // namespace annoseed::test
