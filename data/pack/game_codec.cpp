#include "data/pack/game_codec.hpp"

#include <algorithm>
#include <limits>
#include <tuple>

#include "io/byte_reader.hpp"
#include "io/byte_writer.hpp"
#include "io/error.hpp"

namespace annoseed::data {
namespace {

// Each record's fields in the order of the file, for reading and writing alike. These are those of format 1.
template <typename Record>
auto fields(Record& r) {
  using T = std::remove_const_t<Record>;
  if constexpr (std::is_same_v<T, Point>) {
    return std::tie(r.x, r.y);
  } else if constexpr (std::is_same_v<T, Rect>) {
    return std::tie(r.x0, r.y0, r.x1, r.y1);
  } else if constexpr (std::is_same_v<T, Island>) {
    return std::tie(r.region, r.name, r.size, r.roles, r.difficulties, r.modes, r.base_name, r.river, r.land_tiles,
                    r.tile_source, r.harbour_tiles, r.path);
  } else if constexpr (std::is_same_v<T, Sites>) {
    return std::tie(r.counts, r.listed);
  } else if constexpr (std::is_same_v<T, Preset>) {
    return std::tie(r.site, r.deposit);
  } else if constexpr (std::is_same_v<T, Slot>) {
    return std::tie(r.role, r.size, r.position);
  } else if constexpr (std::is_same_v<T, FixedIsland>) {
    return std::tie(r.path, r.position, r.rotation);
  } else if constexpr (std::is_same_v<T, MapTemplate>) {
    return std::tie(r.name, r.world, r.map_type, r.map_size, r.island_sizes, r.campaign, r.enlarges, r.extent,
                    r.playable, r.path, r.slots, r.fixed, r.spawns);
  } else if constexpr (std::is_same_v<T, Outline>) {
    return std::tie(r.kind, r.points);
  } else if constexpr (std::is_same_v<T, Shape>) {
    return std::tie(r.square, r.active, r.outlines);
  } else if constexpr (std::is_same_v<T, ResourceSet>) {
    return std::tie(r.guid, r.region, r.priority, r.types, r.amounts, r.difficulties, r.modes, r.sizes, r.label,
                    r.resources);
  } else if constexpr (std::is_same_v<T, DepositCount>) {
    return std::tie(r.least, r.most);
  } else if constexpr (std::is_same_v<T, Decorations>) {
    return std::tie(r.placed, r.paths);
  } else if constexpr (std::is_same_v<T, ResourceName>) {
    return std::tie(r.guid, r.texts);
  } else if constexpr (std::is_same_v<T, ResourceRules>) {
    return std::tie(r.sets, r.decorations, r.deposit_counts, r.names);
  } else {
    return std::tie(r.islands, r.templates, r.shapes);
  }
}

/// What format 2 has after those. A change here is a new format.
template <typename Record>
auto later_fields(Record& r) {
  using T = std::remove_const_t<Record>;
  if constexpr (std::is_same_v<T, Island>) {
    return std::tie(r.sites, r.stays, r.label, r.largest_area);
  } else if constexpr (std::is_same_v<T, FixedIsland>) {
    return std::tie(r.type, r.label, r.own_fertilities, r.sites, r.preset_sites, r.size, r.presets);
  } else if constexpr (std::is_same_v<T, MapTemplate>) {
    return std::tie(r.is_candidate, r.named_for, r.has_decorations, r.more_decorations);
  } else if constexpr (std::is_same_v<T, Shape>) {
    return std::tie(r.active_cells, r.region);
  } else if constexpr (std::is_same_v<T, ResourceRules>) {
    return std::tie(r.oil_counts);
  } else if constexpr (std::is_same_v<T, Game>) {
    return std::tie(r.resources);
  } else {
    return std::tie();
  }
}

class Encoder {
 public:
  io::ByteWriter out;

  void put(bool value) { out.write<std::uint8_t>(value ? 1 : 0); }
  void put(int value) { out.varint(value < 0 ? -2 * std::int64_t{value} - 1 : 2 * std::int64_t{value}); }
  void put(const std::string& value) { out.text(value); }

  template <typename Enum>
  void put(EnumSet<Enum> set) {
    out.write(set.bits);
  }

  template <typename T>
  void put(const std::optional<T>& value) {
    put(value.has_value());
    if (value) put(*value);
  }

  template <typename T>
  void put(const std::vector<T>& list) {
    out.varint(list.size());
    for (const T& item : list) put(item);
  }

  template <typename Enum, typename T>
  void put(const EnumMap<Enum, T>& map) {
    out.write(static_cast<std::uint8_t>(enum_size<Enum>));
    for (const T& item : map) put(item);
  }

  void put(const Grid<bool>& grid) {
    put(grid.width);
    put(grid.height);
    bool value = false;  // Runs of false and of true take turns.
    for (auto start = grid.cells.begin(); start != grid.cells.end(); value = !value) {
      const auto end = std::find(start, grid.cells.end(), !value);
      out.varint(end - start);
      start = end;
    }
  }

  template <typename T>
  void put(const std::map<std::string, T>& map) {
    out.varint(map.size());
    for (const auto& [key, value] : map) {
      put(key);
      put(value);
    }
  }

