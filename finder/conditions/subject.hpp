// The things that pins and spacings speak of, and where they can lie.
#pragma once

#include "finder/conditions/clause.hpp"

namespace annoseed::finder {

/// The centres of a subject's squares: none where it is absent, and several for the starters.
using Centres = std::vector<data::Point>;

/// Something that has a place in a world: one of some islands, a character, a fixed island, or all starter slots.
struct Subject {
  std::string name;  // without its world
  IslandSet islands;
  bool is_starters = false;
  std::map<const data::MapTemplate*, data::Point> landmarks;  // Where a template has it fixed, `islands` do not count.
  IslandSet by_size;                                          // as in a Selection

  bool is_pool_island() const { return !islands.empty() && !(*islands.begin())->is_character(); }

  /// The result is nothing where the seed decides them.
  std::optional<Centres> fixed_centres(const data::MapTemplate& map) const;

  /// Parts a choice of islands into the families that the pool has. Anything else stays whole.
  std::vector<Subject> families(const WorldSetup& world) const;

  /// For pool islands, this notes that one must appear.
  void require(Demand demand, data::World world, const io::Field& source, Implications& implied) const;
  void write(data::World world, const Setup& setup, ConditionBytes& out) const;
};

/// Throws a RequestError that offers the world's names.
Subject parse_subject(const data::Game& game, data::World world, std::string_view text);

/// Where things can be on one template.
class Room {
 public:
  Room(const Setup& setup, data::World world, const data::MapTemplate& map);

  const data::MapTemplate& map() const { return map_; }
  bool can_hold(const data::Slot& slot, const Subject& subject) const;

  /// Says whether the pool has enough islands for them.
  bool fills_all_starter_slots() const;

  /// Gives each way that the subject can lie if it is there, as far as the conditions allow.
  std::vector<Centres> ways(const Subject& subject, const Conditions& conditions) const;

  /// Says whether every hit has the subject.
  bool is_surely_there(const Subject& subject, const std::vector<Clause>& clauses) const;

 private:
  data::World world_;
  const WorldSetup& setup_;
  const data::MapTemplate& map_;
  std::ptrdiff_t spare_pirate_slots_ = 0;
  std::ptrdiff_t trader_slots_ = 0;
};

std::vector<Room> rooms_of(const Setup& setup, data::World world);

/// Says whether a pin or a wanted starter keeps the islands off a slot.
bool is_kept_off(const IslandSet& islands, const data::Slot& slot, const data::MapTemplate& map,
                 const Conditions& conditions);

/// Gives "on Corners" or "in the New World".
io::Message where(const Setup& setup, data::World world);

io::Message never_there(const io::Field& source, const Subject& subject, const Setup& setup, data::World world);

}  // namespace annoseed::finder
