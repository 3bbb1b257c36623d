#include "io/compression.hpp"
#include "rda/archive.hpp"
#include "test/fuzz/fuzzer.hpp"

void annoseed::test::fuzz(io::ByteView input) {
  rda::for_each_entry(input, [](const rda::Entry& entry) {
    allow_refusal([&] {
      const rda::Contents contents = entry.read();
      require(contents.bytes.size() == entry.plain_size);
      const io::Bytes copy(contents.bytes.begin(), contents.bytes.end());  // shows the sanitizer every byte
      io::crc32(copy);
    });
  });
}
