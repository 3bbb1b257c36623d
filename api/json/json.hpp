// JSON in and out: the one place that names keys. docs/searching.md lists them.
#pragma once

#include <limits>
#include <nlohmann/json.hpp>

#include "api/context.hpp"
#include "api/request/values.hpp"
#include "data/layout.hpp"

namespace annoseed::api {

using Json = nlohmann::ordered_json;

struct FindAnswer;
struct ShowAnswer;
struct CompareAnswer;
struct IslandsAnswer;
struct PackDiffAnswer;

enum class Paths : std::uint8_t { Refused, Allowed };

/// `body` is an object of the verb's fields. A list is an array or one text, NAME=VALUE items may be an object, and
/// null leaves a field out.
Values values_from_json(std::string verb, Fields fields, const Json& body, Paths paths = Paths::Refused);
/// What values_from_json reads back: a list's items as an array, a switch as true, all else as text.
Json to_json(const Values& values);

/// Throws a RequestError for what is not JSON, nests deeper than anything of ours, or has more than `most_parts`.
Json parse_json(std::string_view text, std::size_t most_parts = std::numeric_limits<std::size_t>::max());

/// On one line where `indent` is -1. Bytes that are not UTF-8 become U+FFFD.
std::string json_text(const Json& json, int indent = 2);

/// `id`, `field` (or null) and `text`.
Json to_json(const io::Message& message, const io::Voice& voice);
/// Gives an array of sentences.
Json texts_json(const std::vector<io::Message>& messages, const io::Voice& voice);

/// Gives a message with its `severity`.
Json to_json(const Remark& remark, const io::Voice& voice);
Json to_json(const data::Settings& settings);
Json deposits_json(const std::vector<data::DepositRange>& deposits);

/// `harbour_tiles`, `mine_slots` and so on, where the pack knows them.
void add_measures(const data::Island& island, Json& json);

Json to_json(const FindAnswer& answer, const io::Voice& voice);
/// The same, a result a line, without holding them all.
void write_json(const FindAnswer& answer, const io::Voice& voice, std::ostream& out);
Json to_json(const ShowAnswer& answer, const io::Voice& voice);
Json to_json(const CompareAnswer& answer, const io::Voice& voice);
Json to_json(const IslandsAnswer& answer);
/// `id`, `name`, `version` and `changes_maps` of each mod that the pack was made with.
Json pack_mods(const data::Pack& pack);
/// How many of each thing it holds.
Json pack_facts(const data::Pack& pack);
Json to_json(const PackDiffAnswer& answer, const io::Voice& voice);

}  // namespace annoseed::api
