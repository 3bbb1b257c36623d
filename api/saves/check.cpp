#include "api/saves/check.hpp"

#include <algorithm>
#include <cstdlib>
#include <tuple>
#include <utility>

#include "data/landmarks.hpp"
#include "data/pack/pack.hpp"
#include "data/resource_names.hpp"
#include "data/shape_key.hpp"
#include "finder/generator/dealing.hpp"
#include "finder/generator/generator.hpp"
#include "finder/generator/placing.hpp"

namespace annoseed::api {
namespace {

using extract::SavedIsland;
using extract::SavedKind;

// In tiles, along each axis. Turning an island within its square may shift it a little further than its move.
constexpr int move_reach = finder::farthest_move + finder::move_step;

bool is_same_file(std::string_view a, std::string_view b) {
  return io::equal_ignoring_case(data::stem_of(a), data::stem_of(b));
}

/// Update 16 added the New World's islands without rivers and those of DLC 12, let two more be starters, and added
/// decorations.
data::Game before_update_16(data::Game game) {
  const auto is_in_pool = [](const data::Island& island) {
    return island.region == data::Region::New && !island.is_character();
  };
  std::erase_if(game.islands, [&](const data::Island& island) {
    return is_in_pool(island) &&
           (island.path.starts_with("data/dlc12/") || (!island.river && island.size != data::Size::Small));
  });
  for (data::Island& island : game.islands) {
    if (!is_in_pool(island)) continue;
    island.difficulties = data::EnumSet<data::Difficulty>::full();
    if (island.name == "L3R" || island.name == "L4R") island.roles = {data::Role::Normal};
  }
  for (data::MapTemplate& map : game.templates) map.more_decorations = 0;
  return game;
}

const data::MapTemplate* template_of(const data::Game& game, const extract::SavedWorld& saved) {
  const auto found = std::ranges::find_if(game.templates, [&](const data::MapTemplate& map) {
    return io::equal_ignoring_case(map.name, saved.template_name) ||
           is_same_file(map.path, saved.template_name + ".a7t");
  });
  return found == game.templates.end() ? nullptr : &*found;
}

/// What `game` predicts for one world, matched with what is there.
class Comparison {
 public:
  Comparison(const data::Game& game, const extract::Savegame& save, const extract::SavedWorld& saved, data::World world)
      : game_(game),
        saved_(saved),
        world_(world),
        setup_(finder::set_up(game, save.settings, {world})),
        draws_(save.seed),
        layout_(finder::generate_world(setup_.worlds[world], draws_)),
        partners_(layout_.islands.size()) {
    std::vector<std::size_t> open = seeded_islands();
    const auto seeded_count = static_cast<int>(open.size());
    for (std::size_t i = 0; i < layout_.islands.size(); ++i) {
      if (is_real(layout_.islands[i])) match(i, open);
    }
    check_.islands.of = std::max(seeded_count, check_.islands.right + static_cast<int>(check_.missing.size()));
    check_.unexpected = std::move(open);
  }

  /// It has only what concerns the islands and their slots.
  const WorldCheck& check() const { return check_; }
  const data::MapTemplate& map_template() const { return *layout_.map_template; }

  bool is_unconfirmed() const {
    return !layout_.empty_slots.empty() || map_template().campaign || setup_.settings.map == data::MapType::Random;
  }

  /// Goes on to the places, decorations and fertilities.
  WorldCheck full_check() {
    const data::WorldLayout layout = placed({});
    WorldCheck check = compare(layout);
    for (int away = 0; check.fertilities && away <= 2 * finder::most_extra_draws; ++away) {
      for (const int extra : {check.predicted_extra_draws + away, check.predicted_extra_draws - away}) {
        if (!check.extra_draws && std::abs(extra) <= finder::most_extra_draws &&
            compare_fertilities(layout, extra).is_whole())
          check.extra_draws = extra;
      }
    }
    return check;
  }

  bool is_whole_with(const finder::PlacingRules& rules) { return compare(placed(rules)).is_whole(); }

 private:
  /// Those that the seed chose and put into a slot.
  std::vector<std::size_t> seeded_islands() const {
    const data::MapTemplate* const named = template_of(game_, saved_);
    const auto is_fixed_in = [](const data::MapTemplate& map, const SavedIsland& island) {
      return std::ranges::count(map.fixed, island.position, &data::FixedIsland::position) != 0;
    };
    std::vector<std::size_t> seeded;
    for (std::size_t i = 0; i < saved_.islands.size(); ++i) {
      const SavedIsland& island = saved_.islands[i];
      const bool is_scenery = island.kind == SavedKind::Decoration || island.kind == SavedKind::Other;
      const bool is_fixed = is_fixed_in(map_template(), island) || (named != nullptr && is_fixed_in(*named, island));
      if (!is_scenery && !is_fixed && std::max(island.position.x, island.position.y) < saved_.extent)
        seeded.push_back(i);
    }
    return seeded;
  }

