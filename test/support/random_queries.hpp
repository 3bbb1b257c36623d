// Seeded random packs and queries for the property tests, and their answers the slow way.
#pragma once

#include <random>

#include "finder/scan.hpp"

namespace annoseed::test {

class QueryMaker {
 public:
  explicit QueryMaker(unsigned seed) : engine_(seed) {}

  int below(int n) { return static_cast<int>(engine_() % n); }
  bool one_in(int n) { return below(n) == 0; }

  /// The built-in data as a patch or a mod might leave it: islands gone, added or with other roles, slots changed.
  data::Game altered_game();

  /// With harbours and sites, and perhaps as map mods leave it: twins far apart by path, traders' slots of mixed sizes,
  /// large pools, many slots, pool islands fixed by hand, slots outside the world.
  data::Game modded_game();

  /// Adds pins, spacings, limits, fertilities and mines that `example` just meets on the first map type. It may change
  /// the rank.
  void ask_more(finder::Query& query, data::Seed example);

  /// With a few conditions, mostly loose enough to have hits. It may be a dead end.
  finder::Query query(const data::Game& game);

  finder::Clause clause(const finder::Setup& setup);
  finder::Scoring scoring(const finder::Setup& setup);

 private:
  /// Gives names and sizes with slashes between them.
  std::string choice(const finder::Setup& setup, data::World world);
  finder::Count count(const finder::Setup& setup, data::World world, const data::Layout& example);
  std::optional<finder::Reach> reach(const finder::ResourceClause& holder, const data::WorldLayout& example,
                                     const data::PlacedIsland& home);
  template <typename Enum>
  Enum any() {
    return static_cast<Enum>(below(data::enum_size<Enum>));
  }

  data::World world_of(const finder::Setup& setup);
  void fix_pool_islands(data::Game& game);
  finder::Subject subject(const finder::Setup& setup, data::World world, const data::WorldLayout& layout);

  std::mt19937 engine_;
};

/// On any of its map types.
bool is_dead_end(const finder::Query& query);

/// Every hit, best first, by the plain generator and a sort alone.
std::vector<finder::Hit> plain_hits(const finder::Query& query, finder::SeedSpan seeds);

/// The first `count`, for comparing and printing.
std::string hits_text(const std::vector<finder::Hit>& hits, std::size_t count);

}  // namespace annoseed::test
