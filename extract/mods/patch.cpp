#include "extract/mods/patch.hpp"

#include <algorithm>
#include <array>
#include <pugixml.hpp>
#include <sstream>
#include <utility>

#include "extract/assets/xml_tree.hpp"
#include "extract/mods/refusal.hpp"
#include "io/text.hpp"

namespace annoseed::extract {
namespace {

constexpr std::size_t most_operations = 200'000;
constexpr std::size_t most_patch_bytes = 128 << 20;  // with its includes

bool is_named(pugi::xml_node node, std::string_view name) { return io::equal_ignoring_case(node.name(), name); }

std::optional<OpType> op_type(std::string_view word) {
  constexpr std::array names{"add", "addNextSibling", "addPrevSibling", "replace", "remove", "merge"};
  for (std::size_t i = 0; i < names.size(); ++i) {
    if (io::equal_ignoring_case(word, names[i])) return static_cast<OpType>(i);
  }
  return std::nullopt;
}

/// The patch as a whole is past a limit.
struct PatchTooLarge {
  io::Message message;
};

class PatchReader {
 public:
  PatchReader(const ModFiles& mod, const std::set<std::string>& active_ids) : mod_(mod), active_ids_(active_ids) {}

  std::vector<Operation> read(const std::string& path) {
    include({}, path, 0);
    return std::move(operations_);
  }

 private:
  struct OpenFile {
    std::string path;
    std::vector<std::ptrdiff_t> line_ends;
  };

  Operation operation_at(std::ptrdiff_t offset) const {
    const OpenFile& file = open_files_.back();
    Operation operation;
    operation.file = file.path;
    operation.line = 1 + (std::ranges::lower_bound(file.line_ends, offset) - file.line_ends.begin());
    return operation;
  }

  void add(Operation operation) {
    if (operations_.size() == most_operations) throw PatchTooLarge{"patch.too_many"_msg(most_operations)};
    operations_.push_back(std::move(operation));
  }

  void add_fault(Operation operation, OpType type, const io::Message& fault) {
    operation.type = type;
    operation.fault = fault;
    add(std::move(operation));
  }

  /// What keeps the file from being read is a fault of `origin`, the operation that includes it.
  void include(const Operation& origin, std::string_view reference, std::size_t depth) try {
    const std::string& path = mod_.spelled(path_in_mod(origin.file, reference));
    if (std::ranges::count(open_files_, path, &OpenFile::path) > 0) throw Refusal("patch.include_loop"_msg(path));
    read_file(path, mod_.text(path), depth);
  } catch (const Refusal& refusal) {
    add_fault(origin, OpType::Refusal, refusal.message());
  } catch (const io::FileError& error) {
    add_fault(origin, OpType::Fault, error.message());
  }

  /// Like the loader, goes on with what comes before a fault in the XML.
  void read_file(const std::string& path, const std::string& text, std::size_t depth) {
    patch_bytes_ += text.size();
    if (patch_bytes_ > most_patch_bytes) throw PatchTooLarge{"patch.too_large"_msg(most_patch_bytes)};
    open_files_.push_back({path});
    for (std::size_t at = text.find('\n'); at != std::string::npos; at = text.find('\n', at + 1)) {
      open_files_.back().line_ends.push_back(static_cast<std::ptrdiff_t>(at));
    }
    pugi::xml_document tree;
    const auto parsed = tree.load_buffer(text.data(), text.size(), pugi::parse_default, pugi::encoding_utf8);
    const bool has_root = is_named(tree.first_child(), "ModOps");
    if (!parsed || !has_root) {
      Operation whole = operation_at(parsed ? tree.first_child().offset_debug() : parsed.offset);
      whole.children = text;
      add_fault(whole, OpType::Fault, parsed ? "patch.no_root"_msg() : "xml.malformed"_msg());
    }
    if (has_root) read_children(tree.first_child(), depth);
    open_files_.pop_back();
  }

  void read_children(pugi::xml_node parent, std::size_t depth) {
    if (depth == deepest_xml_nesting) throw PatchTooLarge{"xml.too_deep"_msg(deepest_xml_nesting)};
    for (const pugi::xml_node node : parent.children()) {
      if (!node.attribute("Skip").empty()) continue;
      if (is_named(node, "ModOp")) read_operation(node);
      if (is_named(node, "Group") || is_named(node, "Include")) read_group(node, depth + 1);
    }
  }

