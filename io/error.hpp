#pragma once

#include <sstream>
#include <stdexcept>
#include <string>

namespace annoseed::io {

template <typename... Parts>
std::string concat(const Parts&... parts) {
  std::ostringstream text;
  (text << ... << parts);
  return text.str();
}

/// A file is missing, damaged or cannot be written: exit status 1.
class FileError : public std::runtime_error {
 public:
  template <typename... Parts>
  explicit FileError(const Parts&... parts) : std::runtime_error(concat(parts...)) {}
};

/// The request is wrong or impossible: exit status 2.
class RequestError : public std::runtime_error {
 public:
  template <typename... Parts>
  explicit RequestError(const Parts&... parts) : std::runtime_error(concat(parts...)) {}
};

/// Runs `read` and puts "`place`: " before its FileError, so nested readers spell out archive, file and field.
template <typename Place, typename Read>
decltype(auto) within(const Place& place, Read&& read) {
  try {
    return read();
  } catch (const FileError& error) {
    throw FileError(place, ": ", error.what());
  }
}

}  // namespace annoseed::io
