#include "data/pack/pack_diff.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <set>

#include "data/pack/borrowing.hpp"
#include "data/resource_names.hpp"
#include "data/worlds.hpp"
#include "io/error.hpp"

namespace annoseed::data {
namespace {

io::Argument shown(const std::string& text) { return text.empty() ? io::Argument("diff.none"_msg()) : text; }
io::Argument shown(bool value) { return "diff.yes_or_no"_msg(value); }
io::Argument shown(int number) { return "diff.number"_msg(number); }
io::Argument shown(Point p) { return io::concat('(', p.x, ", ", p.y, ')'); }
io::Argument shown(const Rect& r) { return "diff.span"_msg(shown(Point{r.x0, r.y0}), shown(Point{r.x1, r.y1})); }
io::Argument shown(const Slot& s) { return "diff.slot"_msg(s.size, s.role, shown(s.position)); }

io::Argument shown(const FixedIsland& fixed) {
  return "diff.fixed"_msg(fixed.path.empty() ? "" : stem_of(fixed.path) + " ", shown(fixed.position), fixed.rotation);
}

template <typename Enum>
requires std::is_enum_v<Enum> io::Argument shown(Enum value) { return value; }

template <typename Enum>
io::Argument shown(EnumSet<Enum> set) {
  return shown(word_list(set));
}

io::Argument shown(DepositCount count) { return "diff.span"_msg(count.least, count.most); }

io::Argument shown(const std::vector<Guid>& guids) {
  std::vector<std::string> list(guids.size());
  std::ranges::transform(guids, list.begin(), resource_word);
  return shown(io::join(list, ","));
}

/// As an item of a template, where a bare point is a ship's start.
io::Argument shown_item(const auto& item) { return shown(item); }
io::Argument shown_item(Point spawn) { return "diff.spawn"_msg(shown(spawn)); }

/// Notes the changes of one island or template.
struct ChangeLog {
  std::vector<Change>& changes;
  Subject subject;
  std::string name;

  void add(Effect effect, const io::Message& text) const { changes.push_back({subject, name, text, effect}); }

  template <typename T>
  void compare(Effect effect, const io::Message& what, const T& before, const T& after) const {
    if (before != after) add(effect, "diff.changed"_msg(what, shown(after), shown(before)));
  }

  template <typename T>
  void compare(Effect effect, const io::Message& what, const std::optional<T>& before,
               const std::optional<T>& after) const {
    if (before && after) compare(effect, what, *before, *after);
  }

