// What a kind of condition provides. Each kind has a file in this folder and a place in the variant of condition.hpp.
#pragma once

#include <concepts>
#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "finder/generator/lazy_worlds.hpp"
#include "io/byte_writer.hpp"
#include "io/error.hpp"

namespace annoseed::finder {

struct Condition;
using Conditions = std::vector<Condition>;
struct Implications;

constexpr std::int64_t most_tiles_apart = 100'000;

/// The prediction comes last, as it takes longest.
inline std::vector<data::DrawCount> safe_extra_draws() { return {0, 1, 2, std::nullopt}; }

/// What the words of a condition refer to.
struct Vocabulary {
  const data::Game& game;
  data::Settings settings;
  std::vector<data::DrawCount> extra_draws = safe_extra_draws();  // Fertilities and mines must hold with each of these.
};

/// A field of a request that asks for conditions.
struct ConditionField {
  enum class Form : std::uint8_t { List, Text, Count };

  std::string name;
  Form form = Form::Text;
  std::string placeholder;
  io::Message help;
  /// Reads one text, or one item of a list. It throws a RequestError.
  std::function<Conditions(const Vocabulary&, std::string_view)> parse;
};

/// What a map marks to show how a seed meets a condition.
struct Evidence {
  std::vector<data::Point> places;  // the centres of islands, in the world that the condition names
  std::vector<data::Point> rings;   // Around each of these, the condition allows a distance of `tiles`.
  int tiles = 0;
};

template <typename Kind>
concept ConditionKind = requires(const Kind& condition, LazyWorlds& worlds, const Conditions& all, const Setup& setup,
                                 const data::Layout& layout) {
  /// Its words: the fields that ask for it, and the field and value that ask for this very one.
  { Kind::fields() } -> std::same_as<std::vector<ConditionField>>;
  { condition.source() } -> std::same_as<io::Field>;
  /// The world that it names, if any. A search sets that up, and refuses where it is absent.
  { condition.named_world() } -> std::same_as<std::optional<data::World>>;
  /// Its plain test, which is its specification.
  { condition.holds(worlds) } -> std::same_as<bool>;
  /// What meets it on a layout that is placed and dealt.
  { condition.evidence(layout) } -> std::same_as<Evidence>;
  /// Why no seed can meet it together with all the others, if that can be proved.
  { condition.dead_end(all, setup) } -> std::same_as<std::optional<io::Message>>;
  /// What follows from it in the terms that kernels know.
  { condition.implies(setup) } -> std::same_as<Implications>;
  /// Its bytes in a baseline, unless the clauses and the rivers that it implies say it all. Equal bytes on equal maps
  /// mean the same condition, so they hold all that it reads of the pack and the settings besides slots and pools.
  { condition.bytes(setup) } -> std::same_as<std::optional<std::string>>;
};

/// Builds a condition's bytes. They are stored, so a kind that changes its meaning takes another tag.
struct ConditionBytes : io::ByteWriter {
  ConditionBytes(std::string_view tag, const Setup& setup);

  void number(std::int64_t value) { write(value); }
  /// These add what a condition reads of a world besides slots and pools.
  void fixed_pool_islands(const WorldSetup& world);
  void ground(const Setup& setup, data::World world);  // all that moves and decorations depend on
  std::string finish() const { return std::string(io::as_text(bytes())); }
};

/// Gives the squared distance of two points that count as `leeway` farther apart along each axis.
std::int64_t squared_gap(data::Point a, data::Point b, int leeway);

bool overlap(const IslandSet& a, const IslandSet& b);

/// Says whether the two can only mean the same island of a map.
bool are_same_island(const IslandSet& a, const IslandSet& b);

/// Gives the centres of those of the islands that a player can reach.
std::vector<data::Point> centres_of(const IslandSet& islands, const data::WorldLayout& layout, bool only_starters);

/// Runs `parse`, and puts the field before the message of its RequestError.
template <typename Parse>
auto as_field(const io::Field& field, const Parse& parse) {
  try {
    return parse();
  } catch (const io::RequestError& error) {
    throw io::RequestError(io::at(field, error.message()).about(field.name));
  }
}

struct Equation {
  std::string left;
  std::int64_t number = 0;
};

/// Reads "a=1,232; b=7". The result is empty where the text is something else.
std::vector<Equation> parse_equations(std::string_view text, std::int64_t largest);

}  // namespace annoseed::finder
