// Whose game an answer is for.
#pragma once

#include "api/json/json.hpp"
#include "data/pack/pack.hpp"

namespace annoseed::api {

enum class DataSource : std::uint8_t { Builtin, Extracted, File };
constexpr auto words(DataSource) { return std::array{"builtin", "extracted", "file"}; }

struct Origin {
  /// It digests the templates, pools and resource sets, so equal ids give the same islands on the same slots.
  std::string id;
  DataSource source = DataSource::Builtin;
  std::vector<std::string> mods;  // These are the names of all that change maps, and of a few others.
  std::size_t more_mods = 0;
};

/// A pack that is not the built-in one comes from `source`.
Origin origin_of(const data::Pack& pack, DataSource source = DataSource::File);

/// Gives words that follow "for", such as "your game with the mod Big Islands".
io::Message title_of(const Origin& origin);

Json to_json(const Origin& origin);
Origin origin_from_json(const Json& json);

/// Gives eight hexadecimal digits.
std::string digest_of(std::string_view text);

}  // namespace annoseed::api
