#include "extract/mods/patch_job.hpp"

#include <memory>
#include <stdexcept>
#include <utility>

#include "extract/mods/mod_op.hpp"
#include "extract/mods/patch_path.hpp"
#include "io/text.hpp"

namespace annoseed::extract {
namespace {

class Patcher {
 public:
  explicit Patcher(GameDocument& document) : document_(document) {}

  std::vector<Miss> run(const std::vector<Operation>& operations,
                        const std::function<void(std::size_t)>& on_operation) {
    for (; number_ < operations.size(); ++number_) {
      on_operation(number_);
      const Operation& operation = operations[number_];
      if (!enter(operation)) number_ += operation.members;
      if (operation.type == OpType::Refusal) break;
    }
    return std::move(misses_);
  }

 private:
  /// Returns whether it is a group whose members are to be applied.
  bool enter(const Operation& operation) try {
    if (operation.type == OpType::Group) return holds(operation.condition, {});
    if (operation.type == OpType::Fault || operation.type == OpType::Refusal) {
      miss(Miss::Cause::OwnFault, operation.guids);
      return false;
    }
    pugi::xml_document children;
    children.load_string(("<ModOp>" + operation.children + "</ModOp>").c_str());
    if (operation.guids.empty()) apply(operation, children.first_child(), {.template_name = operation.template_name});
    for (const std::string_view guid : io::split(operation.guids, ",")) {
      if (!io::trim(guid).empty()) apply(operation, children.first_child(), {.guid = std::string(io::trim(guid))});
    }
    return false;
  } catch (const InvalidXPath& invalid) {
    miss(Miss::Cause::InvalidXPath, operation.guids, invalid.xpath);
    return false;
  }

  bool holds(std::string_view condition, const Anchor& anchor) const {
    if (condition.empty()) return true;
    const bool is_negative = condition.starts_with('!');
    return is_negative == look_up(document_, condition.substr(is_negative ? 1 : 0), anchor, PathUse::Condition).empty();
  }

  void apply(const Operation& operation, pugi::xml_node children, const Anchor& anchor) {
    if (!holds(operation.condition, anchor)) return;
    pugi::xml_document copied;
    pugi::xml_node content = children;
    if (operation.type != OpType::Remove && !operation.content_path.empty()) {
      const XmlNodes sources = look_up(document_, operation.content_path, anchor, PathUse::Content);
      if (sources.empty()) return miss(Miss::Cause::NoMatch, anchor.guid, operation.content_path);
      content = copied.append_child("Content");
      if (!copy_content(sources, children, content)) miss(Miss::Cause::ContentTwice, operation.guids);
    }
    const XmlNodes targets = look_up(document_, operation.path, anchor, PathUse::Path);
    if (targets.empty() && !operation.allows_no_match) miss(Miss::Cause::NoMatch, anchor.guid, operation.path);
    apply_op(document_, operation.type, targets, content);
  }

  /// Copies each source by itself, or into a copy of the `children` in the place of their <ModOpContent/>. Returns
  /// false where there are children and they have no such place.
  static bool copy_content(const XmlNodes& sources, pugi::xml_node children, pugi::xml_node content) {
    constexpr const char* marks = ".//ModOpContent";
    const bool wraps = !children.select_nodes(marks).empty();
    for (const pugi::xpath_node& source : sources) {
      if (!wraps || source.node().empty()) {
        content.append_copy(source.node());
        continue;
      }
      const pugi::xml_node wrapper = content.append_copy(children);
      const pugi::xpath_node_set places = wrapper.select_nodes(marks);
      for (std::size_t i = places.size(); i-- > 0;) {
        places[i].parent().insert_copy_after(source.node(), places[i].node());
        places[i].parent().remove_child(places[i].node());
      }
      while (!wrapper.first_child().empty()) content.insert_move_before(wrapper.first_child(), wrapper);
      content.remove_child(wrapper);
    }
    return wraps || children.first_child().empty();
  }

  void miss(Miss::Cause cause, const std::string& guid, const std::string& path = "") {
    constexpr std::size_t most_misses = 100'000;
    if (misses_.size() == most_misses) throw std::length_error("too many misses");
    misses_.push_back({number_, cause, guid, display_text(path)});
  }

  GameDocument& document_;
  std::size_t number_ = 0;
  std::vector<Miss> misses_;
};

}  // namespace

std::vector<PatchResult> run_job(const PatchJob& job, const OnOperation& on_operation) {
  std::vector<PatchResult> results(job.patches.size());
  auto document = std::make_unique<GameDocument>("", job.watch);
  for (std::size_t number = 0; number < job.patches.size(); ++number) {
    const Patch& patch = job.patches[number];
    on_operation(number, 0);
    std::unique_ptr<GameDocument> own;
    if (patch.replacement) {
      own = std::make_unique<GameDocument>(*patch.replacement, document->watch());
    } else if (patch.is_rehearsal && !patch.operations.empty()) {
      own = std::make_unique<GameDocument>(document->xml(), document->watch());
      own->take_changes();
    }
    GameDocument& target = own ? *own : *document;
    results[number].misses =
        Patcher(target).run(patch.operations, [&](std::size_t operation) { on_operation(number, operation); });
    if (!job.watch.words.empty() || number + 1 == job.patches.size()) results[number].changes = target.take_changes();
    if (own && !patch.is_rehearsal) document = std::move(own);
  }
  return results;
}

}  // namespace annoseed::extract
