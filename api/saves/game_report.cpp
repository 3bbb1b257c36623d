#include "api/saves/game_report.hpp"

#include <algorithm>
#include <boost/algorithm/string/replace.hpp>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "api/request/fields.hpp"
#include "api/request/settings.hpp"
#include "api/saves/game_names.hpp"
#include "data/worlds.hpp"
#include "io/error.hpp"

namespace annoseed::api {
namespace {

constexpr std::string_view report_title = "annoseed game report";
constexpr int report_format = 1;

using Words = std::vector<std::string_view>;

std::string listed(const std::vector<std::string>& items) { return items.empty() ? "-" : io::join(items, ","); }

std::string listed(const std::vector<data::Guid>& guids) {
  std::vector<std::string> items;
  for (const data::Guid guid : guids) items.push_back(std::to_string(guid));
  return listed(items);
}

std::string one_word(std::string name) {
  std::ranges::replace(name, ' ', '_');
  return name.empty() ? "-" : name;
}

/// A forum turns tabs into blanks.
Words words_of_line(std::string_view line) {
  Words parts = io::split(line, " \t");
  std::erase(parts, "");
  return parts;
}

template <typename Number = int>
Number report_number(std::string_view text, std::int64_t least, std::int64_t most) {
  const std::optional<std::int64_t> number = io::parse_number<std::int64_t>(text);
  if (!number || *number < least || *number > most)
    throw io::FileError("game_report.bad_number"_msg(text, least, most));
  return static_cast<Number>(*number);
}

int report_coordinate(std::string_view text) {
  return report_number(text, -data::limits::world_side, data::limits::world_side);
}

data::Guid report_guid(std::string_view text) { return report_number(text, INT32_MIN, INT32_MAX); }

Words report_items(std::string_view text) {
  constexpr std::size_t most_items = 1000;
  Words items = text == "-" ? Words() : io::split(text, ",");
  if (items.size() > most_items) throw io::FileError("savegame.too_many_items"_msg(most_items));
  return items;
}

std::vector<data::Guid> report_guids(std::string_view text) {
  std::vector<data::Guid> guids;
  for (const std::string_view item : report_items(text)) guids.push_back(report_guid(item));
  return guids;
}

extract::SavedWorld report_world(const Words& line) {
  const std::optional<data::Guid> session = session_from_word(line[1]);
  const Words ends = report_items(line[4]);
  if (!session || ends.size() != 4) throw io::FileError("game_report.bad_line"_msg());
  const data::Rect playable{report_coordinate(ends[0]), report_coordinate(ends[1]), report_coordinate(ends[2]),
                            report_coordinate(ends[3])};
  if (playable.width() <= 0 || playable.height() <= 0) throw io::FileError("game_report.bad_line"_msg());
  return {*session, std::string(line[2]), report_number(line[3], 1, data::limits::world_side), playable, {}};
}

extract::SavedIsland report_island(const Words& line, extract::SavedKind kind) {
  extract::SavedIsland island{std::string(line[1]) + ".a7m", {report_coordinate(line[2]), report_coordinate(line[3])},
                              report_number(line[4], 0, 3),  kind,
                              report_guids(line[5]),         {}};
  for (const std::string_view item : report_items(line[6])) {
    const Words parts = io::split(item, ":");
    if (parts.size() != 2) throw io::FileError("game_report.bad_line"_msg());
    island.deposits[report_guid(parts[0])] = report_number(parts[1], 1, 1'000'000);
  }
  return island;
}

class ReportReader {
 public:
  void read_line(const Words& line) {
    const std::string key = io::to_lower(line[0]);
    const std::optional<extract::SavedKind> kind = data::from_word<extract::SavedKind>(key);
    if (has_ended_) throw io::FileError("game_report.bad_line"_msg());
    if (kind && line.size() == 7 && !save_.worlds.empty()) {
      add(save_.worlds.back().islands, report_island(line, *kind), extract::save_limits::islands);
    } else if (key == "world" && line.size() == 5) {
      add(save_.worlds, report_world(line), extract::save_limits::worlds);
    } else if (key == "end" && line.size() == 1) {
      has_ended_ = true;
    } else if (line.size() == 2) {
      read_setting(key, line[1]);
    } else {
      throw io::FileError("game_report.bad_line"_msg());
    }
  }

  extract::Savegame finish() try {
    if (!has_ended_ || !has_seed_ || save_.worlds.empty()) throw io::FileError("game_report.incomplete"_msg());
    save_.settings = read_settings(settings_);
    save_.kind = kind_by_worlds(save_);
    switch_worlds(save_);
    return save_;
  } catch (const io::RequestError& error) {
    throw io::FileError(error.message());
  }

 private:
  template <typename Item>
  static void add(std::vector<Item>& items, Item item, std::size_t limit) {
    if (items.size() == limit) throw io::FileError("savegame.too_many_items"_msg(limit));
    items.push_back(std::move(item));
  }

