#include "extract/mods/loader_log.hpp"

#include <optional>
#include <set>
#include <string>

#include "io/text.hpp"

namespace annoseed::extract {
namespace {

constexpr std::string_view load_mark = "[info] Load ";

/// Of "[TIME] [info] Load NAME (VERSION, ID) from FOLDER". The name and the id may hold brackets and commas.
std::optional<std::string> loaded_id(std::string_view line) {
  if (line.find(load_mark) == std::string_view::npos) return std::nullopt;
  const std::size_t end = line.find(") from ");
  if (end == std::string_view::npos) return std::nullopt;
  int depth = 0;
  for (std::size_t start = end; start-- > 0;) {
    if (line[start] == ')') ++depth;
    if (line[start] != '(' || depth-- > 0) continue;
    const std::size_t comma = line.find(", ", start);
    if (comma < end) return display_text(line.substr(comma + 2, end - comma - 2));
    break;
  }
  return std::nullopt;
}

}  // namespace

std::vector<io::Message> compare_with_log(const ModList& list, std::string_view log) {
  std::set<std::string> only_in_log;
  for (const std::string_view line : io::split(log, "\r\n")) {
    if (const std::optional<std::string> id = loaded_id(line)) only_in_log.insert(*id);
  }
  if (only_in_log.empty() && log.find(io::concat(load_mark, "mods")) == std::string_view::npos) return {};
  std::vector<std::string> only_in_list;
  for (const Mod& mod : list.mods) {
    if (mod.is_active() && only_in_log.erase(mod.info.id) == 0) only_in_list.push_back(mod.title());
  }
  std::vector<io::Message> warnings;
  if (!only_in_list.empty()) warnings.push_back("mods.not_in_log"_msg(only_in_list));
  if (!only_in_log.empty()) {
    warnings.push_back("mods.only_in_log"_msg(std::vector(only_in_log.begin(), only_in_log.end())));
  }
  return warnings;
}

}  // namespace annoseed::extract
