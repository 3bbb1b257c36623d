#pragma once

#include <cstdlib>

#include "io/bytes.hpp"
#include "io/error.hpp"

namespace annoseed::test {

/// Each target defines this.
void fuzz(io::ByteView input);

/// A FileError is how a reader refuses its input. Any other exception is a fault.
template <typename Read>
void allow_refusal(Read&& read) try {
  read();
} catch (const io::FileError&) {
}

inline void require(bool property) {
  if (!property) std::abort();
}

}  // namespace annoseed::test

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  annoseed::test::allow_refusal([&] { annoseed::test::fuzz({data, size}); });
  return 0;
}
