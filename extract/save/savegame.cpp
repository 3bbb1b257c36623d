#include "extract/save/savegame.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "extract/save/save_archive.hpp"
#include "extract/save/save_documents.hpp"
#include "extract/save/session_skim.hpp"

namespace annoseed::extract {
namespace {

constexpr std::uint64_t most_small_member_bytes = 8 << 20;  // The sample's menu has 23 kB.

/// The file is sound, but not one that we read.
class ForeignSave : public io::FileError {
 public:
  explicit ForeignSave(const io::Message& message) : io::FileError(message) {}
};

io::Bytes small_member(const SaveArchive& archive, std::string_view name) {
  return io::within(
      name, [&] { return MemberStream(archive.member(name), most_small_member_bytes).rest(most_small_member_bytes); });
}

/// Returns the time of saving.
std::int64_t check_meta(const io::Bytes& bytes) {
  const filedb::Document meta(bytes);
  const std::optional<filedb::Node> game = meta.root().find_attribute("CorporationVersionName");
  if (game && saved_text(*game).find("1800") == std::string::npos)
    throw ForeignSave("savegame.other_game"_msg(saved_text(*game)));
  if (meta.version() == 1) throw ForeignSave("savegame.too_old"_msg());
  const std::optional<filedb::Node> time = meta.root().find_attribute("LastModTime");
  return time ? time->values<std::int64_t>(1)[0] : 0;
}

std::vector<SavedWorld> read_worlds(const rda::Storage& member) {
  MemberStream stream(member, inflation_limit(member));
  std::vector<SavedWorld> worlds;
  for (const SkimmedSession& session : skim_sessions(stream)) {
    const filedb::Document map(session.map);
    worlds.push_back(
        io::within(session.session, [&] { return read_saved_world(session.session, map.root().tag("MapTemplate")); }));
  }
  if (worlds.empty()) throw io::FileError("savegame.no_worlds"_msg());
  return worlds;
}

/// The menu does not tell the campaign, but its map does. It always has its traders.
void recognise_campaign(Savegame& save) {
  for (const SavedWorld& world : save.worlds) {
    if (!world.template_name.starts_with("campaign_") && save.kind != GameKind::Prologue) continue;
    save.settings.mode = data::Mode::Campaign;
    save.settings.map = data::MapType::Archipelago;
    save.settings.map_size = data::Size::Large;
    for (const data::WorldFacts& facts : data::world_facts) {
      if (facts.traders.switched != nullptr) save.settings.*facts.traders.switched = facts.traders.most_switched();
    }
  }
}

Savegame read_archive(const rda::Storage& file, SaveParts parts) {
  const SaveArchive archive(file);
  if (!archive.has("meta.a7s") && !archive.has("data.a7s")) throw ForeignSave("savegame.not_a_save"_msg());
  const std::int64_t saved_at = check_meta(small_member(archive, "meta.a7s"));
  const io::Bytes menu = small_member(archive, "gamesetup.a7s");
  Savegame save = io::within("gamesetup.a7s",
                             [&] { return read_saved_menu(filedb::Document(menu).root().tag("GameSetupManager")); });
  save.saved_at = saved_at;
  io::within("data.a7s", [&] {
    const rda::Storage member = archive.member("data.a7s");
    if (parts == SaveParts::Worlds) save.worlds = read_worlds(member);
  });
  save.kind = kind_by_worlds(save);
  recognise_campaign(save);
  switch_worlds(save);
  return save;
}

}  // namespace

GameKind kind_by_worlds(const Savegame& save) {
  constexpr std::array<data::Guid, 3> scenario_sessions{655, 24734, 100811};
  constexpr data::Guid prologue_session = 180014;
  const auto has = [&](data::Guid session) {
    return std::ranges::count(save.worlds, session, &SavedWorld::session) != 0;
  };
  if (has(data::world_facts[data::home_world].guid)) return save.kind;
  if (std::ranges::any_of(scenario_sessions, has)) return GameKind::Scenario;
  return has(prologue_session) ? GameKind::Prologue : save.kind;
}

void switch_worlds(Savegame& save) {
  for (const data::WorldFacts& facts : data::world_facts) {
    if (!facts.dlc) continue;
    save.settings.*facts.dlc->is_on = std::ranges::count(save.dlcs, facts.dlc->guid) > 0 ||
                                      std::ranges::count(save.worlds, facts.guid, &SavedWorld::session) > 0;
  }
}

bool is_savegame(const rda::Storage& file) try {
  const SaveArchive archive(file);
  return archive.has("meta.a7s") && archive.has("data.a7s");
} catch (const io::FileError&) {
  return false;
}

Savegame read_savegame(const rda::Storage& file, SaveParts parts) try {
  constexpr std::uint64_t mark_bytes = 18;
  if (file.size() >= mark_bytes && !rda::is_archive(file.read(0, mark_bytes).bytes))
    throw ForeignSave("savegame.not_a_save"_msg());
  if (file.size() < mark_bytes) throw io::FileError("savegame.only_bytes"_msg(file.size()));
  return read_archive(file, parts);
} catch (const ForeignSave&) {
  throw;
} catch (const io::FileError& error) {
  throw io::FileError("savegame.damaged"_msg(error.message()));
}

Savegame read_savegame(const io::Path& path, SaveParts parts) {
  const rda::Storage file = [&] {
    try {
      return rda::Storage::open(path);
    } catch (const io::FileError& error) {
      if (error.message().id != "io.unreadable") throw;
      throw io::FileError("savegame.locked"_msg(error.message()));  // as on Windows while the game has it open
    }
  }();
  try {
    return read_savegame(file, parts);
  } catch (const io::FileError& error) {
    throw io::FileError(io::at(path.string(), file.has_changed() ? "savegame.being_written"_msg() : error.message()));
  }
}

}  // namespace annoseed::extract
