#include "api/home/game_data.hpp"

#include <boost/filesystem/directory.hpp>
#include <boost/filesystem/operations.hpp>

#include "api/request/settings.hpp"
#include "io/error.hpp"
#include "render/island/web_art.hpp"

namespace annoseed::api {
namespace {

constexpr const char* game_record = "game.json";
constexpr std::size_t most_picture_bytes = 128 << 20;

std::shared_ptr<const GameData> builtin_data() {
  return std::make_shared<const GameData>(open_pack("builtin"), DataSource::Builtin);
}

bool is_game_record(const Json& record) {
  const auto is_text = [&](const char* key) { return record.contains(key) && record[key].is_string(); };
  return is_text("pack") && is_text("folder") && is_text("stamp") && record.value("choice", Json()).is_object();
}

}  // namespace

GameData::GameData(SharedPack shared_pack, DataSource from, Extracted how)
    : pack(std::move(shared_pack)), library(*pack), source(from), extracted(std::move(how)) {}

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

DataChoice::DataChoice(Home& home, const SharedPack& given)
    : home_(home), current_(given ? std::make_shared<const GameData>(given, DataSource::Given) : builtin_data()) {
  refresh();
}

std::optional<io::Message> DataChoice::refresh() try {
  const io::FileLock lock = home_.lock();
  const std::shared_ptr<const GameData> before = current();
  if (before->source == DataSource::Given) return std::nullopt;
  const Json record = home_.read(game_record, is_game_record);
  const io::Path file = record.is_null() ? "" : home_.folder() / io::Path(record["pack"].get<std::string>()).filename();
  if (record.is_null() ? before->source == DataSource::Builtin : file == before->pack->name()) return std::nullopt;
  std::shared_ptr<const GameData> data =
      record.is_null()
          ? builtin_data()
          : std::make_shared<const GameData>(open_pack(file.string()), DataSource::Extracted,
                                             Extracted{record["folder"], record["stamp"], record["choice"]});
  const std::lock_guard guard(mutex_);
  current_ = std::move(data);
  return std::nullopt;
} catch (const io::Error& error) {
  if (current()->source != DataSource::Builtin) return std::nullopt;
  return "app.pack_is_lost"_msg(error.message());
}

std::shared_ptr<const GameData> DataChoice::current() const {
  const std::lock_guard lock(mutex_);
  return current_;
}

io::Path DataChoice::new_pack_file() const { return home_.folder() / ("game-" + random_id(8) + ".pack"); }

void DataChoice::use(std::shared_ptr<const GameData> data) {
  namespace fs = boost::filesystem;
  const io::Path kept = io::Path(data->pack->name()).filename();
  const std::lock_guard lock(mutex_);
  current_ = std::move(data);
  boost::system::error_code error;
  for (const fs::directory_entry& entry : std::vector(fs::directory_iterator(home_.folder(), error), {})) {
    const io::Path name = entry.path().filename();
    // One that is still open on Windows goes the next time.
    if (name.string().starts_with("game-") && name.extension() == ".pack" && name != kept) fs::remove(entry, error);
  }
}

void DataChoice::use_extracted(SharedPack pack, Extracted how) {
  const io::FileLock lock = home_.lock();
  home_.write(game_record, {{"pack", io::Path(pack->name()).filename().string()},
                            {"folder", how.folder},
                            {"stamp", how.stamp},
                            {"choice", how.choice}});
  use(std::make_shared<const GameData>(std::move(pack), DataSource::Extracted, std::move(how)));
}

void DataChoice::use_builtin() {
  const io::FileLock lock = home_.lock();
  home_.remove(game_record);
  use(builtin_data());
}

}  // namespace annoseed::api
