#include "api/saves/check.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "data/landmarks.hpp"
#include "data/resource_names.hpp"
#include "data/shape_key.hpp"
#include "finder/generator/dealing.hpp"
#include "finder/generator/generator.hpp"
#include "finder/generator/placing.hpp"

namespace annoseed::api {
namespace {

using extract::SavedIsland;
using extract::SavedKind;

// In tiles, along each axis. The game rounds a place to cells of 8, and moves an island by 24 to 96.
constexpr int rounding_reach = 16;
constexpr int move_reach = 96 + 24;  // The farthest seen is 112.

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
        setup_(finder::set_up(game, save.settings, data::EnumSet<data::World>::full())),
        draws_(save.seed),
        layout_(finder::generate_world(setup_.worlds[world], draws_)),
        partners_(layout_.islands.size()) {
    finder::place_world(setup_, layout_, draws_);
    std::vector<std::size_t> open = seeded_islands();
    const auto seeded_count = static_cast<int>(open.size());
    for (std::size_t i = 0; i < layout_.islands.size(); ++i) {
      if (is_real(layout_.islands[i])) match(i, open);
    }
    check_.islands.of = std::max(seeded_count, check_.islands.right + static_cast<int>(check_.missing.size()));
    check_.unexpected = std::move(open);
  }

  const WorldCheck& check() const { return check_; }
  const data::MapTemplate& map_template() const { return *layout_.map_template; }

  bool is_unconfirmed() const {
    return !layout_.empty_slots.empty() || map_template().campaign || setup_.settings.map == data::MapType::Random;
  }

  std::optional<DealCheck> best_deal() {
    if (finder::lacks_resources(game_, world_)) return std::nullopt;
    DealCheck best;
    for (int extra_draws = 0; extra_draws <= finder::most_extra_draws; ++extra_draws) {
      const Tally tally = compare(finder::deal_world(setup_, layout_, draws_, extra_draws));
      if (extra_draws == 0 || tally.right > best.islands.right) best = {tally, {}};
      if (tally.right == best.islands.right) best.extra_draws.push_back(extra_draws);
    }
    return best;
  }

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

  /// How far `island` lies from where it would on that slot.
  int miss(const SavedIsland& island, const data::Slot& slot) const {
    const data::Point corner = square_of(shape_of(game_, island.path), slot, island.rotation).corner;
    return std::max(std::abs(corner.x - island.position.x), std::abs(corner.y - island.position.y));
  }

  void match(std::size_t index, std::vector<std::size_t>& open) {
    const data::PlacedIsland& placed = layout_.islands[index];
    const auto found = std::ranges::find_if(open, [&](std::size_t i) {
      return is_same_file(saved_.islands[i].path, placed.island->path) &&
             miss(saved_.islands[i], placed.slot) <= move_reach;
    });
    if (found == open.end()) {
      check_.missing.push_back(placed.island->name);
      return;
    }
    const SavedIsland& island = saved_.islands[*found];
    open.erase(found);
    partners_[index] = &island;
    ++check_.islands.right;
    check_.moved += static_cast<int>(miss(island, placed.slot) >= rounding_reach);
    check_.turned += static_cast<int>(island.rotation != placed.rotation);
  }

  Tally compare(const data::Deal& deal) const {
    // Whether the game keeps those of DLC 12 depends on when it was switched on.
    const auto comparable = [](std::vector<data::Guid> guids) {
      std::erase_if(guids, [](data::Guid guid) { return guid == 0 || data::needs_dlc12(guid); });
      std::ranges::sort(guids);
      return guids;
    };
    Tally tally;
    for (std::size_t i = 0; i < partners_.size(); ++i) {
      if (partners_[i] == nullptr || layout_.islands[i].island->is_character()) continue;
      ++tally.of;
      tally.right += static_cast<int>(comparable(deal.islands[i].fertilities) == comparable(partners_[i]->fertilities));
    }
    return tally;
  }

  const data::Game& game_;
  const extract::SavedWorld& saved_;
  data::World world_;
  finder::Setup setup_;
  finder::Draws draws_;
  data::WorldLayout layout_;
  std::vector<const SavedIsland*> partners_;  // for each of the layout's islands; null where it is missing
  WorldCheck check_;
};

Cause likely_cause(const data::Game& game, const extract::Savegame& save, const extract::SavedWorld& saved,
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

WorldCheck check_world(const data::Game& game, const extract::Savegame& save, const extract::SavedWorld& saved,
                       data::World world) {
  Comparison today(game, save, saved, world);
  WorldCheck check = today.check();
  if (!check.islands.is_whole() && region_of(world) == data::Region::New) {
    // Such a game may have been given DLC 12 later, which adds islands and moves none.
    extract::Savegame then = save;
    then.settings.dlc12 = false;
    const data::Game older_game = before_update_16(game);
    Comparison older(older_game, then, saved, world);
    if (older.check().missing.empty() && older.check().islands.right > 0) {
      check.cause = Cause::OlderGame;
      check.deal = older.best_deal();
      return check;
    }
  }
  if (!check.islands.is_whole()) check.cause = likely_cause(game, save, saved, today);
  if (check.cause.value_or(Cause::OtherTrader) == Cause::OtherTrader) check.deal = today.best_deal();
  return check;
}

std::vector<io::Message> verdict(const WorldCheck& check) {
  std::vector<io::Message> lines{"save.as_predicted"_msg(check.islands.right, check.islands.of)};
  if (check.cause) {
    if (!check.missing.empty()) lines.push_back("save.missing"_msg(check.missing));
    lines.push_back(explanation(*check.cause));
  } else if (check.moved + check.turned > 0) {
    lines.push_back("save.moved"_msg(check.moved, check.turned));
  }
  if (check.deal && check.deal->islands.of > 0) {
    const Tally tally = check.deal->islands;
    lines.push_back(tally.is_whole() ? "save.deal_fits"_msg(tally.of, check.deal->extra_draws.front())
                                     : "save.no_deal_fits"_msg(tally.right, tally.of, finder::most_extra_draws));
  }
  return lines;
}

}  // namespace annoseed::api
