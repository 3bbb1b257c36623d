# Script mode: writes the C++ source OUTPUT, with which the assembler takes in the file INPUT. See annoseed_embed.
file(SIZE ${INPUT} size)
file(SHA256 ${INPUT} hash)
file(CONFIGURE OUTPUT ${OUTPUT} @ONLY CONTENT [[
// @hash@: other bytes make another source, also for a compiler cache.
#include <cstdint>
#include <span>
#if defined(_WIN32)
#define READ_ONLY ".section .rdata,\"dr\""
#elif defined(__APPLE__)
#define READ_ONLY ".const"
#elif defined(__wasm__)
#define READ_ONLY ".section .rodata.@FUNCTION@,\"\",\100\n.size embedded_@FUNCTION@, @size@ + 1"
#else
#define READ_ONLY ".section .rodata"
#endif
asm(READ_ONLY "\n.balign 16\nembedded_@FUNCTION@:\n.incbin \"@INPUT@\"\n.byte 0\n.text");
extern "C" const std::uint8_t embedded_bytes[] asm("embedded_@FUNCTION@");
namespace @NAMESPACE@ {
std::span<const std::uint8_t> @FUNCTION@() { return {embedded_bytes, @size@}; }
}
]])
file(TOUCH ${OUTPUT})
