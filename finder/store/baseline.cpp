#include "finder/store/baseline.hpp"

#include <algorithm>

#include "io/error.hpp"

namespace annoseed::finder {
namespace {

/// Format 1 has exactly these: the Old World, the Cape and the New World.
constexpr std::size_t worlds_in_format_1 = 3;

/// Traders and pirates change only the islands on the slots that they leave over.
bool characters_matter(const WorldKey& world, bool counts_rivers, const WorldSetup& setup) {
  data::EnumSet<data::Size> leftover_sizes;
  for (const data::MapTemplate* map : setup.templates) {
    for (const data::Slot& slot : map->slots) {
      if (slot.role == data::Role::Npc || slot.role == data::Role::Pirate) leftover_sizes.insert(slot.size);
    }
  }
  for (std::size_t i = 0; i < setup.pool.size(); ++i) {
    const data::Island& island = *setup.pool[i].island;
    const bool is_ruled = !world.rules[i].empty() || (island.river && counts_rivers);
    if (is_ruled && leftover_sizes.contains(island.size)) return true;
  }
  return false;
}

/// A query that avoids all rivers but two has at most two, though it does not say so.
void tighten_rivers(BaselineKey& key, const Setup& setup) {
  int allowed = 0;
  for (const data::World world : setup.present_worlds()) {
    const std::vector<PoolIsland>& pool = setup.worlds[world].pool;
    const std::vector<RuleSet>& rules = key.worlds[static_cast<std::size_t>(world)].rules;
    for (std::size_t i = 0; i < pool.size(); ++i)
      allowed += pool[i].island->river && !rules[i].contains(Rule::Avoided) ? 1 : 0;
  }
  key.max_rivers = std::min(key.max_rivers.value_or(allowed), allowed);
}

bool has_same_maps(const BaselineKey& a, const BaselineKey& b) {
  return std::ranges::equal(a.worlds, b.worlds, {}, &WorldKey::maps, &WorldKey::maps);
}

std::string all_maps(const BaselineKey& key) {
  std::string maps;
  for (const WorldKey& world : key.worlds) maps += world.maps;
  return maps;
}

constexpr std::uint32_t baseline_format = 3;

void write_rules_of(const BaselineKey& key, io::ByteWriter& out) {
  out.write<std::int32_t>(key.max_rivers.value_or(-1));
  for (const WorldKey& world : key.worlds) write_rules(world.rules, out);
}

void write_further(const BaselineKey& key, io::ByteWriter& out) {
  out.varint(key.further.size());
  for (const std::string& condition : key.further) out.text(condition);
}

}  // namespace

bool WorldKey::asks_nothing() const { return std::ranges::all_of(rules, &RuleSet::empty); }

bool BaselineKey::asks_nothing() const {
  return !max_rivers && further.empty() && std::ranges::all_of(worlds, &WorldKey::asks_nothing);
}

std::string describe_conditions(const BaselineKey& key) {
  io::ByteWriter out;
  write_rules_of(key, out);
  // Stored checkpoints and the names of stored files hold this text, which has no empty list.
  if (!key.further.empty()) write_further(key, out);
  return std::string(io::as_text(out.bytes()));
}

BaselineKey baseline_key(const Query& query, const Setup& setup) {
  const Rules rules = rules_for(query.conditions, setup);
  BaselineKey key{.max_rivers = rules.max_rivers};
  for (const Condition& condition : query.conditions) {
    if (const auto bytes = condition.bytes(setup)) key.further.insert(*bytes);
  }
  for (const WorldSetup& world : setup.described_worlds()) {
    key.worlds.push_back({describe_maps(world), describe_characters(world), rules.islands.items[key.worlds.size()]});
  }
  return key;
}

std::string describe_query(const Query& query) {
  io::ByteWriter out;
  for (const Setup& setup : query.setups) {
    out.text(word(setup.settings.map));
    out.text(describe_maps(setup));
    for (const std::string& condition : baseline_key(query, setup).further) out.text(condition);
  }
  out.append(io::as_bytes(describe_conditions(baseline_key(query, query.setups[0]))));
  out.text(describe_ranking(query));
  return std::string(io::as_text(out.bytes()));
}

CoverageJudge::CoverageJudge(const Query& query, const Setup& setup)
    : setup_(setup), asked_(baseline_key(query, setup)), tightened_(asked_), ranking_(describe_ranking(query)) {
  tighten_rivers(tightened_, setup);
}

Coverage CoverageJudge::of(const BaselineKey& stored) const {
  if (stored.cut && (stored.cut->ranking != ranking_ || !has_same_maps(stored, asked_))) return Coverage::None;
  if (!implies(tightened_, stored)) return Coverage::None;
  return implies(stored, asked_) ? Coverage::Hits : Coverage::Candidates;
}

/// One of the two keys is the query's own, so a world that is the same in both is the world of `setup_`.
bool CoverageJudge::implies(const BaselineKey& stronger, const BaselineKey& weaker) const {
  if (weaker.max_rivers && (!stronger.max_rivers || *stronger.max_rivers > *weaker.max_rivers)) return false;
  if (!std::ranges::includes(stronger.further, weaker.further)) return false;
  const bool spans_worlds = weaker.max_rivers || !weaker.further.empty();
  const auto includes = [](RuleSet ours, RuleSet theirs) { return (theirs.bits & ~ours.bits) == 0; };
  for (std::size_t i = 0; i < weaker.worlds.size(); ++i) {
    const WorldKey& theirs = weaker.worlds[i];
    if (!spans_worlds && theirs.asks_nothing()) continue;
    if (i >= stronger.worlds.size()) return false;
    const WorldKey& ours = stronger.worlds[i];
    if (ours.maps != theirs.maps || !std::ranges::equal(ours.rules, theirs.rules, includes)) return false;
    if (ours.characters != theirs.characters &&
        (!weaker.further.empty() || characters_matter(theirs, weaker.max_rivers.has_value(), setup_.worlds.items[i]))) {
      return false;
    }
  }
  return true;
}

SeedList Baseline::seeds() const {
  io::ByteReader in(packed_seeds);
  return read_seeds(in);
}

io::Bytes write_baseline(const BaselineKey& key, const SeedList& seeds) {
  io::ByteWriter out;
  out.write(static_cast<std::uint8_t>(key.worlds.size()));
  out.text(all_maps(key));
  for (const WorldKey& world : key.worlds) out.text(world.characters);
  write_rules_of(key, out);
  write_further(key, out);
  out.write<std::uint8_t>(key.cut ? 1 : 0);
  if (key.cut) {
    out.text(key.cut->ranking);
    write_hit(key.cut->last, out);
    out.varint(key.cut->hits.value_or(0));
  }
  write_seeds(seeds, out);
  return seal(baseline_magic, baseline_format, out.bytes());
}

Baseline read_baseline(io::ByteReader& in) {
  const Sealed sealed = read_sealed(baseline_magic, baseline_format, in);
  io::ByteReader body(sealed.body);
  BaselineKey key;
  key.worlds.resize(sealed.format == 1 ? worlds_in_format_1 : body.read<std::uint8_t>());
  std::string_view maps = body.text();
  for (WorldKey& world : key.worlds) world.maps = take_one_world(maps);
  for (WorldKey& world : key.worlds) world.characters = body.text();
  if (const auto most = body.read<std::int32_t>(); most >= 0) key.max_rivers = most;
  for (WorldKey& world : key.worlds) world.rules = read_rules(body);
  for (std::size_t left = sealed.format == 1 ? 0 : body.count(); left > 0; --left) key.further.emplace(body.text());
  if (body.read<std::uint8_t>() != 0) key.cut = Cut{std::string(body.text()), read_hit(body)};
  if (const std::size_t hits = key.cut && sealed.format >= 3 ? body.varint() : 0; hits > 0) key.cut.value().hits = hits;
  return {key, body.take(body.remaining()), sealed};
}

std::string file_stem(const BaselineKey& key) {
  io::ByteWriter question;
  question.append(io::as_bytes(describe_conditions(key)));
  for (const WorldKey& world : key.worlds) question.text(world.characters);
  if (key.cut) question.text(key.cut->ranking);
  return short_hash(all_maps(key)) + "-" + short_hash(io::as_text(question.bytes()));
}

}  // namespace annoseed::finder
