#include "finder/gpu/race.hpp"

#include <algorithm>
#include <chrono>
#include <cmath>

#include "data/pack/pack.hpp"
#include "finder/store/stored_form.hpp"

namespace annoseed::finder::gpu {
namespace {

/// Sifts ever more seeds until a turn takes 30 ms, and returns the best turn's rate.
double rate_in_turns(const Kernel& kernel, const Query& query) {
  const std::unique_ptr<Sieve> sieve = kernel.make_sieve(query, query.setups);
  sieve->sift({0, (1 << 15) - 1}, std::nullopt);  // The driver compiles the shader, and the stages get their order.
  double rate = 0;
  for (SeedCount seeds = 1 << 15; seeds <= 4 * most_in_a_range; seeds *= 4) {
    const auto start = std::chrono::steady_clock::now();
    sieve->sift(SeedSpan(0, data::last_seed).part(0, seeds), std::nullopt);
    const std::chrono::duration<double> took = std::chrono::steady_clock::now() - start;
    rate = std::max(rate, static_cast<double>(seeds) / std::max(took.count(), 1e-6));
    if (took.count() > 0.03) break;
  }
  return rate;
}

io::Path race_path(const io::Path& folder, const std::string& identity) {
  return folder / (short_hash(identity) + ".gpu");
}

}  // namespace

Race hold_race(const std::shared_ptr<Device>& device, const VectorKernel& rival) {
  const Query river_free{{set_up(data::builtin_pack().game(), {})}, {RiverLimit{0}}};
  const GpuKernel kernel(device, rival, {});
  rate_in_turns(kernel, river_free);
  if (kernel.has_failed_a_check()) return {};
  if (kernel.has_given_up()) throw DeviceFault("gpu.lost"_msg());
  return {kernel.best_rate(), rate_in_turns(rival, river_free)};
}

std::optional<Race> remembered_race(const io::Path& folder, const std::string& identity) {
  try {
    const io::LoadedFile file(race_path(folder, identity));
    const std::vector<std::string_view> lines = io::split(io::trim(io::as_text(file.bytes())), "\n");
    if (lines.size() != 3 || lines[0] != identity) return std::nullopt;
    const auto gpu = io::parse_number<std::uint64_t>(lines[1]);
    const auto one_thread = io::parse_number<std::uint64_t>(lines[2]);
    if (!gpu || !one_thread) return std::nullopt;
    return Race{static_cast<double>(*gpu), static_cast<double>(*one_thread)};
  } catch (const io::FileError&) {
    return std::nullopt;
  }
}

void remember_race(const io::Path& folder, const std::string& identity, const Race& race) {
  const std::string text =
      io::concat(identity, "\n", std::llround(race.gpu), "\n", std::llround(race.one_thread), "\n");
  try {
    io::write_file(race_path(folder, identity), io::as_bytes(text));
  } catch (const io::FileError&) {
    return;  // If the folder cannot be written, the store warns when it has a baseline to keep there.
  }
}

}  // namespace annoseed::finder::gpu
