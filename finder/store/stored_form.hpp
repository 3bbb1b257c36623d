// The pieces that baselines and checkpoints are made of. docs/contributing/baselines.md describes their bytes.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "finder/conditions/rules.hpp"
#include "finder/seed_span.hpp"
#include "io/byte_reader.hpp"
#include "io/byte_writer.hpp"

namespace annoseed::finder {

constexpr std::string_view baseline_magic = "ANNOBASE";
constexpr std::string_view checkpoint_magic = "ANNOSTOP";

// Descriptions are compared whole, not by a hash, so equal bytes prove equal results.

/// All that decides the islands of the starter and normal slots: the templates' slots and the pools.
std::string describe_maps(const WorldSetup& world);
std::string describe_maps(const Setup& setup);

/// Takes the first world's part off the description of a setup's maps. Throws a FileError.
std::string_view take_one_world(std::string_view& maps);

/// How many traders and pirates are seated in a world, which decides the islands of the leftover slots.
std::string describe_characters(const WorldSetup& world);

/// All that decides the order of hits on given maps.
std::string describe_ranking(const Query& query);

void write_rules(const std::vector<RuleSet>& rules, io::ByteWriter& out);
std::vector<RuleSet> read_rules(io::ByteReader& in);

void write_hit(const Hit& hit, io::ByteWriter& out);
Hit read_hit(io::ByteReader& in);

/// The seeds must be sorted.
void write_seeds(const SeedList& seeds, io::ByteWriter& out);
SeedList read_seeds(io::ByteReader& in);

/// Puts a magic, the format and a checksum around `body`.
io::Bytes seal(std::string_view magic, std::uint32_t format, io::ByteView body);

struct Sealed {
  std::uint32_t format = 0;
  std::uint32_t checksum = 0;
  io::ByteView body;

  /// Throws a FileError if the body is damaged.
  void verify() const;
};

/// Reads one, of format 1 to `newest_format`. Throws a FileError for anything else.
Sealed read_sealed(std::string_view magic, std::uint32_t newest_format, io::ByteReader& in);

/// Eight hexadecimal digits for a file name.
std::string short_hash(std::string_view text);

}  // namespace annoseed::finder