  /// The generator also fills a slot outside the campaign's world, and seats characters who have a fixed place.
  bool is_real(const data::PlacedIsland& placed) const {
    if (placed.standing != data::Standing::OnSlot) return false;
    return !placed.island->is_character() ||
           std::ranges::count(landmarks(game_, map_template()), placed.island, &data::Landmark::character) == 0;
  }

  /// How far `island` lies from where `placed` starts.
  int miss(const SavedIsland& island, const data::PlacedIsland& placed) const {
    const data::Point corner = square_of(game_, placed).corner;
    return std::max(std::abs(corner.x - island.position.x), std::abs(corner.y - island.position.y));
  }

  void match(std::size_t index, std::vector<std::size_t>& open) {
    const data::PlacedIsland& placed = layout_.islands[index];
    const auto found = std::ranges::find_if(open, [&](std::size_t i) {
      return is_same_file(saved_.islands[i].path, placed.island->path) && miss(saved_.islands[i], placed) <= move_reach;
    });
    if (found == open.end()) {
      check_.missing.push_back(placed.island->name);
      return;
    }
    const SavedIsland& island = saved_.islands[*found];
    open.erase(found);
    partners_[index] = &island;
    ++check_.islands.right;
    check_.moved += static_cast<int>(miss(island, placed) >= finder::move_step);
    check_.turned += static_cast<int>(island.rotation != placed.rotation);
  }

  data::WorldLayout placed(const finder::PlacingRules& rules) {
    finder::Setup setup = setup_;
    setup.placing = rules;
    data::WorldLayout layout = layout_;
    finder::place_world(setup, layout, draws_);
    return layout;
  }

  WorldCheck compare(const data::WorldLayout& layout) {
    WorldCheck check = check_;
    check.predicted_extra_draws = layout.predicted_extra_draws;
    const bool has_resources = !finder::lacks_resources(game_, world_);
    if (has_resources) check.fertilities = compare_fertilities(layout, layout.predicted_extra_draws);
    if (!layout.is_placed()) return check;
    if (has_resources) check.decorations = compare_decorations(layout);
    Tally places;
    Tally rotations;
    for (std::size_t i = 0; i < partners_.size(); ++i) {
      if (partners_[i] == nullptr) continue;
      const data::Square square = square_of(game_, layout.islands[i]);
      places.count(square.corner == partners_[i]->position);
      rotations.count(square.rotation == partners_[i]->rotation);
    }
    check.places = places;
    check.rotations = rotations;
    return check;
  }

  Tally compare_decorations(const data::WorldLayout& layout) const {
    std::vector<SavedIsland> rocks = saved_.islands;
    std::erase_if(rocks, [](const SavedIsland& island) { return island.kind != SavedKind::Decoration; });
    const auto is_there = [&](const data::Decoration& predicted) {
      return std::ranges::any_of(rocks, [&](const SavedIsland& rock) {
        return rock.position == predicted.corner && rock.rotation == predicted.rotation &&
               is_same_file(rock.path, predicted.path);
      });
    };
    return {static_cast<int>(std::ranges::count_if(layout.decorations, is_there)),
            static_cast<int>(std::max(rocks.size(), layout.decorations.size()))};
  }

  Tally compare_fertilities(const data::WorldLayout& layout, int extra_draws) {
    const data::Deal deal = finder::deal_world(setup_, layout, draws_, extra_draws);
    // A world that was made before DLC 12 was switched on lacks its fertilities, and one may have been given them
    // later.
    const bool ignores_dlc12 = !setup_.settings.dlc12 || std::ranges::none_of(saved_.islands, [](const auto& island) {
      return std::ranges::any_of(island.fertilities, data::needs_dlc12);
    });
    const auto comparable = [&](std::vector<data::Guid> guids) {
      if (ignores_dlc12) std::erase_if(guids, data::needs_dlc12);
      return guids;
    };
    Tally tally;
    const auto count = [&](const data::IslandResources& dealt, const SavedIsland& real) {
      if (!dealt.fertilities.empty() || !real.fertilities.empty())
        tally.count(comparable(dealt.fertilities) == comparable(real.fertilities));
    };
    for (std::size_t i = 0; i < partners_.size(); ++i) {
      if (partners_[i] != nullptr && !layout.islands[i].island->is_character()) count(deal.islands[i], *partners_[i]);
    }
    for (std::size_t i = 0; i < deal.fixed.size(); ++i) {
      const data::FixedIsland& fixed = map_template().fixed[i];
      const auto real = std::ranges::find(saved_.islands, fixed.position, &SavedIsland::position);
      if (real != saved_.islands.end() && !fixed.own_fertilities && !fixed.path.empty()) count(deal.fixed[i], *real);
    }
    return tally;
  }

