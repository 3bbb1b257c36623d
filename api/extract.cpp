#include "api/extract.hpp"

#include <algorithm>
#include <boost/filesystem/operations.hpp>

#include "api/request/output_path.hpp"
#include "api/request/settings.hpp"
#include "extract/install/extraction.hpp"
#include "extract/install/failure_report.hpp"
#include "extract/install/install_state.hpp"
#include "extract/mods/mod_search.hpp"
#include "extract/mods/modding.hpp"
#include "io/error.hpp"

namespace annoseed::api {
namespace {

struct ExtractStopped {};

/// Neither need exist yet.
bool lies_in(const io::Path& path, const io::Path& folder) {
  namespace fs = boost::filesystem;
  boost::system::error_code absent;
  const io::Path whole = fs::weakly_canonical(fs::absolute(folder), absent);
  for (io::Path above = fs::weakly_canonical(fs::absolute(path), absent); above.has_relative_path();
       above = above.parent_path()) {
    if (above == whole || fs::equivalent(above, folder, absent)) return true;
  }
  return false;
}

class ExtractRun {
 public:
  ExtractRun(const ExtractRequest& request, const Context& context)
      : request_(request),
        context_(context),
        source_(find_game_folder(request.places, context)),
        stamp_(game_stamp(source_)),
        mod_folders_(find_mod_folders(request.places, source_)) {}

  ExtractAnswer run() {
    check_output();
    io::write_file(request_.output, read_game_or_report());
    const SharedPack pack = std::make_shared<const data::Pack>(request_.output);
    if (game_stamp(source_) != stamp_) context_.warn("verb_extract.changed_meanwhile"_msg());
    return {source_, stamp_, pack, pack_diff({open_pack("builtin"), pack}), std::move(mods_), left_out_map_mods_};
  }

 private:
  /// The first release let a plain pack lie beside maindata, so scripts may put it there.
  void check_output() {
    std::vector<io::Path> folders = find_mod_folders({}, source_);
    folders.insert(folders.end(), mod_folders_.begin(), mod_folders_.end());
    const std::optional<io::Path> game = extract::game_folder_of(source_);
    if (game) {
      for (const char* part : {"maindata", "data", "mods"}) folders.push_back(*game / part);
      if (request_.with_mods) folders.push_back(*game);
    }
    for (const io::Path& folder : folders) {
      if (!lies_in(request_.output, folder)) continue;
      throw io::RequestError(
          "verb_extract.output_in_game"_msg(request_.output.string(), folder.string()).about("output"));
    }
    if (game && lies_in(request_.output, *game)) {
      context_.warn("verb_extract.output_beside_game"_msg(request_.output.string()));
      boost::system::error_code absent;
      report_folder_ = boost::filesystem::temp_directory_path(absent);
    }
  }

  /// A store's update may have spoilt what was read, whether or not the reading failed.
  void require_unchanged() const {
    const std::optional<std::string> archive = install_ ? install_->changed_archive() : std::nullopt;
    if (archive) throw io::FileError("verb_extract.archive_changed"_msg(*archive));
  }

  io::Bytes read_game_or_report() try { return read_game(); } catch (const io::FileError& error) {
    require_unchanged();
    if (!install_ && extract::maindata_files(source_).empty()) throw;  // It is no install at all.
    const io::Path report = report_folder_ / "annoseed-report.txt";
    const std::string text = extract::failure_report(
        {ANNOSEED_VERSION, error.message(), source_, mod_folders_, request_.with_mods ? &mods_ : nullptr});
    try {
      io::write_file(report, io::as_bytes(text));
      context_.note("verb_extract.report"_msg(report.string()));
    } catch (const io::FileError& unwritten) {
      context_.warn(unwritten.message());
    }
    const std::vector<std::string> suspects = extract::record_of(mods_).map_mods();
    if (request_.with_mods && !suspects.empty()) context_.note("verb_extract.suspects"_msg(suspects));
    throw;
  }