  /// Notes each item that has no partner in the other list. Returns whether there was one.
  template <typename T, typename Match = std::equal_to<T>>
  bool compare_unordered(Effect effect, const std::vector<T>& before, std::vector<T> after, Match match = {}) const {
    const std::size_t count = changes.size();
    for (const T& item : before) {
      const auto partner = std::ranges::find_if(after, [&](const T& other) { return match(item, other); });
      if (partner == after.end()) {
        add(effect, "diff.removed_item"_msg(shown_item(item)));
      } else {
        after.erase(partner);
      }
    }
    for (const T& item : after) add(effect, "diff.added_item"_msg(shown_item(item)));
    return changes.size() > count;
  }
};

std::string label_of(const Island& island) { return word(island.region) + ":" + island.name; }
std::string label_of(const MapTemplate& map) { return map.name; }

template <typename T>
std::map<std::string, const T*> by_label(const std::vector<T>& items) {
  std::map<std::string, const T*> index;
  for (const T& item : items) index.emplace(label_of(item), &item);
  return index;
}

/// The labels that both lists have, in the order of the first.
template <typename T, typename Filter>
std::vector<std::string> shared_labels(const std::vector<T>& items, const std::vector<T>& others, Filter wanted) {
  const auto index = by_label(others);
  std::vector<std::string> labels;
  for (const T& item : items) {
    const auto other = index.find(label_of(item));
    if (other != index.end() && wanted(item) && wanted(*other->second)) labels.push_back(other->first);
  }
  return labels;
}

/// Only twins that both games have count, because a new or removed one is a change of its own.
std::string twins_of(const Island& island, const Game& game, const std::map<std::string, const Island*>& other_game) {
  const std::string family = island.family();
  std::set<std::string> names;
  for (const Island& twin : game.islands) {
    if (&twin != &island && twin.region == island.region && twin.family() == family &&
        other_game.contains(label_of(twin))) {
      names.insert(twin.name);
    }
  }
  return io::join({names.begin(), names.end()}, ",");
}

io::Argument summary_of(const Island& island) {
  if (island.is_character()) return stem_of(island.path);
  return "diff.island"_msg(stem_of(island.path), island.size, island.land_tiles);
}

void compare_island(const ChangeLog& log, const Island& before, const Island& after, bool are_measured) {
  log.compare(Effect::Picks, "diff.roles"_msg(), before.roles, after.roles);
  log.compare(Effect::Pictures, "diff.file"_msg(), before.path, after.path);
  if (before.is_character() && after.is_character()) return;
  log.compare(Effect::Picks, "diff.size"_msg(), before.size, after.size);
  log.compare(Effect::Picks, "diff.difficulties"_msg(), before.difficulties, after.difficulties);
  log.compare(Effect::Picks, "diff.modes"_msg(), before.modes, after.modes);
  log.compare(Effect::Scores, "diff.river"_msg(), before.river, after.river);
  log.compare(Effect::Scores, "diff.land_tiles"_msg(), before.land_tiles, after.land_tiles);
  log.compare(Effect::Resources, "diff.stays"_msg(), before.stays, after.stays);
  if (!are_measured) return;
  log.compare(Effect::Pictures, "diff.harbour_tiles"_msg(), before.harbour_tiles, after.harbour_tiles);
  for (const Site site : all<Site>()) {
    log.compare(Effect::Resources, "diff.sites"_msg(site), before.sites.counts[site], after.sites.counts[site]);
  }
}

void diff_islands(const Game& before, const Game& after, bool are_measured, std::vector<Change>& changes) {
  const auto old_islands = by_label(before.islands);
  const auto new_islands = by_label(after.islands);
  for (const Island& island : before.islands) {
    const ChangeLog log{changes, Subject::Island, label_of(island)};
    const auto same = new_islands.find(log.name);
    if (same == new_islands.end()) {
      log.add(Effect::Picks, "diff.removed_item"_msg(summary_of(island)));
      continue;
    }
    compare_island(log, island, *same->second, are_measured);
    log.compare(Effect::Picks, "diff.twins"_msg(), twins_of(island, before, new_islands),
                twins_of(*same->second, after, old_islands));
  }
  for (const Island& island : after.islands) {
    const ChangeLog log{changes, Subject::Island, label_of(island)};
    if (!old_islands.contains(log.name)) log.add(Effect::Picks, "diff.added_item"_msg(summary_of(island)));
  }
  for (const Region region : all<Region>()) {
    const auto in_pool = [&](const Island& island) { return island.region == region && !island.is_character(); };
    if (shared_labels(before.islands, after.islands, in_pool) !=
        shared_labels(after.islands, before.islands, in_pool)) {
      ChangeLog{changes, Subject::Island, word(region)}.add(Effect::Picks, "diff.island_order"_msg());
    }
  }
}

void diff_shapes(const Pack& before, const Pack& after, bool are_measured, std::vector<Change>& changes) {
  std::map<std::string, std::string> labels;
  for (const Island& island : after.game().islands) labels.emplace(stem_of(island.path), label_of(island));
  for (const auto& [stem, shape] : before.game().shapes) {
    const auto same = after.game().shapes.find(stem);
    if (same == after.game().shapes.end() || (!are_measured && !labels.contains(stem))) continue;
    const ChangeLog log{changes, Subject::Island, labels.contains(stem) ? labels.at(stem) : stem};
    log.compare(Effect::Pictures, "diff.square"_msg(), shape.square, same->second.square);
    log.compare(Effect::Pictures, "diff.active_rectangle"_msg(), shape.active, same->second.active);
    if (are_measured && shape.active_cells != same->second.active_cells) log.add(Effect::Positions, "diff.mask"_msg());
    const std::optional<Terrain> old_terrain = before.terrain(stem);
    const std::optional<Terrain> new_terrain = old_terrain ? after.terrain(stem) : std::nullopt;
    if (new_terrain && old_terrain != new_terrain) log.add(Effect::Pictures, "diff.terrain"_msg());
  }
}

/// The generator keeps a list for each role, so the order matters within a role only.
void compare_slots(const ChangeLog& log, const MapTemplate& before, const MapTemplate& after, Role role) {
  const auto slots_of = [&](const MapTemplate& map) {
    std::vector<Slot> slots = map.slots;
    std::erase_if(slots, [&](const Slot& slot) { return slot.role != role; });
    return slots;
  };
  const std::vector<Slot> old_slots = slots_of(before);
  const std::vector<Slot> new_slots = slots_of(after);
  if (std::ranges::equal(old_slots, new_slots, {}, &Slot::size, &Slot::size)) {
    for (std::size_t i = 0; i < old_slots.size(); ++i) {
      if (old_slots[i] == new_slots[i]) continue;
      log.add(Effect::Positions, "diff.moved"_msg(shown(old_slots[i]), shown(new_slots[i].position)));
    }
  } else if (!log.compare_unordered(Effect::Picks, old_slots, new_slots)) {
    log.add(Effect::Picks, "diff.slot_order"_msg(role));
  }
}

/// An unknown island's rotation is unknown too.
bool could_be_same(const FixedIsland& a, const FixedIsland& b) {
  if (a.position != b.position) return false;
  return a.path.empty() || b.path.empty() ||
         (io::equal_ignoring_case(stem_of(a.path), stem_of(b.path)) && a.rotation == b.rotation);
}

void compare_template(const ChangeLog& log, const MapTemplate& before, const MapTemplate& after) {
  log.compare(Effect::Picks, "diff.world"_msg(), before.world, after.world);
  log.compare(Effect::Picks, "diff.map_type"_msg(), before.map_type, after.map_type);
  log.compare(Effect::Picks, "diff.map_size"_msg(), before.map_size, after.map_size);
  log.compare(Effect::Picks, "diff.island_sizes"_msg(), before.island_sizes, after.island_sizes);
  log.compare(Effect::Picks, "diff.campaign"_msg(), before.campaign, after.campaign);
  log.compare(Effect::Picks, "diff.enlarges"_msg(), before.enlarges, after.enlarges);
  log.compare(Effect::Picks, "diff.candidate"_msg(), before.is_candidate, after.is_candidate);
  log.compare(Effect::Picks, "diff.named_for"_msg(), before.named_for, after.named_for);
  log.compare(Effect::Resources, "diff.decorated"_msg(), before.has_decorations, after.has_decorations);
  log.compare(Effect::Resources, "diff.more_decorations"_msg(), before.more_decorations, after.more_decorations);
  log.compare(Effect::Pictures, "diff.extent"_msg(), before.extent, after.extent);
  log.compare(Effect::Positions, "diff.playable_area"_msg(), before.playable, after.playable);
  log.compare_unordered(Effect::Positions, before.fixed, after.fixed, could_be_same);
  log.compare_unordered(Effect::Pictures, before.spawns, after.spawns);
  for (const Role role : all<Role>()) compare_slots({log.changes, Subject::Slot, log.name}, before, after, role);
}

void diff_templates(const Game& before, const Game& after, std::vector<Change>& changes) {
  const auto old_maps = by_label(before.templates);
  const auto new_maps = by_label(after.templates);
  for (const MapTemplate& map : before.templates) {
    const ChangeLog log{changes, Subject::Template, map.name};
    if (new_maps.contains(map.name)) {
      compare_template(log, map, *new_maps.at(map.name));
    } else {
      log.add(Effect::Picks, "diff.removed"_msg());
    }
  }
  for (const MapTemplate& map : after.templates) {
    if (!old_maps.contains(map.name))
      ChangeLog{changes, Subject::Template, map.name}.add(Effect::Picks, "diff.added"_msg());
  }
  // The order matters only among templates that one setting draws from.
  const auto in_another_order = [&](World world, Size map_size, bool campaign) {
    const auto competes = [&](const MapTemplate& map) {
      return map.world == world && map.map_size == map_size && map.campaign == campaign;
    };
    return shared_labels(before.templates, after.templates, competes) !=
           shared_labels(after.templates, before.templates, competes);
  };
  for (const World world : all<World>()) {
    for (const Size size : all<Size>()) {
      if (!in_another_order(world, size, false) && !in_another_order(world, size, true)) continue;
      const ChangeLog log{changes, Subject::Template, word(world)};
      log.add(Effect::Picks, "diff.template_order"_msg(size));
    }
  }
}

void diff_sets(const std::vector<ResourceSet>& before, const std::vector<ResourceSet>& after, ResourceKind kind,
               std::vector<Change>& changes) {
  constexpr Effect effect = Effect::Resources;
  const auto log_of = [&](const ResourceSet& set) {
    return ChangeLog{changes, Subject::Resources, io::concat(word(set.region), ':', word(kind), ':', set.guid)};
  };
  const auto is_same = [](const ResourceSet& a, const ResourceSet& b) {
    return a.guid == b.guid && a.region == b.region;
  };
  for (const ResourceSet& set : before) {
    const ChangeLog log = log_of(set);
    const auto same = std::ranges::find_if(after, std::bind_front(is_same, set));
    if (same == after.end()) {
      log.add(effect, "diff.removed_item"_msg(shown(set.resources)));
      continue;
    }
    log.compare(effect, "diff.resources"_msg(), set.resources, same->resources);
    log.compare(effect, "diff.priority"_msg(), set.priority, same->priority);
    log.compare(effect, "diff.roles"_msg(), set.types, same->types);
    log.compare(effect, "diff.amounts"_msg(), set.amounts, same->amounts);
    log.compare(effect, "diff.difficulties"_msg(), set.difficulties, same->difficulties);
    log.compare(effect, "diff.modes"_msg(), set.modes, same->modes);
    log.compare(effect, "diff.island_sizes"_msg(), set.sizes, same->sizes);
    log.compare(effect, "game.label"_msg(), set.label, same->label);
  }
  for (const ResourceSet& set : after) {
    if (std::ranges::none_of(before, std::bind_front(is_same, set))) {
      log_of(set).add(effect, "diff.added_item"_msg(shown(set.resources)));
    }
  }
}

/// All of a template that its deals depend on, and its islands' picks do not.
void compare_recipients(const ChangeLog& log, const MapTemplate& before, const MapTemplate& after) {
  constexpr Effect effect = Effect::Resources;
  if (before.extent != after.extent || before.fixed.size() != after.fixed.size()) {
    return log.add(effect, "diff.other_deal"_msg());
  }
  for (std::size_t i = 0; i < before.fixed.size(); ++i) {
    const FixedIsland& was = before.fixed[i];
    const FixedIsland& is = after.fixed[i];
    log.compare(effect, "diff.fixed_type"_msg(i + 1), was.type, is.type);
    log.compare(effect, "diff.fixed_fertilities"_msg(i + 1), was.own_fertilities, is.own_fertilities);
    if (was.type && is.type) {
      log.compare(effect, "diff.fixed_is_dealt"_msg(i + 1), !was.own_fertilities, !is.own_fertilities);
    }
  }
}

void diff_resources(const Game& old_game, const Game& new_game, std::vector<Change>& changes) {
  if (!old_game.resources || !new_game.resources) return;
  const ResourceRules& before = *old_game.resources;
  const ResourceRules& after = *new_game.resources;
  for (const ResourceKind kind : all<ResourceKind>()) diff_sets(before.sets[kind], after.sets[kind], kind, changes);
  for (const World world : all<World>()) {
    const ChangeLog log{changes, Subject::Resources, word(world)};
    const Decorations& was = before.decorations[world];
    const Decorations& is = after.decorations[world];
    log.compare(Effect::Resources, "diff.decorations"_msg(), static_cast<int>(was.paths.size()),
                static_cast<int>(is.paths.size()));
    log.compare(Effect::Resources, "diff.placed_decorations"_msg(), was.placed, is.placed);
  }
  for (const Region region : all<Region>()) {
    for (const Amount amount : all<Amount>()) {
      for (const Size size : all<Size>()) {
        ChangeLog{changes, Subject::Resources, word(region)}.compare(
            Effect::Resources, "diff.deposit_count"_msg(size, amount), before.deposit_counts[region][amount][size],
            after.deposit_counts[region][amount][size]);
        ChangeLog{changes, Subject::Resources, word(region)}.compare(
            Effect::Resources, "diff.oil_count"_msg(size, amount), before.oil_counts[region][amount][size],
            after.oil_counts[region][amount][size]);
      }
    }
  }
  const auto new_maps = by_label(new_game.templates);
  for (const MapTemplate& map : old_game.templates) {
    if (new_maps.contains(map.name))
      compare_recipients({changes, Subject::Template, map.name}, map, *new_maps.at(map.name));
  }
}

/// A world that only one side has says that the other side did not read it, not that the game has changed.
Game without_worlds_unknown_to(const Game& other, Game game) {
  for (const Region region : all<Region>()) {
    if (!is_usual(region) && std::ranges::count(other.islands, region, &Island::region) == 0)
      remove_region(game, region);
  }
  return game;
}

}  // namespace

std::vector<Change> diff_packs(const Pack& before, const Pack& after) {
  std::vector<Change> changes;
  const Game old_game = without_worlds_unknown_to(after.game(), before.game());
  const Game new_game = without_worlds_unknown_to(before.game(), after.game());
  // Without terrain, harbours, sites and masks are partly estimates, which an install need not match.
  const bool are_measured = !before.terrain_stems().empty() && !after.terrain_stems().empty();
  diff_islands(old_game, new_game, are_measured, changes);
  diff_shapes(before, after, are_measured, changes);
  diff_templates(old_game, new_game, changes);
  diff_resources(old_game, new_game, changes);
  return changes;
}

}  // namespace annoseed::data