  const data::Game& game_;
  const extract::SavedWorld& saved_;
  data::World world_;
  finder::Setup setup_;
  finder::Draws draws_;
  data::WorldLayout layout_;                  // before any move
  std::vector<const SavedIsland*> partners_;  // for each of the layout's islands; null where it is missing
  WorldCheck check_;
};

/// Tries each doubt alone. It changes its own copy of the game for that.
std::vector<Remedy> find_remedies(data::Game game, const extract::Savegame& save, const extract::SavedWorld& saved,
                                  data::World world) {
  Comparison comparison(game, save, saved, world);
  std::vector<Remedy> found;
  const auto attempt = [&](const Remedy& remedy, const finder::PlacingRules& rules = {}) {
    if (std::ranges::count(found, remedy) == 0 && comparison.is_whole_with(rules)) found.push_back(remedy);
  };

  const int narrower_edge = finder::PlacingRules().edge - 1;
  attempt({Doubt::Edge, {narrower_edge}}, {.edge = narrower_edge});

  for (finder::PlacingRules rules; std::next_permutation(rules.turns.begin() + 1, rules.turns.end());) {
    attempt({Doubt::TurnOrder, {rules.turns.begin() + 1, rules.turns.end()}}, rules);
  }

  data::MapTemplate& map = game.templates[&comparison.map_template() - game.templates.data()];
  if (game.resources && map.more_decorations) {
    constexpr int most_left_out = 5;  // for lack of room
    constexpr int most_decorations = 100;
    const auto usual = std::pair(std::exchange(map.has_decorations, true), map.more_decorations);
    const auto real = static_cast<int>(std::ranges::count(saved.islands, SavedKind::Decoration, &SavedIsland::kind));
    for (int count = real; count <= std::min(real + most_left_out, most_decorations); ++count) {
      map.more_decorations = count - game.resources->decorations[world].placed;
      attempt({Doubt::DecorationCount, {count}});
    }
    std::tie(map.has_decorations, map.more_decorations) = usual;
  }

  const auto plain = std::ranges::find(game.templates, map.enlarges, &data::MapTemplate::name);
  if (plain == game.templates.end()) return found;
  map.extent = plain->extent;
  attempt({Doubt::PlainExtent, {map.extent}});
  map.playable = plain->playable;
  attempt({Doubt::PlainExtent, {map.extent}});
  return found;
}

Cause why_other_islands(const data::Game& game, const extract::Savegame& save, const extract::SavedWorld& saved,
                        const Comparison& comparison) {
  const WorldCheck& check = comparison.check();
  const auto is_unknown = [&](std::size_t i) { return known_island(game, saved.islands[i]) == nullptr; };
  const bool is_one_trader = check.unexpected.size() == 1 && check.islands.right + 1 == check.islands.of &&
                             saved.islands[check.unexpected[0]].kind == SavedKind::Character &&
                             !is_unknown(check.unexpected[0]);
  if (is_one_trader && save.settings.npcs == 1) return Cause::OtherTrader;
  if (!save.mods.empty()) return Cause::Mods;
  const data::MapTemplate* const named = template_of(game, saved);
  if (named == nullptr || std::ranges::any_of(check.unexpected, is_unknown)) return Cause::UnknownContent;
  const data::MapTemplate& predicted = comparison.map_template();
  if (named != &predicted && named->name != predicted.enlarges) return Cause::OtherTemplate;
  return comparison.is_unconfirmed() ? Cause::Unconfirmed : Cause::Unexplained;
}

/// For a world with the right islands on the right slots.
Cause why_other_details(const data::Game& game, const extract::Savegame& save, const WorldCheck& check) {
  if (!check.remedies.empty()) return Cause::Doubt;
  if (!save.mods.empty()) return Cause::Mods;
  if (!check.places) return Cause::Unconfirmed;
  const bool is_placed_right =
      check.places->is_whole() && check.rotations.value().is_whole() && check.decorations.value_or(Tally()).is_whole();
  const bool may_be_masks = !is_placed_right || check.extra_draws;
  return may_be_masks && &game == &data::builtin_pack().game() ? Cause::RoughMasks : Cause::Unexplained;
}

io::Message explanation(Cause cause) {
  switch (cause) {
    case Cause::OlderGame:
      return "save.cause.older_game"_msg();
    case Cause::OtherTrader:
      return "save.cause.other_trader"_msg();
    case Cause::Mods:
      return "save.cause.mods"_msg();
    case Cause::UnknownContent:
      return "save.cause.unknown_content"_msg();
    case Cause::OtherTemplate:
      return "save.cause.other_template"_msg();
    case Cause::Doubt:
      return "save.cause.doubt"_msg();
    case Cause::RoughMasks:
      return "save.cause.rough_masks"_msg();
    case Cause::Unconfirmed:
      return "save.cause.unconfirmed"_msg();
    case Cause::Unexplained:
      break;
  }
  return "save.cause.unexplained"_msg();
}

}  // namespace

const data::Island* known_island(const data::Game& game, const SavedIsland& saved) {
  // A mod may give two islands one file name. A report has only that.
  const auto exact = std::ranges::find(game.islands, saved.path, &data::Island::path);
  if (exact != game.islands.end()) return &*exact;
  const auto found = std::ranges::find_if(
      game.islands, [&](const data::Island& island) { return is_same_file(island.path, saved.path); });
  return found == game.islands.end() ? nullptr : &*found;
}

bool was_made_with_dlc12(const data::Game& game, const extract::Savegame& save) {
  for (const extract::SavedWorld& world : save.worlds) {
    const data::MapTemplate* const map = template_of(game, world);
    if (map == nullptr) continue;
    if (!map->enlarges.empty()) return true;
    if (std::ranges::count(game.templates, map->name, &data::MapTemplate::enlarges) != 0) return false;
  }
  return save.settings.dlc12;
}

bool WorldCheck::is_whole() const {
  return islands.is_whole() && std::ranges::all_of(std::array{places, rotations, decorations, fertilities},
                                                   [](const auto& tally) { return !tally || tally->is_whole(); });
}

WorldCheck check_world(const data::Game& game, const extract::Savegame& save, const extract::SavedWorld& saved,
                       data::World world) {
  Comparison today(game, save, saved, world);
  if (today.check().islands.is_whole()) {
    WorldCheck check = today.full_check();
    if (check.is_whole()) return check;
    if (check.places) check.remedies = find_remedies(game, save, saved, world);
    check.cause = why_other_details(game, save, check);
    return check;
  }
  if (region_of(world) == data::Region::New) {
    // Such a game may have been given DLC 12 later, which adds islands and moves none.
    extract::Savegame then = save;
    then.settings.dlc12 = false;
    const data::Game older_game = before_update_16(game);
    Comparison older(older_game, then, saved, world);
    if (older.check().missing.empty() && older.check().islands.right > 0) {
      WorldCheck check = older.full_check();
      check.cause = Cause::OlderGame;
      return check;
    }
  }
  const Cause cause = why_other_islands(game, save, saved, today);
  WorldCheck check = cause == Cause::OtherTrader ? today.full_check() : today.check();
  check.cause = cause;
  return check;
}

std::vector<io::Message> verdict(const WorldCheck& check) {
  std::vector<io::Message> parts{"save.part.islands"_msg(check.islands.right, check.islands.of)};
  if (const auto tally = check.places) parts.push_back("save.part.places"_msg(tally->right, tally->of));
  if (const auto tally = check.rotations) parts.push_back("save.part.rotations"_msg(tally->right, tally->of));
  if (const auto tally = check.decorations) parts.push_back("save.part.decorations"_msg(tally->right, tally->of));
  if (const auto tally = check.fertilities) parts.push_back("save.part.fertilities"_msg(tally->right, tally->of));
  std::vector<io::Message> lines{"save.foreseen"_msg(parts)};
  if (!check.missing.empty()) lines.push_back("save.missing"_msg(check.missing));
  if (check.cause) lines.push_back(explanation(*check.cause));
  for (const Remedy& remedy : check.remedies) {
    std::vector<std::string> figures;
    for (const int figure : remedy.figures) figures.push_back(std::to_string(figure));
    lines.push_back("save.remedy"_msg(remedy.doubt, figures));
  }
  if (check.remedies.empty() && check.extra_draws && check.extra_draws != check.predicted_extra_draws)
    lines.push_back("save.other_draws"_msg(*check.extra_draws, check.predicted_extra_draws));
  return lines;
}

}  // namespace annoseed::api
