# Script mode: turns the file INPUT into the C++ source OUTPUT. See annoseed_embed.
file(READ ${INPUT} hex HEX)
string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${hex}")
file(WRITE ${OUTPUT} "#include <cstdint>
#include <span>
namespace ${NAMESPACE} {
std::span<const std::uint8_t> ${FUNCTION}() {
  static const std::uint8_t bytes[] = \"${escaped}\";
  return {bytes, sizeof bytes - 1};
}
}
")