  template <typename T>
  void put(const T& value) {
    if constexpr (std::is_enum_v<T>) {
      out.write(static_cast<std::uint8_t>(value));
    } else {
      std::apply([&](const auto&... field) { (this->put(field), ...); },
                 std::tuple_cat(fields(value), later_fields(value)));
    }
  }
};

class Decoder {
 public:
  Decoder(io::ByteView bytes, std::uint32_t format) : in_(bytes), format_(format) {}

  void get(bool& value) { value = small_number(2) == 1; }
  void get(std::string& value) { value = in_.text(); }

  void get(int& value) {
    const std::uint64_t code = in_.varint();
    if (code > std::numeric_limits<std::uint32_t>::max()) throw io::FileError("pack.number_too_large"_msg());
    value = code % 2 == 0 ? static_cast<int>(code / 2) : -static_cast<int>(code / 2) - 1;
  }

  template <typename Enum>
  void get(EnumSet<Enum>& set) {
    set.bits = small_number(1U << enum_size<Enum>);
  }

  template <typename T>
  void get(std::optional<T>& value) {
    if (small_number(2) == 1) get(value.emplace());
  }

  template <typename T>
  void get(std::vector<T>& list) {
    list.resize(affordable_count(sizeof(T)));
    for (T& item : list) get(item);
  }

  /// The file may be from before the enum grew.
  template <typename Enum, typename T>
  void get(EnumMap<Enum, T>& map) {
    const std::size_t count = small_number(enum_size<Enum> + 1);
    for (std::size_t i = 0; i < count; ++i) get(map.items[i]);
  }

  void get(Grid<bool>& grid) {
    get(grid.width);
    get(grid.height);
    if (format_ == 1) {
      for (std::size_t left = affordable_count(1); left > 0; --left) grid.cells.push_back(small_number(2) == 1);
      return;
    }
    constexpr int widest = limits::island_side / Shape::cell_side;
    const auto size = static_cast<std::size_t>(std::clamp(grid.width, 0, widest)) * std::clamp(grid.height, 0, widest);
    afford(size / 8);
    for (bool value = false; grid.cells.size() < size; value = !value) {
      grid.cells.insert(grid.cells.end(), std::min<std::uint64_t>(in_.varint(), size - grid.cells.size()), value);
    }
  }

  template <typename T>
  void get(std::map<std::string, T>& map) {
    if constexpr (std::is_same_v<T, std::string>) {
      if (format_ == 1) return get_english_and_german(map);
    }
    for (std::size_t left = affordable_count(sizeof(*map.begin())); left > 0; --left) {
      std::string key;
      get(key);
      get(map[key]);
    }
  }

  template <typename T>
  void get(T& value) {
    if constexpr (std::is_enum_v<T>) {
      value = static_cast<T>(small_number(enum_size<T>));
    } else {
      const auto get_each = [&](auto&... field) { (this->get(field), ...); };
      std::apply(get_each, fields(value));
      if (format_ > 1) std::apply(get_each, later_fields(value));
    }
  }

 private:
  static constexpr std::size_t memory_limit = 128 << 20;

  /// Format 1 has these two texts, of which one that is not known is empty.
  void get_english_and_german(io::Translations& texts) {
    for (const char* const language : {"en", "de"}) {
      const std::string_view text = in_.text();
      if (!text.empty()) texts[language] = text;
    }
  }

  std::uint8_t small_number(std::size_t end) {
    const auto value = in_.read<std::uint8_t>();
    if (value >= end) throw io::FileError("pack.unknown_value"_msg(+value, in_.position()));
    return value;
  }

  // A record is larger in memory than in the file, so a count that fits the file could still exhaust memory.
  std::size_t affordable_count(std::size_t item_size) {
    const std::size_t count = in_.count();
    afford(count * item_size);
    return count;
  }

  void afford(std::size_t bytes) {
    memory_ += bytes;
    if (memory_ > memory_limit) throw io::FileError("pack.lists_too_large"_msg(memory_limit));
  }

  io::ByteReader in_;
  std::uint32_t format_;
  std::size_t memory_ = 0;
};

}  // namespace

io::Bytes encode_game(const Game& game) {
  Encoder encoder;
  encoder.put(game);
  return encoder.out.release();
}

Game decode_game(io::ByteView bytes, std::uint32_t format) {
  Game game;
  Decoder(bytes, format).get(game);
  return game;
}

void decode_format_1_details(io::ByteView bytes, Game& game) {
  Decoder decoder(bytes, 1);
  for (Island& island : game.islands) {
    std::optional<EnumMap<Site, int>> counts;
    decoder.get(counts);
    if (!counts) continue;
    for (const Site site : all<Site>()) {
      island.sites.counts[site] = (*counts)[site];
      island.sites.listed = island.sites.listed.value_or(0) + std::clamp((*counts)[site], 0, limits::sites);
    }
  }
  for (MapTemplate& map : game.templates) {
    for (FixedIsland& fixed : map.fixed) {
      decoder.get(fixed.type);
      decoder.get(fixed.label);
      decoder.get(fixed.own_fertilities);
    }
  }
  for (auto& entry : game.shapes) decoder.get(entry.second.active_cells);
}

void decode_format_1_resources(io::ByteView bytes, Game& game) { Decoder(bytes, 1).get(game.resources.emplace()); }

}  // namespace annoseed::data