  /// Takes the condition of `node`. One that asks for a mod is answered here: false means that it fails.
  bool take_condition(pugi::xml_node node, Operation& operation) const {
    const std::string_view condition = io::trim(node.attribute("Condition").value());
    const bool is_negative = condition.starts_with("!#");
    if (is_negative || condition.starts_with('#')) {
      return is_negative != active_ids_.contains(std::string(condition.substr(is_negative ? 2 : 1)));
    }
    operation.condition = condition;
    return true;
  }

  void read_operation(pugi::xml_node node) {
    Operation operation = operation_at(node.offset_debug());
    operation.guids = node.attribute("GUID").value();
    operation.template_name = node.attribute("Template").value();
    operation.path = node.attribute("Path").value();
    operation.content_path = node.attribute("Content").value();
    operation.allows_no_match = !node.attribute("AllowNoMatch").empty();
    std::ostringstream children;
    for (const pugi::xml_node child : node.children()) child.print(children, "", pugi::format_raw);
    operation.children = children.str();
    const std::string_view word = node.attribute("Type").value();
    const std::optional<OpType> type = op_type(word);
    if (!type) return add_fault(operation, OpType::Fault, "patch.unknown_type"_msg(display_text(word)));
    operation.type = *type;
    if (take_condition(node, operation)) add(std::move(operation));
  }

  void read_group(pugi::xml_node node, std::size_t depth) {
    Operation group = operation_at(node.offset_debug());
    group.path = node.attribute("File").value();
    if (!take_condition(node, group)) return;
    add(group);
    const std::size_t first = operations_.size();
    is_named(node, "Group") ? read_children(node, depth) : include(group, group.path, depth);
    operations_[first - 1].members = operations_.size() - first;
  }

  const ModFiles& mod_;
  const std::set<std::string>& active_ids_;
  std::vector<OpenFile> open_files_;
  std::vector<Operation> operations_;
  std::size_t patch_bytes_ = 0;
};

io::Message cause_of(const Miss& miss, const Operation& operation) {
  if (miss.cause == Miss::Cause::OwnFault) return operation.fault;
  if (miss.cause == Miss::Cause::ContentTwice) return "patch.content_twice"_msg();
  if (miss.cause == Miss::Cause::InvalidXPath) return "xpath.invalid"_msg(display_text(miss.path));
  const std::string& start = miss.guid.empty() ? operation.template_name : miss.guid;
  return "patch.no_match"_msg(display_text(miss.path.empty() ? "/" : miss.path), start.size(), display_text(start));
}

}  // namespace

io::Message describe(const Miss& miss, const Operation& operation) {
  const io::Message cause = cause_of(miss, operation);
  return operation.file.empty() ? cause : "patch.at"_msg(operation.file, operation.line, cause);
}

std::string root_name(std::string_view xml) {
  constexpr std::size_t enough = 1 << 20;  // pugixml keeps what comes before the cut.
  pugi::xml_document start;
  start.load_buffer(xml.data(), std::min(xml.size(), enough), pugi::parse_minimal);
  return start.document_element().name();
}

Patch read_patch(const ModFiles& mod, const std::string& path, std::string_view game_root,
                 const std::set<std::string>& active_ids) try {
  if (!mod.contains(path)) return {};
  const rda::Contents file = mod.all().at(rda::normal_path(path)).load();
  if (root_name(io::as_text(file.bytes)) == game_root) return {.replacement = std::string(io::as_text(file.bytes))};
  return {.operations = PatchReader(mod, active_ids).read(path)};
} catch (const PatchTooLarge& limit) {
  return refused_patch("patch.refused"_msg(mod.spelled(path), limit.message));
} catch (const io::FileError& error) {
  return refused_patch("patch.refused"_msg(mod.spelled(path), error.message()));
}

Patch refused_patch(const io::Message& why) {
  Patch patch;
  patch.operations.push_back({.type = OpType::Refusal, .fault = why});
  return patch;
}

}  // namespace annoseed::extract
