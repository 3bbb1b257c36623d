// The web site leaves large files out of its core, and fetches each when it is first needed. A worker cannot wait for a
// fetch, so the work that needs the file is given up and begun again.
#pragma once

#include <optional>
#include <string>

#include "io/bytes.hpp"

namespace annoseed::io {

/// It is no std::exception, so it passes every handler on its way to the front end.
struct FileIsAwaited {
  std::string name;
};

/// The bytes last as long as the program. Throws FileIsAwaited until the file has been supplied, and a FileError where
/// it could not be fetched.
ByteView late_file(const std::string& name);

/// Without bytes, the file could not be fetched.
void supply_late_file(const std::string& name, std::optional<Bytes> bytes);

/// Those that could not be fetched are awaited again.
void retry_late_files();

}  // namespace annoseed::io
