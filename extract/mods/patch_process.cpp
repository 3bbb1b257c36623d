// The helper process reads the job as CBOR. It writes a Mark before each operation, one past the last patch, and then
// the results as CBOR. So wherever it ends, the last Mark names the cause.
#include "extract/mods/patch_process.hpp"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <cstddef>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <limits>
#include <nlohmann/json.hpp>
#include <set>
#include <thread>

#include "io/byte_reader.hpp"
#include "io/error.hpp"
#include "io/own_process.hpp"

template <>
struct nlohmann::adl_serializer<std::optional<std::string>> {
  static void to_json(json& value, const std::optional<std::string>& text) { value = text ? json(*text) : json(); }
  static void from_json(const json& value, std::optional<std::string>& text) {
    if (value.is_string()) text = value.get<std::string>();
  }
};

namespace annoseed::extract {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Operation, type, guids, template_name, path, condition, content_path, children,
                                   allows_no_match, members)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Patch, replacement, operations, is_rehearsal)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Watch, words, is_of_assets)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(PatchJob, patches, watch)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Miss, operation, cause, guid, path)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(PatchResult, misses, changes)

namespace {

constexpr const char* helper_argument = "--apply-patches";

// The limits grow with the game's file. std::clock gives the time of the processor, so a busy machine stops no patch;
// only on Windows it gives that of the wall.
constexpr std::size_t file_bytes_per_second = 30'000'000;  // An operation has one second more than these give it.
constexpr int slow_operations_per_patch = 15;
constexpr std::size_t least_memory_bytes = 256 << 20;
constexpr std::size_t memory_per_file_byte = 16;

struct Mark {
  std::uint32_t patch = 0;
  std::uint32_t operation = 0;
};

std::atomic<std::clock_t> helper_deadline = std::numeric_limits<std::clock_t>::max();
std::size_t helper_memory_left = least_memory_bytes;

void end_at_deadline() {
  while (std::clock() < helper_deadline) std::this_thread::sleep_for(std::chrono::milliseconds(20));
  std::_Exit(EXIT_FAILURE);
}

/// Each block starts with its size, which pugixml does not tell when it gives the block back.
union BlockHeader {
  std::size_t size;
  std::max_align_t alignment;
};

void* allocate_or_end(std::size_t size) {
  if (size > helper_memory_left) std::_Exit(EXIT_FAILURE);
  helper_memory_left -= size;
  return new (::operator new(sizeof(BlockHeader) + size)) BlockHeader{size} + 1;
}

void give_back(void* memory) {
  BlockHeader* const header = static_cast<BlockHeader*>(memory) - 1;
  helper_memory_left += header->size;
  ::operator delete(header);
}

void send_to_parent(const void* bytes, std::size_t size) {
  if (std::fwrite(bytes, 1, size, stdout) != size || std::fflush(stdout) != 0) std::_Exit(EXIT_FAILURE);
}

void send_mark(std::size_t patch, std::size_t operation) {
  const Mark mark{static_cast<std::uint32_t>(patch), static_cast<std::uint32_t>(operation)};
  send_to_parent(&mark, sizeof mark);
}

void serve(const PatchJob& job) {
  std::size_t file_bytes = 0;
  for (const Patch& patch : job.patches) file_bytes += patch.replacement ? patch.replacement->size() : 0;
  const auto limit = static_cast<std::clock_t>(CLOCKS_PER_SEC + CLOCKS_PER_SEC * file_bytes / file_bytes_per_second);
  helper_memory_left += memory_per_file_byte * file_bytes;
  pugi::set_memory_management_functions(allocate_or_end, give_back);
  std::thread(end_at_deadline).detach();

  std::clock_t patch_deadline = 0;
  const std::vector<PatchResult> results = run_job(job, [&](std::size_t patch, std::size_t operation) {
    send_mark(patch, operation);
    const std::clock_t now = std::clock();
    if (operation == 0) patch_deadline = now + slow_operations_per_patch * limit;
    helper_deadline = std::min(now + limit, patch_deadline);
  });
  helper_deadline = std::numeric_limits<std::clock_t>::max();
  const io::Bytes answer = nlohmann::json::to_cbor(results);
  send_mark(job.patches.size(), 0);
  send_to_parent(answer.data(), answer.size());
}

}  // namespace

std::vector<PatchResult> run_job_apart(PatchJob& job) {
  for (std::set<std::size_t> stopped{0};;) {
    const io::Bytes output = io::run_own_program(helper_argument, nlohmann::json::to_cbor(job));
    io::ByteReader in(output);
    Mark mark;
    while (mark.patch < job.patches.size() && in.remaining() >= sizeof mark) {
      mark = {in.read<std::uint32_t>(), in.read<std::uint32_t>()};
    }
    const io::ByteView answer = in.take(in.remaining());
    const auto results = nlohmann::json::from_cbor(answer.begin(), answer.end(), true, false);
    if (results.is_array()) return results.get<std::vector<PatchResult>>();
    if (mark.patch >= job.patches.size() || !stopped.insert(mark.patch).second) {
      throw io::FileError("patch.helper_failed"_msg());
    }
    Patch& patch = job.patches[mark.patch];
    Operation cause = mark.operation < patch.operations.size() ? patch.operations[mark.operation] : Operation();
    cause.fault = "patch.stopped"_msg();
    patch = refused_patch(describe({}, cause));
  }
}

void serve_if_helper_process(int argc, const char* const* argv) try {
  if (argc != 2 || std::string_view(argv[1]) != helper_argument) return;
  serve(nlohmann::json::from_cbor(stdin, false).get<PatchJob>());
  std::_Exit(EXIT_SUCCESS);
} catch (const std::exception&) {
  std::_Exit(EXIT_FAILURE);
}

}  // namespace annoseed::extract
