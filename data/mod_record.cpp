#include "data/mod_record.hpp"

#include <algorithm>
#include <optional>
#include <set>

#include "data/enums.hpp"
#include "io/argument_value.hpp"
#include "io/byte_reader.hpp"
#include "io/byte_writer.hpp"
#include "io/catalogue.hpp"
#include "io/error.hpp"

namespace annoseed::data {
namespace {

constexpr std::size_t most_record_bytes = 16 << 20;
constexpr std::size_t most_names_in_a_line = 8;

/// Packs store these numbers.
enum class StoredArgument : std::uint8_t { Text, Number, Message, Other };

void write_stored_message(io::ByteWriter& out, const io::Message& message) {
  out.text(message.id);
  out.text(io::Voice()(message));
  out.varint(message.arguments.size());
  for (const io::Argument& argument : message.arguments) {
    const auto& content = argument.value().content;
    if (const auto* text = std::get_if<std::string>(&content)) {
      out.varint(static_cast<std::uint64_t>(StoredArgument::Text));
      out.text(*text);
    } else if (const auto* number = std::get_if<io::WholeNumber>(&content)) {
      out.varint(static_cast<std::uint64_t>(StoredArgument::Number));
      out.text(number->digits);
    } else if (const auto* inner = std::get_if<io::Message>(&content)) {
      out.varint(static_cast<std::uint64_t>(StoredArgument::Message));
      write_stored_message(out, *inner);
    } else {
      out.varint(static_cast<std::uint64_t>(StoredArgument::Other));
    }
  }
}

/// Whether this program's patterns take the message's arguments, which another version may have written.
bool can_be_worded(const io::Message& message) try {
  for (const io::Language language : io::languages()) io::Voice{language}(message);
  return true;
} catch (const std::out_of_range&) {
  return false;
}

io::Message read_stored_message(io::ByteReader& in, int depth) {
  constexpr int deepest = 12;
  if (depth > deepest) throw io::FileError("mod_record.damaged"_msg());
  const std::span<const io::Entry> entries = io::entries_of(in.text());
  const std::string_view english = in.text();
  bool is_known = !entries.empty();
  io::Message message{is_known ? entries[0].id : ""};
  for (std::size_t left = in.count(); left > 0; --left) {
    const std::uint64_t kind = in.varint();
    if (kind == static_cast<std::uint64_t>(StoredArgument::Text)) {
      message.arguments.emplace_back(in.text());
    } else if (kind == static_cast<std::uint64_t>(StoredArgument::Number)) {
      const std::optional<std::int64_t> number = io::parse_number<std::int64_t>(in.text());
      is_known = is_known && number;
      message.arguments.emplace_back(number.value_or(0));
    } else if (kind == static_cast<std::uint64_t>(StoredArgument::Message)) {
      message.arguments.emplace_back(read_stored_message(in, depth + 1));
    } else {
      is_known = false;
    }
  }
  return is_known && can_be_worded(message) ? message : "io.text"_msg(english);
}

/// The first few names, and how many more there are.
io::Message some_names(std::vector<std::string> names) {
  const std::size_t more = names.size() - std::min(names.size(), most_names_in_a_line);
  names.resize(names.size() - more);
  return "mod_record.names"_msg(names, more);
}

}  // namespace

std::vector<std::string> ModRecord::map_mods() const {
  std::vector<std::string> names;
  for (const RecordedMod& mod : mods) {
    if (mod.changes_maps) names.push_back(mod.name == mod.id ? mod.id : mod.name + " (" + mod.id + ")");
  }
  return names;
}

io::Message describe(const ModRecord& record) {
  const std::vector<std::string> names = record.map_mods();
  if (!names.empty()) return "mod_record.with_map_mods"_msg(names, record.mods.size() - names.size());
  std::vector<std::string> all;
  for (const RecordedMod& mod : record.mods) all.push_back(mod.name);
  return "mod_record.without_map_mods"_msg(all.size(), some_names(all));
}

std::vector<io::Message> compare_mods(const ModRecord& record, const std::vector<std::string>& names_in_save) {
  std::set<std::string> in_save;
  for (const std::string& name : names_in_save) in_save.insert(io::to_lower(name));
  std::set<std::string> in_pack;
  std::vector<std::string> only_in_pack;
  for (const RecordedMod& mod : record.mods) {
    const std::vector<std::string> aliases{io::to_lower(mod.id), io::to_lower(mod.name), io::to_lower(mod.folder)};
    in_pack.insert(aliases.begin(), aliases.end());
    const bool is_in_save = std::ranges::any_of(aliases, [&](const auto& alias) { return in_save.contains(alias); });
    if (mod.changes_maps && !is_in_save) only_in_pack.push_back(mod.name);
  }
  std::vector<std::string> only_in_save = names_in_save;
  std::erase_if(only_in_save, [&](const std::string& name) { return in_pack.contains(io::to_lower(name)); });

  std::vector<io::Message> warnings;
  if (!only_in_save.empty()) warnings.push_back("mod_record.only_in_save"_msg(some_names(only_in_save)));
  // A name that we cannot match may be any of the pack's mods.
  if (!only_in_pack.empty() && only_in_save.empty())
    warnings.push_back("mod_record.only_in_pack"_msg(some_names(only_in_pack)));
  return warnings;
}

io::Bytes encode_mod_record(const ModRecord& record) {
  io::ByteWriter out;
  out.varint(record.mods.size());
  for (const RecordedMod& mod : record.mods) {
    for (const std::string& text : {mod.id, mod.name, mod.folder, mod.version}) out.text(text);
    out.varint(mod.changes_maps ? 1 : 0);
  }
  out.varint(record.warnings.size());
  for (const io::Message& warning : record.warnings) write_stored_message(out, warning);
  return out.release();
}

ModRecord decode_mod_record(io::ByteView bytes) {
  if (bytes.size() > most_record_bytes) throw io::FileError("mod_record.damaged"_msg());
  io::ByteReader in(bytes);
  ModRecord record;
  for (std::size_t left = in.count(); left > 0; --left) {
    RecordedMod& mod = record.mods.emplace_back();
    for (std::string* text : {&mod.id, &mod.name, &mod.folder, &mod.version}) *text = in.text();
    mod.changes_maps = in.varint() != 0;
  }
  for (std::size_t left = in.count(); left > 0; --left) record.warnings.push_back(read_stored_message(in, 0));
  return record;
}

}  // namespace annoseed::data
