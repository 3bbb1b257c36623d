// What a front end lends to a verb: its ears, its stop button and its own defaults.
#pragma once

#include <atomic>
#include <functional>
#include <iosfwd>
#include <memory>
#include <optional>

#include "data/pack/pack.hpp"
#include "finder/scan.hpp"
#include "io/catalogue.hpp"

namespace annoseed::api {

using SharedPack = std::shared_ptr<const data::Pack>;

enum class Severity : std::uint8_t { Note, Warning };
constexpr auto words(Severity) { return std::array{"note", "warning"}; }

struct Remark {
  Severity severity = Severity::Note;
  io::Message message;
};

struct Progress {
  std::uint64_t done = 0;
  std::uint64_t total = 1;
  io::Message detail;
  std::optional<double> seconds_left;
};

/// Every member may be left out. The callbacks may come from any thread.
struct Context {
  std::function<void(const Remark&)> on_remark;
  std::function<void(const Progress&)> on_progress;
  const std::atomic<bool>* stop = nullptr;
  io::Voice voice;                       // for the words in pictures
  SharedPack pack;                       // where a request names none; else the built-in data
  std::optional<io::Path> cache_folder;  // likewise; else the user's
  std::istream* standard_input = nullptr;
  finder::Scanner scan_elsewhere;  // where the front end has no threads

  void note(const io::Message& message) const;
  void warn(const io::Message& message) const;
  void report(const Progress& progress) const;
  bool stopped() const { return stop != nullptr && *stop; }
};

}  // namespace annoseed::api
