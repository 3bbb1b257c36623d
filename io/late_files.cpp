#include "io/late_files.hpp"

#include <map>

#include "io/error.hpp"

namespace annoseed::io {
namespace {

std::map<std::string, std::optional<Bytes>>& supplied_files() {
  static std::map<std::string, std::optional<Bytes>> files;
  return files;
}

}  // namespace

ByteView late_file(const std::string& name) {
  const auto file = supplied_files().find(name);
  if (file == supplied_files().end()) throw FileIsAwaited{name};
  if (!file->second) throw FileError("io.not_fetched"_msg(name));
  return *file->second;
}

void supply_late_file(const std::string& name, std::optional<Bytes> bytes) {
  if (std::optional<Bytes>& kept = supplied_files()[name]; !kept) kept = std::move(bytes);
}

void retry_late_files() {
  std::erase_if(supplied_files(), [](const auto& file) { return !file.second; });
}

}  // namespace annoseed::io
