#include "io/own_process.hpp"

#ifdef _WIN32
// Boost.Process 1.74 takes these for granted, and MinGW-w64 lacks the annotation.
#include <winsock2.h>
#ifndef __kernel_entry
#define __kernel_entry
#endif
#endif

#include <algorithm>
#include <array>
#include <boost/dll/runtime_symbol_info.hpp>
#include <boost/process/args.hpp>
#include <boost/process/child.hpp>
#include <boost/process/exe.hpp>
#include <boost/process/io.hpp>
#include <stdexcept>

#include "io/error.hpp"

namespace annoseed::io {

Bytes run_own_program(const std::string& argument, ByteView input) try {
  namespace process = boost::process;
  constexpr std::size_t piece_bytes = 64 << 10;
  process::pipe to_child;
  process::pipe from_child;
  process::child child(boost::dll::program_location(), argument, (process::std_in < to_child),
                       (process::std_out > from_child));
  for (std::string_view left = as_text(input); !left.empty();) {
    left.remove_prefix(to_child.write(left.data(), static_cast<int>(std::min(left.size(), piece_bytes))));
  }
  to_child.close();
  Bytes output;
  std::array<char, piece_bytes> piece{};
  while (const int size = from_child.read(piece.data(), piece_bytes))
    output.insert(output.end(), piece.begin(), piece.begin() + size);
  child.wait();
  return output;
} catch (const std::runtime_error& error) {
  throw FileError("io.no_process"_msg(error.what()));
}

}  // namespace annoseed::io
