#include "finder/conditions/subject.hpp"

#include <algorithm>
#include <ranges>

#include "data/landmarks.hpp"
#include "data/menu.hpp"
#include "data/placement.hpp"
#include "finder/conditions/condition.hpp"
#include "finder/conditions/implications.hpp"
#include "finder/query/island_words.hpp"
#include "io/catalogue.hpp"
#include "io/text.hpp"

namespace annoseed::finder {
namespace {

using data::Role;

std::vector<data::Character> characters_of(data::World world) {
  const data::WorldFacts& facts = data::world_facts[world];
  std::vector<data::Character> characters(facts.traders.characters.begin(), facts.traders.characters.end());
  characters.insert(characters.end(), facts.pirates.characters.begin(), facts.pirates.characters.end());
  return characters;
}

const data::Island* find_character(const data::Game& game, data::World world, std::string_view text) {
  for (const data::Character& character : characters_of(world)) {
    const auto matches = [&](std::string_view name) { return io::equal_ignoring_case(text, name); };
    const auto is_called = [&](const io::Message& name) {
      return std::ranges::any_of(io::words_in_every_language(name), matches);
    };
    if (!matches(character.name) && !is_called(data::short_name(character.name)) && !is_called(full_name(character)))
      continue;
    const auto island = std::ranges::find(game.islands, character.name, &data::Island::name);
    if (island != game.islands.end() && island->is_character()) return &*island;
  }
  return nullptr;
}

}  // namespace

Subject parse_subject(const data::Game& game, data::World world, std::string_view text) {
  if (io::equal_ignoring_case(text, "starters") || io::equal_ignoring_case(text, "starter")) {
    return {.name = "starters", .is_starters = true};
  }
  Subject subject;
  const data::Island* const character = find_character(game, world, text);
  if (character != nullptr) subject = {character->name, {character}};
  std::set<std::string> known_names;
  for (const data::MapTemplate& map : game.templates) {
    if (map.world != world) continue;
    for (const data::Landmark& landmark : data::landmarks(game, map)) {
      known_names.insert(landmark.name);
      if (!landmark.is_called(text) && (character == nullptr || landmark.character != character)) continue;
      subject.landmarks.emplace(&map, landmark.square.centre());
      if (character == nullptr)
        subject.name = io::equal_ignoring_case(text, landmark.alias) ? landmark.alias : landmark.name;
    }
  }
  if (!subject.name.empty()) return subject;
  try {
    const Selection selection = select_islands(game, io::concat(word(world), ":", text)).at(0);
    if (!selection.is_rivers) {
      return {.name = std::string(data::parse_qualified_name(selection.name).name),
              .islands = selection.islands,
              .by_size = selection.by_size};
    }
  } catch (const io::RequestError&) {  // NOLINT(bugprone-empty-catch): the message below offers more.
  }
  for (const data::Character& each : characters_of(world)) known_names.emplace(each.name);
  throw io::RequestError(
      "place.unknown"_msg(text, "place.in_world"_msg(world), std::vector(known_names.begin(), known_names.end())));
}

std::optional<Centres> Subject::fixed_centres(const data::MapTemplate& map) const {
  if (const auto landmark = landmarks.find(&map); landmark != landmarks.end()) return Centres{landmark->second};
  if (!islands.empty()) return std::nullopt;
  Centres centres;
  for (const data::Slot& slot : map.slots) {
    if (is_starters && slot.role == Role::Starter) centres.push_back(data::centre(slot));
  }
  return centres;
}

std::vector<Subject> Subject::families(const WorldSetup& world) const {
  if (is_one_family(islands)) return {*this};
  std::map<int, Subject> by_family;
  for (const auto& [island, family] : world.pool) {
    if (islands.contains(island)) by_family[family].islands.insert(island);
  }
  const auto parts = by_family | std::views::values;
  return {parts.begin(), parts.end()};
}

void Subject::require(Demand demand, data::World world, const io::Field& source, Implications& implied) const {
  if (is_pool_island()) implied.require({demand, world, islands, data::qualified_name(world, name), source}, by_size);
}

void Subject::write(data::World world, const Setup& setup, ConditionBytes& out) const {
  out.text(word(world));
  out.number(is_starters ? 1 : 0);
  out.varint(islands.size());
  for (const data::Island* island : islands) out.text(island->name);
  for (const data::MapTemplate* map : setup.worlds[world].templates) {
    const auto landmark = landmarks.find(map);
    out.number(landmark == landmarks.end() ? 0 : 1);
    if (landmark == landmarks.end()) continue;
    out.number(landmark->second.x);
    out.number(landmark->second.y);
  }
  if (setup.worlds[world].fixes(islands)) out.fixed_pool_islands(setup.worlds[world]);
}

Room::Room(const Setup& setup, data::World world, const data::MapTemplate& map)
    : world_(world), setup_(setup.worlds[world]), map_(map) {
  const auto pirate_slots = std::ranges::count(map.slots, Role::Pirate, &data::Slot::role);
  spare_pirate_slots_ = std::max<std::ptrdiff_t>(pirate_slots - std::ssize(setup_.pirates), 0);
  trader_slots_ = std::ranges::count(map.slots, Role::Npc, &data::Slot::role) + spare_pirate_slots_;
}

bool Room::can_hold(const data::Slot& slot, const Subject& subject) const {
  if (lies_outside(map_, slot)) return false;
  const auto is_named = [&](const data::Island* island) { return subject.islands.contains(island); };
  const bool is_for_traders = slot.role == Role::Npc || (slot.role == Role::Pirate && spare_pirate_slots_ > 0);
  if (std::ranges::any_of(setup_.pirates, is_named)) return slot.role == Role::Pirate;
  if (std::ranges::any_of(setup_.traders, is_named)) return is_for_traders;
  const bool is_seat = slot.role == Role::Npc || slot.role == Role::Pirate;
  if (is_seat && (!is_for_traders || trader_slots_ <= std::ssize(setup_.traders))) return false;
  return std::ranges::any_of(setup_.pool, [&](const PoolIsland& entry) {
    return is_named(entry.island) && entry.island->size == slot.size &&
           entry.island->roles.contains(needed_role(slot.role));
  });
}

bool Room::fills_all_starter_slots() const {
  const auto starter_slots = std::ranges::count(map_.slots, Role::Starter, &data::Slot::role);
  return std::ranges::all_of(map_.slots, [&](const data::Slot& slot) {
    std::set<int> families;
    for (const auto& [island, family] : setup_.pool) {
      if (island->size == slot.size && island->roles.contains(Role::Starter)) families.insert(family);
    }
    return slot.role != Role::Starter || std::ssize(families) >= starter_slots;
  });
}

std::vector<Centres> Room::ways(const Subject& subject, const Conditions& conditions) const {
  if (const std::optional<Centres> fixed = subject.fixed_centres(map_)) {
    return std::vector<Centres>(fixed->empty() ? 0 : 1, *fixed);
  }
  std::vector<Centres> found;
  for (const data::Slot& slot : map_.slots) {
    if (can_hold(slot, subject) && !is_kept_off(subject.islands, slot, map_, conditions)) {
      found.push_back({data::centre(slot)});
    }
  }
  return found;
}

bool Room::is_surely_there(const Subject& subject, const std::vector<Clause>& clauses) const {
  if (subject.fixed_centres(map_)) return true;
  const auto is_named = [&](const data::Island* island) { return subject.islands.contains(island); };
  if (std::ranges::any_of(setup_.pirates, is_named)) return true;
  if (std::ranges::any_of(setup_.traders, is_named)) return trader_slots_ >= std::ssize(setup_.traders);
  return std::ranges::any_of(clauses, [&](const Clause& clause) {
    return clause.world == world_ && clause.demand != Demand::Avoid && std::ranges::all_of(clause.islands, is_named);
  });
}

std::vector<Room> rooms_of(const Setup& setup, data::World world) {
  std::vector<Room> rooms;
  for (const data::MapTemplate* map : setup.worlds[world].templates) rooms.emplace_back(setup, world, *map);
  return rooms;
}

bool is_kept_off(const IslandSet& islands, const data::Slot& slot, const data::MapTemplate& map,
                 const Conditions& conditions) {
  const auto pins_elsewhere = [&](const Pin& pin) {
    return pin.world == map.world && are_same_island(pin.subject.islands, islands) && !pin.holds_on(slot, map);
  };
  const auto wants_a_starter = [&](const Clause& clause) {
    return clause.world == map.world && clause.demand == Demand::WantStarter &&
           are_same_island(clause.islands, islands);
  };
  return std::ranges::any_of(of_kind<Pin>(conditions), pins_elsewhere) ||
         (slot.role != Role::Starter && std::ranges::any_of(of_kind<Clause>(conditions), wants_a_starter));
}

io::Message where(const Setup& setup, data::World world) {
  if (data::world_facts[world].follows_map_type) return "place.on_map"_msg(title(setup.settings.map));
  return "place.in_world"_msg(world);
}

io::Message never_there(const io::Field& source, const Subject& subject, const Setup& setup, data::World world) {
  const auto is_of_campaign = [](const auto& landmark) { return landmark.first->campaign; };
  if (subject.islands.empty() && !subject.is_starters && std::ranges::all_of(subject.landmarks, is_of_campaign)) {
    return "place.only_in_campaign"_msg(source, subject.name);
  }
  return "place.never_there"_msg(source, subject.name, where(setup, world));
}

}  // namespace annoseed::finder