  io::Bytes read_game() {
    for (const io::Message& doubt : extract::doubts_about(source_)) context_.warn(doubt);
    context_.report({0, 1, "progress.archives"_msg()});
    rda::Tree& install = install_.emplace(extract::open_install(source_));
    data::ModRecord record = request_.with_mods ? apply_mods(install) : data::ModRecord();
    const std::vector<io::Message> left_out = request_.with_mods ? std::vector<io::Message>() : judge_left_out(install);
    const extract::Extraction extraction =
        extract::extract_install(install, data::builtin_pack().game(), [&](std::size_t done, std::size_t total) {
          advance({done, total, "progress.islands"_msg(done, total)});
        });
    require_unchanged();
    for (const io::Message& warning : extraction.warnings) context_.warn(warning);
    if (!record.map_mods().empty()) {
      record.warnings.insert(record.warnings.end(), extraction.doubts.begin(), extraction.doubts.end());
    }
    for (const io::Message& warning : left_out) context_.warn(warning);
    return data::write_pack(extraction.game, extraction.terrains,
                            record.empty() ? io::Bytes() : encode_mod_record(record), extraction.plans);
  }

  data::ModRecord apply_mods(rda::Tree& install) {
    mods_ = find_mods(request_.places, mod_folders_);
    for (const io::Message& warning : disagreements_with_log(request_.places, source_, mods_)) context_.warn(warning);
    extract::add_loose_files(install, source_);
    extract::apply_mods(install, mods_, mod_progress());
    data::ModRecord record = extract::record_of(mods_);
    for (const io::Message& warning : record.warnings) context_.warn(warning);
    if (record.mods.empty()) context_.note("verb_extract.no_mods"_msg());
    return record;
  }

  /// Returns the warnings. No fault of a mod may cost the player the unmodded game's pack.
  std::vector<io::Message> judge_left_out(rda::Tree& install) try {
    mods_ = extract::find_mods(mod_folders_);
    extract::judge_mods(install, mods_, mod_progress());
    std::vector<std::string> titles;
    for (const extract::Mod& mod : mods_.mods) {
      if (mod.is_active() && mod.changes_maps) titles.push_back(mod.title());
    }
    left_out_map_mods_ = !titles.empty();
    std::vector<io::Message> warnings = mods_.refusals;
    if (left_out_map_mods_) warnings.push_back("verb_extract.left_out"_msg(titles));
    return warnings;
  } catch (const io::FileError& error) {
    return {"verb_extract.mods_unchecked"_msg(error.message())};
  }

  extract::ModProgress mod_progress() const {
    return [this](std::size_t done, std::size_t total) { advance({0, 1, "verb_mods.progress"_msg(done, total)}); };
  }

  void advance(const Progress& progress) const {
    if (context_.stopped()) throw ExtractStopped();
    context_.report(progress);
  }

  const ExtractRequest& request_;
  const Context& context_;
  io::Path source_;
  std::string stamp_;
  std::vector<io::Path> mod_folders_;
  io::Path report_folder_ = request_.output.parent_path();
  extract::ModList mods_;
  std::optional<rda::Tree> install_;
  bool left_out_map_mods_ = false;
};

}  // namespace

Fields extract_fields() {
  return Fields{path_field("output", "PACK", "help.pack_output"_msg()).with_letter('o').by_default("anno.pack"),
                switch_field("mods", "help.mods"_msg())} +
         game_place_fields();
}

ExtractRequest read_extract_request(const Values& values) {
  const io::Path output = required_output_path(values, "output", Target::File);
  if (io::to_lower(output.string()).ends_with(".rda")) {
    throw io::RequestError("verb_extract.output_is_archive"_msg(output.string()).about("output"));
  }
  const GamePlaces places = read_game_places(values);
  return {places, output, values.has("mods") || !places.mod_folders.empty() || !places.left_out.empty()};
}

std::optional<ExtractAnswer> extract(const ExtractRequest& request, const Context& context) try {
  return ExtractRun(request, context).run();
} catch (const ExtractStopped&) {
  return std::nullopt;
}

}  // namespace annoseed::api
