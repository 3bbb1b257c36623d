#include "api/home/home.hpp"

#include <algorithm>
#include <boost/filesystem/operations.hpp>
#include <boost/nowide/cstdlib.hpp>
#include <nlohmann/json.hpp>
#include <random>

#include "finder/store/folder_store.hpp"
#include "io/error.hpp"

namespace annoseed::api {

constexpr std::string_view hex_digits = "0123456789abcdef";

bool is_hexadecimal(std::string_view text) { return text.find_first_not_of(hex_digits) == std::string_view::npos; }

std::string random_id(int digits) {
  std::random_device device;
  std::string id;
  for (int i = 0; i < digits; ++i) id += hex_digits[device() % hex_digits.size()];
  return id;
}

io::Path default_home_folder() {
#ifdef _WIN32
  return finder::default_cache_folder() / "app";
#else
  const auto variable = [](const char* name) {
    const char* const value = boost::nowide::getenv(name);
    return io::Path(value == nullptr ? "" : value);
  };
  const io::Path chosen = variable("XDG_DATA_HOME");
  return (chosen.empty() ? variable("HOME") / ".local" / "share" : chosen) / "annoseed";
#endif
}

Home::Home(io::Path folder) : folder_(std::move(folder)) {
  boost::system::error_code ignored;  // The first write says what is wrong.
  boost::filesystem::create_directories(folder_, ignored);
  boost::filesystem::permissions(folder_, boost::filesystem::owner_all, ignored);
}

Json Home::read(const std::string& name, const std::function<bool(const Json&)>& is_sound) {
  boost::system::error_code ignored;
  if (boost::filesystem::symlink_status(folder_ / name, ignored).type() == boost::filesystem::file_not_found) return {};
  const std::string bytes(io::as_text(io::LoadedFile(folder_ / name).bytes()));
  const auto sound_json = [&]() -> Json {
    try {
      Json json = parse_json(io::decode_text(bytes));
      return is_sound(json) ? json : Json();
    } catch (const io::Error&) {
      return {};
    }
  };
  Json json = sound_json();
  if (json.is_null()) {
    copy_aside(name);
    remove(name);
  }
  return json;
}

void Home::write(const std::string& name, const Json& json) const {
  io::write_file(folder_ / name, io::as_bytes(json_text(json) + '\n'));
}

void Home::remove(const std::string& name) const {
  boost::system::error_code error;
  boost::filesystem::remove(folder_ / name, error);
  if (error) throw io::FileError("io.unwritable"_msg((folder_ / name).string(), error.message()));
}

void Home::copy_aside(const std::string& name) {
  const io::Path kept = folder_ / (name + ".damaged-" + random_id(4));
  io::write_file(kept, io::LoadedFile(folder_ / name).bytes());
  note("app.set_aside"_msg(name, kept.string()));
}

void Home::note(const io::Message& message) {
  const std::lock_guard lock(mutex_);
  if (std::ranges::count(notes_, message) == 0) notes_.push_back(message);
}

std::vector<io::Message> Home::notes() const {
  const std::lock_guard lock(mutex_);
  return notes_;
}

}  // namespace annoseed::api
