// The hits of a full scan on one map type, kept to answer later queries.
#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "finder/store/stored_form.hpp"

namespace annoseed::finder {

/// A baseline with too many hits holds only those down to `last`.
struct Cut {
  std::string ranking;  // describe_ranking
  Hit last;
  std::optional<std::size_t> hits;  // how many there are in all, where they were counted
};

/// One world's maps, and what was asked of them.
struct WorldKey {
  std::string maps;            // describe_maps
  std::string characters;      // describe_characters
  std::vector<RuleSet> rules;  // in the order of the pool

  bool asks_nothing() const;
};

/// What was asked when a baseline was made.
struct BaselineKey {
  std::vector<WorldKey> worlds;  // as many as the writer knew, in the order of data::World
  std::optional<int> max_rivers;
  std::set<std::string> further;  // the bytes of the other conditions, which may concern any world
  std::optional<Cut> cut;

  /// Says whether there is no condition, so that every seed is a hit.
  bool asks_nothing() const;
};

BaselineKey baseline_key(const Query& query, const Setup& setup);

/// The key without its maps, characters and cut.
std::string describe_conditions(const BaselineKey& key);

/// All of a query that decides its hits and their order. Stored checkpoints hold this text.
std::string describe_query(const Query& query);

enum class Coverage : std::uint8_t {
  None,
  Candidates,  // every hit is provably among the baseline's seeds or, if it is cut, ranks after its last
  Hits,        // and every one of its seeds is a hit
};

/// Holds baselines against a query on one of its setups. Worlds are compared one by one, and a world of which the
/// baseline asked nothing may be any.
class CoverageJudge {
 public:
  CoverageJudge(const Query& query, const Setup& setup);

  Coverage of(const BaselineKey& stored) const;

 private:
  bool implies(const BaselineKey& stronger, const BaselineKey& weaker) const;

  const Setup& setup_;
  BaselineKey asked_;
  BaselineKey tightened_;  // the same hits, with all that follows from the conditions spelled out
  std::string ranking_;
};

/// A view of a baseline's bytes. Megabytes of seeds are checked and unpacked only when they are needed.
struct Baseline {
  BaselineKey key;
  io::ByteView packed_seeds;
  Sealed sealed;

  SeedList seeds() const;
};

/// `seeds` must be sorted.
io::Bytes write_baseline(const BaselineKey& key, const SeedList& seeds);

/// Reads one baseline, and leaves `in` at the next. Its seeds can be trusted only after `sealed.verify()`. It throws a
/// FileError.
Baseline read_baseline(io::ByteReader& in);

/// Names a baseline's file. Keys that differ only in where their cut ends get the same name, which starts with
/// short_hash(describe_maps(setup)).
std::string file_stem(const BaselineKey& key);

}  // namespace annoseed::finder