  void read_setting(const std::string& key, std::string_view value) {
    if (key == "seed") {
      save_.seed = report_number<data::Seed>(value, 0, UINT32_MAX);
      has_seed_ = true;
    } else if (const auto kind = data::from_word<extract::GameKind>(value); kind && key == "kind") {
      save_.kind = *kind;
    } else if (key == "characters") {
      save_.characters = report_guids(value);
    } else if (key == "dlcs") {
      save_.dlcs = report_guids(value);
    } else if (key == "mods") {
      save_.mods.assign(report_number<std::size_t>(value, 0, extract::save_limits::mods), "?");
    } else if (settings_.declares(key) && key != "pack") {
      settings_.set(key, std::string(value));
    } else {
      throw io::FileError("game_report.bad_line"_msg());
    }
  }

  extract::Savegame save_;
  Values settings_{"save", settings_fields()};
  bool has_seed_ = false;
  bool has_ended_ = false;
};

/// What was copied from a web page may have no-break spaces.
std::string report_text(std::string_view file) { return boost::replace_all_copy(io::decode_text(file), "\u00A0", " "); }

/// Blank lines, remarks and the fences of a forum's code block.
bool says_nothing(std::string_view line) {
  line = io::trim(line);
  return line.empty() || line.starts_with('#') || line.starts_with("```");
}

/// What follows the title, if the first line that says anything is that.
std::optional<std::string> format_named_in(std::string_view text) {
  for (const std::string_view line : io::split(text.substr(0, 4096), "\r\n")) {
    if (says_nothing(line)) continue;
    const std::string title = io::to_lower(io::trim(line));
    if (!title.starts_with(report_title)) break;
    return std::string(io::trim(std::string_view(title).substr(report_title.size())));
  }
  return std::nullopt;
}

}  // namespace

std::string_view tracker_address() { return std::string_view(ANNOSEED_TRACKER, sizeof(ANNOSEED_TRACKER) - 1); }

io::Message where_reports_go() { return "save.tracker"_msg(!tracker_address().empty(), tracker_address()); }

std::string write_game_report(const extract::Savegame& save) {
  std::string text = io::concat(report_title, ' ', report_format, "\nseed\t", save.seed, '\n');
  if (save.kind != extract::GameKind::Ordinary) text += io::concat("kind\t", data::word(save.kind), '\n');
  for (const io::Field& field : settings_as_fields(save.settings)) {
    const auto is_its_switch = [&](const data::WorldFacts& facts) {
      return facts.dlc && facts.dlc->field == field.name;
    };
    // The list of DLCs tells which worlds are on.
    if (std::ranges::none_of(data::world_facts, is_its_switch)) text += io::concat(field.name, '\t', field.value, '\n');
  }
  text += io::concat("characters\t", listed(save.characters), "\ndlcs\t", listed(save.dlcs), "\nmods\t",
                     save.mods.size(), '\n');
  for (const extract::SavedWorld& world : save.worlds) {
    const data::Rect area = world.playable;
    text += io::concat("\nworld\t", session_word(world.session), '\t', one_word(world.template_name), '\t',
                       world.extent, '\t', listed(std::vector{area.x0, area.y0, area.x1, area.y1}), '\n');
    for (const extract::SavedIsland& island : world.islands) {
      std::vector<std::string> deposits;
      for (const auto& [guid, count] : island.deposits) deposits.push_back(io::concat(guid, ':', count));
      text += io::concat(data::word(island.kind), '\t', one_word(data::stem_of(island.path)), '\t', island.position.x,
                         '\t', island.position.y, '\t', island.rotation, '\t', listed(island.fertilities), '\t',
                         listed(deposits), '\n');
    }
  }
  return text + "\nend\n";
}

bool is_game_report(std::string_view file) try {
  return format_named_in(report_text(file.substr(0, 4096))).has_value();
} catch (const io::FileError&) {
  return false;
}

extract::Savegame read_game_report(std::string_view file) {
  if (file.size() > most_game_report_bytes) throw io::FileError("game_report.too_large"_msg(most_game_report_bytes));
  std::string text = report_text(file);
  const std::string format = format_named_in(text).value_or("");
  if (format != std::to_string(report_format))
    throw io::FileError("game_report.other_format"_msg(format, report_format));
  if (text.find('\n') != std::string::npos) std::erase(text, '\r');
  ReportReader reader;
  bool is_past_title = false;
  int number = 0;
  for (const std::string_view line : io::split(text, "\r\n")) {
    ++number;
    if (says_nothing(line) || !std::exchange(is_past_title, true)) continue;
    io::within("game_report.line"_msg(number), [&] { reader.read_line(words_of_line(line)); });
  }
  return reader.finish();
}

}  // namespace annoseed::api
