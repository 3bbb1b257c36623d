#include "extract/mods/mod_op.hpp"

#include <algorithm>
#include <deque>
#include <map>
#include <string_view>

namespace annoseed::extract {
namespace {

void merge_children(pugi::xml_node target, pugi::xml_node content);

void merge_node(pugi::xml_node target, pugi::xml_node content) {
  if (content.type() != pugi::node_element) target.set_value(content.value());
  for (const pugi::xml_attribute attribute : content.attributes()) {
    target.remove_attribute(attribute.name());
    target.append_copy(attribute);
  }
  merge_children(target, content);
}

/// The second <Item> of `content` goes into the second <Item> of `target`, and so on. Text has the empty name.
void merge_children(pugi::xml_node target, pugi::xml_node content) {
  if (content.first_child().empty()) return;
  std::map<std::string_view, std::deque<pugi::xml_node>> unmatched;
  for (const pugi::xml_node child : content.children()) unmatched[child.name()];
  for (const pugi::xml_node child : target.children()) {
    if (const auto same = unmatched.find(child.name()); same != unmatched.end()) same->second.push_back(child);
  }
  for (const pugi::xml_node child : content.children()) {
    std::deque<pugi::xml_node>& same = unmatched[child.name()];
    if (same.empty()) {
      target.append_copy(child);
    } else {
      merge_node(same.front(), child);
      same.pop_front();
    }
  }
}

void merge(GameDocument& document, pugi::xml_node target, pugi::xml_node content) {
  const pugi::xml_node first = content.first_child();
  const bool is_wrapped =
      !first.empty() && first == content.last_child() && std::string_view(first.name()) == target.name();
  document.edit(target, [&] { is_wrapped ? merge_node(target, first) : merge_children(target, content); });
}

void insert_all(GameDocument& document, pugi::xml_node content, pugi::xml_node parent, pugi::xml_node previous) {
  for (const pugi::xml_node child : content.children()) {
    if (const pugi::xml_node copy = document.insert(child, parent, previous)) previous = copy;
  }
}

}  // namespace

void apply_op(GameDocument& document, OpType type, const XmlNodes& targets, pugi::xml_node content) {
  const auto apply = [&](const pugi::xpath_node& match) {
    const pugi::xml_node target = match.node();
    if (target.empty()) return;  // The loader leaves attributes alone.
    if (type == OpType::Merge) merge(document, target, content);
    if (type == OpType::Add) insert_all(document, content, target, target.last_child());
    if (type == OpType::AddPrevSibling) insert_all(document, content, target.parent(), target.previous_sibling());
    if (type == OpType::AddNextSibling || type == OpType::Replace)
      insert_all(document, content, target.parent(), target);
    if (type == OpType::Remove || type == OpType::Replace) document.remove(target);
  };
  if (type == OpType::Remove || type == OpType::Replace) {
    std::for_each(targets.rbegin(), targets.rend(), apply);  // One target may lie in another.
  } else {
    std::ranges::for_each(targets, apply);
  }
}

}  // namespace annoseed::extract
