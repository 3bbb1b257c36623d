#include "api/home/game_data.hpp"

#include <boost/filesystem/directory.hpp>
#include <boost/filesystem/operations.hpp>

#include "api/mods.hpp"
#include "api/request/settings.hpp"
#include "io/error.hpp"
#include "render/island/web_art.hpp"

namespace annoseed::api {
namespace {

constexpr const char* game_record = "game.json";
constexpr std::size_t most_picture_bytes = 128 << 20;

io::Path recorded_pack(const Home& home, const Json& record) {
  return home.folder() / io::Path(record["pack"].get<std::string>()).filename();
}

bool is_game_record(const Json& record) {
  const auto is_text = [&](const char* key) { return record.contains(key) && record[key].is_string(); };
  return is_text("pack") && is_text("folder") && is_text("stamp") && record.value("choice", Json()).is_object() &&
         (is_text("file") || !record.contains("file"));
}

}  // namespace

GameData::GameData(SharedPack shared_pack, DataSource from, Extracted how)
    : pack(std::move(shared_pack)), library(*pack), origin(origin_of(*pack, from)), extracted(std::move(how)) {}

std::shared_ptr<const std::string> GameData::picture(const std::string& stem, float pixels_per_tile) const {
  std::unique_lock lock(mutex_);
  if (const auto found = pictures_.find({stem, pixels_per_tile}); found != pictures_.end()) return found->second;
  lock.unlock();
  auto png = std::make_shared<const std::string>(render::web_png(library.of(stem), pixels_per_tile));
  lock.lock();
  picture_bytes_ += png->size();
  if (picture_bytes_ > most_picture_bytes) {
    pictures_.clear();
    picture_bytes_ = png->size();
  }
  pictures_[{stem, pixels_per_tile}] = png;
  return png;
}

std::string GameData::install_stamp(bool looks) const {
  const bool is_fresh = looks && !extracted.folder.empty();
  const std::string stamp = is_fresh ? game_stamp(extracted.folder) : "";
  const std::lock_guard lock(mutex_);
  if (is_fresh) install_stamp_ = stamp;
  return install_stamp_;
}

DataChoice::DataChoice(Home& home, const SharedPack& given)
    : home_(home),
      builtin_(std::make_shared<const GameData>(open_pack("builtin"), DataSource::Builtin)),
      current_(given ? std::make_shared<const GameData>(given, DataSource::File) : builtin_) {
  refresh();
}

std::optional<io::Message> DataChoice::refresh() try {
  const io::FileLock lock = home_.lock();
  const SharedData before = current();
  if (before != builtin_ && before->origin.source != DataSource::Extracted) return std::nullopt;
  const Json record = home_.read(game_record, is_game_record);
  SharedData data = builtin_;
  if (!record.is_null()) {
    const std::string file = recorded_pack(home_, record).string();
    if (file == before->pack->name()) return std::nullopt;
    data = std::make_shared<const GameData>(
        open_pack(file), DataSource::Extracted,
        Extracted{record["folder"], record["stamp"], record["choice"], record.value("file", "")});
  }
  const std::lock_guard guard(mutex_);
  current_ = std::move(data);
  return std::nullopt;
} catch (const io::Error& error) {
  if (current() != builtin_) return std::nullopt;
  return "app.pack_is_lost"_msg(error.message());
}

SharedData DataChoice::current() const {
  const std::lock_guard lock(mutex_);
  return current_;
}

io::Path DataChoice::new_pack_file() const { return home_.folder() / ("game-" + random_id(8) + ".pack"); }

void DataChoice::use(SharedData data, const Json& record) {
  const io::FileLock lock = home_.lock();
  const Json before = home_.read(game_record, is_game_record);
  record.is_null() ? home_.remove(game_record) : home_.write(game_record, record);
  boost::system::error_code ignored;
  if (!before.is_null()) boost::filesystem::remove(recorded_pack(home_, before), ignored);
  const std::lock_guard guard(mutex_);
  current_ = std::move(data);
}

void DataChoice::use_extracted(SharedPack pack, Extracted how) {
  const Json record{{"pack", io::Path(pack->name()).filename().string()},
                    {"folder", how.folder},
                    {"stamp", how.stamp},
                    {"choice", how.choice},
                    {"file", how.file}};
  use(std::make_shared<const GameData>(std::move(pack), DataSource::Extracted, std::move(how)), record);
}

void DataChoice::use_builtin() { use(builtin_, {}); }

io::Path DataChoice::kept_file(const std::string& id, DataSource source) const {
  return home_.folder() / "kept" / io::concat(id, '.', data::word(source), ".pack");
}

SharedData DataChoice::with_id(const std::string& id) {
  constexpr std::size_t most_opened = 4;
  const std::lock_guard lock(mutex_);
  if (id == current_->origin.id) return current_;
  if (id == builtin_->origin.id) return builtin_;
  if (opened_.contains(id)) return opened_[id];
  if (!is_hexadecimal(id)) return nullptr;
  for (const DataSource source : data::all<DataSource>()) {
    try {
      const auto data = std::make_shared<const GameData>(open_pack(kept_file(id, source).string()), source);
      if (opened_.size() == most_opened) opened_.clear();
      return opened_[id] = data;
    } catch (const io::Error&) {
      continue;
    }
  }
  return nullptr;
}

void DataChoice::keep(const GameData& data) const {
  const io::Path file = kept_file(data.origin.id, data.origin.source);
  boost::system::error_code ignored;
  if (!boost::filesystem::exists(file, ignored)) io::write_file(file, data.pack->bytes());
}

void DataChoice::keep_only(const std::set<std::string>& ids) const {
  namespace fs = boost::filesystem;
  boost::system::error_code ignored;
  for (const io::Path& file : std::vector<io::Path>(fs::directory_iterator(home_.folder() / "kept", ignored), {})) {
    if (file.extension() == ".pack" && !ids.contains(file.stem().stem().string())) fs::remove(file, ignored);
  }
}

}  // namespace annoseed::api
