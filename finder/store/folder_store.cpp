#include "finder/store/folder_store.hpp"

#include <algorithm>
#include <boost/filesystem/operations.hpp>
#include <boost/nowide/cstdlib.hpp>
#include <map>
#include <tuple>

#include "finder/store/stored_form.hpp"
#include "io/error.hpp"
#include "io/late_files.hpp"

namespace annoseed::finder {
namespace {

namespace fs = boost::filesystem;

constexpr std::string_view index_magic = "ANNOLATE";

io::Bytes write_checkpoint(const std::string& job, const Findings& findings) {
  io::ByteWriter out;
  out.text(job);
  out.varint(findings.scanned);
  out.varint(findings.best.unsorted().size());
  for (const Hit& hit : findings.best.unsorted()) write_hit(hit, out);
  out.write<std::uint8_t>(findings.hits ? 1 : 0);
  if (findings.hits) {
    for (const SeedList& seeds : *findings.hits) write_seeds(seeds, out);
  }
  return seal(checkpoint_magic, 1, out.bytes());
}

/// Adds to empty `findings`, if the checkpoint is for this job.
Findings read_checkpoint(io::ByteView bytes, const std::string& job, Findings findings) {
  io::ByteReader file(bytes);
  const Sealed sealed = read_sealed(checkpoint_magic, 1, file);
  sealed.verify();
  io::ByteReader in(sealed.body);
  if (in.text() != job) return findings;
  findings.scanned = in.varint();
  for (std::size_t left = in.count(); left > 0; --left) findings.best.offer(read_hit(in));
  findings.hits.reset();
  if (in.read<std::uint8_t>() != 0) {
    for (SeedList& seeds : findings.hits.emplace()) seeds = read_seeds(in);
  }
  return findings;
}

std::optional<FoundBaseline> open_if_covering(const io::Path& path, const CoverageJudge& judge) {
  const io::LoadedFile file(path);
  return io::within(path.string(), [&]() -> std::optional<FoundBaseline> {
    io::ByteReader in(file.bytes());
    Baseline baseline = read_baseline(in);
    const Coverage coverage = judge.of(baseline.key);
    if (coverage == Coverage::None) return std::nullopt;
    baseline.sealed.verify();
    return FoundBaseline{std::move(baseline), coverage, "io.text"_msg(path.string()), file};
  });
}

/// The least is the best: the smallest that is not cut, or else the one whose cut lies lowest.
using Merit = std::tuple<bool, data::Score, data::Score, std::int64_t>;

Merit merit_by_key(const BaselineKey& key, std::size_t size) {
  if (!key.cut) return {false, {}, {}, static_cast<std::int64_t>(size)};
  return {true, key.cut->last.precedence, key.cut->last.score, -std::int64_t{key.cut->last.seed}};
}

Merit merit_of(const FoundBaseline& found) {
  return merit_by_key(found.baseline.key, found.baseline.packed_seeds.size());
}

/// Gives the best of the indexed baselines that cover the query and can be fetched, unless `at_hand` has as good a one.
std::optional<FoundBaseline> fetch_best(io::ByteView index, const CoverageJudge& judge,
                                        const std::vector<FoundBaseline>& at_hand) {
  std::multimap<Merit, std::string> covering;
  for (io::ByteReader in(index); in.remaining() > 0;) {
    in.take(index_magic.size());
    const std::string name(in.text());
    const std::size_t size = in.varint();
    const BaselineKey key = read_baseline(in).key;
    if (judge.of(key) != Coverage::None) covering.emplace(merit_by_key(key, size), name);
  }
  for (const auto& entry : covering) {
    if (std::ranges::any_of(at_hand, [&](const FoundBaseline& own) { return merit_of(own) <= entry.first; })) break;
    try {
      io::ByteReader in(io::late_file(entry.second));
      Baseline baseline = read_baseline(in);
      const Coverage coverage = judge.of(baseline.key);
      return FoundBaseline{std::move(baseline), coverage, "store.built_in"_msg()};
    } catch (const io::FileError&) {
      continue;  // Without a connection, a baseline that was fetched earlier or a scan gives the same answer.
    }
  }
  return std::nullopt;
}

}  // namespace

io::Bytes index_entry(const std::string& name, io::ByteView baseline) {
  io::ByteReader in(baseline);
  const Baseline whole = read_baseline(in);
  io::ByteWriter out;
  out.append(io::as_bytes(index_magic));
  out.text(name);
  out.varint(whole.packed_seeds.size());
  out.append(write_baseline(whole.key, {}));
  return out.release();
}

std::vector<FoundBaseline> FolderStore::baselines_for(const Query& query, const Setup& setup) const {
  const CoverageJudge judge(query, setup);
  std::vector<FoundBaseline> found;
  const bool is_index = io::as_text(shipped_).starts_with(index_magic);
  for (io::ByteReader in(shipped_); !is_index && in.remaining() > 0;) {
    Baseline baseline = read_baseline(in);
    const Coverage coverage = judge.of(baseline.key);
    if (coverage != Coverage::None) found.push_back({std::move(baseline), coverage, "store.built_in"_msg()});
  }

  // Only the files for these maps are opened. A damaged file for other maps would cause a warning, and this search's
  // scan would not replace it.
  const std::string prefix = short_hash(describe_maps(setup));
  boost::system::error_code error;
  for (fs::directory_iterator entry(folder_, error), end; !error && entry != end; entry.increment(error)) {
    const io::Path& path = entry->path();
    if (path.extension() != ".baseline") continue;
    try {
      if (std::optional<FoundBaseline> covering = open_if_covering(path, judge)) found.push_back(std::move(*covering));
    } catch (const io::FileError& failure) {
      if (path.filename().string().starts_with(prefix)) warn_("store.not_used"_msg(failure.message()));
    }
  }
  if (auto fetched = is_index ? fetch_best(shipped_, judge, found) : std::nullopt) found.push_back(std::move(*fetched));
  std::ranges::stable_sort(found, {}, merit_of);
  return found;
}

void FolderStore::store_baseline(const BaselineKey& key, const SeedList& seeds) const {
  store(folder_ / (file_stem(key) + ".baseline"), write_baseline(key, seeds));
}

io::Path FolderStore::checkpoint_path(const std::string& job) const {
  return folder_ / (short_hash(job) + ".checkpoint");
}

void FolderStore::load_checkpoint(const std::string& job, Findings& findings) const {
  const io::Path path = checkpoint_path(job);
  boost::system::error_code ignored;
  if (!fs::exists(path, ignored)) return;
  try {
    const io::LoadedFile file(path);
    findings = io::within(path.string(), [&] { return read_checkpoint(file.bytes(), job, findings); });
  } catch (const io::FileError& failure) {
    warn_("store.starts_over"_msg(failure.message()));
  }
}

bool FolderStore::store_checkpoint(const std::string& job, const Findings& findings) const {
  return store(checkpoint_path(job), write_checkpoint(job, findings));
}

void FolderStore::remove_checkpoint(const std::string& job) const {
  boost::system::error_code ignored;
  fs::remove(checkpoint_path(job), ignored);
}

bool FolderStore::store(const io::Path& path, io::ByteView bytes) const {
  try {
    io::write_file(path, bytes);
    return true;
  } catch (const io::FileError& failure) {
    warn_("store.not_kept"_msg(failure.message()));
    return false;
  }
}

io::Path default_cache_folder() {
  const auto variable = [](const char* name) {
    const char* const value = boost::nowide::getenv(name);
    return io::Path(value == nullptr ? "" : value);
  };
#ifdef _WIN32
  return variable("LOCALAPPDATA") / "annoseed";
#else
  const io::Path chosen = variable("XDG_CACHE_HOME");
  return (chosen.empty() ? variable("HOME") / ".cache" : chosen) / "annoseed";
#endif
}

}  // namespace annoseed::finder
