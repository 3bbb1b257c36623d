#include "api/csv.hpp"

#include <algorithm>
#include <iomanip>
#include <map>
#include <ostream>

#include "api/request/settings.hpp"
#include "api/seeds/find.hpp"
#include "api/seeds/islands.hpp"
#include "api/seeds/worth.hpp"

namespace annoseed::api {
namespace {

/// Cells with their columns' names.
using Record = std::vector<io::Field>;

void write_part(const Record& record, std::string io::Field::*part, std::ostream& out) {
  std::vector<std::string> cells;
  cells.reserve(record.size());
  for (const io::Field& cell : record) cells.push_back(cell.*part);
  write_csv_row(cells, out);
}

/// An absent world's cells are empty.
void add_world(const data::Layout& layout, data::World world, Record& record) {
  const WorldWorth worth = worth_of(layout.worlds[world]);
  const bool is_present = layout.worlds[world].map_template != nullptr;
  record.push_back({word(world) + "_tiles", is_present ? std::to_string(worth.tiles) : ""});
  record.push_back({word(world) + "_rivers", is_present ? std::to_string(worth.rivers) : ""});
  record.push_back({word(world) + "_islands", io::join(worth.names, " ")});
}

Record hit_record(const FindAnswer& answer, const finder::Hit& hit) {
  constexpr std::ptrdiff_t settings_before_source = 10;
  const data::Layout layout = answer.islands_of(hit);
  Record settings = settings_as_fields(layout.settings);
  for (io::Field& setting : settings) std::ranges::replace(setting.name, '-', '_');

  Record record{{"seed", std::to_string(hit.seed)},
                settings[0],
                {"score", hit.score.text()},
                {"rivers", std::to_string(hit.rivers)}};
  record.insert(record.end(), settings.begin() + 1, settings.begin() + settings_before_source);
  record.push_back({"source", data::word(answer.found.source)});
  if (answer.query().rank == finder::Rank::Fair) record.push_back({"weakest_starter", hit.precedence.text()});
  for (const data::World world : data::all<data::World>()) {
    if (data::world_facts[world].is_usual) add_world(layout, world, record);
  }
  record.insert(record.end(), settings.begin() + settings_before_source, settings.end());
  for (const data::World world : layout.present_worlds()) {
    if (!data::world_facts[world].is_usual) add_world(layout, world, record);
  }
  if (answer.query().rank != finder::Rank::Share) return record;
  const std::vector<data::Share>& shares = layout.worlds[data::home_world].shares;
  std::vector<std::string> values;
  values.reserve(shares.size());
  for (const data::Share& share : shares) values.push_back(share.value.text());
  const auto [least, gap] = finder::span_of(shares);
  record.insert(record.end(),
                {{"least_share", least.text()}, {"share_gap", gap.text()}, {"shares", io::join(values, " ")}});
  return record;
}

Record island_record(const data::Island& island, const KnownMeasures& known) {
  Record record{{"region", word(island.region)},
                {"name", island.name},
                {"size", word(island.size)},
                {"river", island.river ? "1" : "0"},
                {"tiles", std::to_string(island.land_tiles)},
                {"path", island.path},
                {"starter", island.roles.contains(data::Role::Starter) ? "1" : "0"},
                {"tiles_from", word(island.tile_source)},
                {"harbour_tiles", island.harbour_tiles ? std::to_string(*island.harbour_tiles) : ""}};
  for (const finder::Measure measure : known.besides_land) {
    const std::optional<int> amount = amount_of(measure, island);
    if (measure != finder::Measure::Harbour) record.push_back({key_of(measure), amount ? std::to_string(*amount) : ""});
  }
  record.insert(record.end(), {{"kind", "pool"}, {"worlds", ""}});
  return record;
}

/// It has the columns of an island, most of them empty.
Record place_record(const NamedPlace& place, const KnownMeasures& known) {
  std::vector<std::string> worlds;
  worlds.reserve(place.worlds.size());
  for (const data::World world : place.worlds) worlds.push_back(word(world));
  std::map<std::string, std::string> cells{{"region", word(region_of(place.worlds.front()))},
                                           {"name", place.name},
                                           {"kind", word(place.kind)},
                                           {"worlds", io::join(worlds, " ")}};
  Record record = island_record({}, known);
  for (io::Field& cell : record) cell.value = cells[cell.name];
  return record;
}

}  // namespace

void write_csv_row(const std::vector<std::string>& cells, std::ostream& out) {
  for (const std::string& cell : cells) {
    if (&cell != cells.data()) out << ',';
    const bool is_formula = cell.find_first_of("=+-@") == 0 && !io::parse_number<double>(cell);
    const std::string text = is_formula ? "'" + cell : cell;
    if (text.find_first_of(",\"\r\n") == std::string::npos) {
      out << text;
    } else {
      out << std::quoted(text, '"', '"');
    }
  }
  out << '\n';
}

void write_csv(const FindAnswer& answer, std::ostream& out) {
  write_part(hit_record(answer, {.map = answer.query().setups[0].settings.map}), &io::Field::name, out);
  for (const finder::Hit& hit : answer.shown()) {
    if (out) write_part(hit_record(answer, hit), &io::Field::value, out);
  }
}

void write_csv(const IslandsAnswer& answer, std::ostream& out) {
  const KnownMeasures known = known_measures(answer.pack->game());
  write_part(island_record({}, known), &io::Field::name, out);
  for (const data::Island* island : answer.islands) write_part(island_record(*island, known), &io::Field::value, out);
  for (const NamedPlace& place : answer.places) write_part(place_record(place, known), &io::Field::value, out);
}

}  // namespace annoseed::api
