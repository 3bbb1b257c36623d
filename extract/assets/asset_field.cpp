#include "extract/assets/asset_field.hpp"

#include <algorithm>

#include "data/game.hpp"
#include "extract/assets/xml_tree.hpp"
#include "io/error.hpp"
#include "io/text.hpp"

namespace annoseed::extract {
namespace {

constexpr std::size_t most_fields = 4'000'000;  // The game's islands, maps and their sets have some 20,000.
constexpr std::size_t bytes_per_field = 64;     // Text is charged at this rate.

AssetField to_field(const XmlNode& node, std::size_t depth, FieldBudget& budget) {
  if (depth > deepest_xml_nesting) throw io::FileError("xml.too_deep"_msg(deepest_xml_nesting));
  budget.spend(1);
  AssetField field{{node.name(), node.name_size()}, std::string(io::trim({node.value(), node.value_size()}))};
  for (const auto* child = node.first_node(); child != nullptr; child = child->next_sibling()) {
    field.children.push_back(to_field(*child, depth + 1, budget));
  }
  return field;
}

std::size_t weight_of(const AssetField& field) {
  std::size_t weight = 1 + (field.name.size() + field.text.size()) / bytes_per_field;
  for (const AssetField& child : field.children) weight += weight_of(child);
  return weight;
}

bool is_list(const AssetField& field) { return !field.children.empty() && field.children.front().name == "Item"; }

AssetField* child_named(AssetField& field, const std::string& name, FieldBudget& budget) {
  budget.spend(1 + field.children.size() / bytes_per_field);
  const auto found = std::ranges::find(field.children, name, &AssetField::name);
  return found == field.children.end() ? nullptr : &*found;
}

}  // namespace

const AssetField* AssetField::find(std::string_view path) const {
  const AssetField* field = this;
  for (const std::string_view step : io::split(path, "/")) {
    const auto child = std::ranges::find(field->children, step, &AssetField::name);
    if (child == field->children.end()) return nullptr;
    field = &*child;
  }
  return field;
}

std::string_view AssetField::text_at(std::string_view path, std::string_view fallback) const {
  const AssetField* field = find(path);
  if (field == nullptr) return fallback;
  if (field->text.size() > data::limits::text_bytes) {
    throw io::FileError("assets.long_text"_msg(path, data::limits::text_bytes));
  }
  return field->text;
}

std::span<const AssetField> AssetField::items(std::string_view path) const {
  const AssetField* list = find(path);
  return list == nullptr ? std::span<const AssetField>() : list->children;
}

void FieldBudget::spend(std::size_t fields) {
  spent_ += fields;
  if (spent_ > most_fields) throw io::FileError("assets.too_many_fields"_msg(most_fields));
}

AssetField parse_field(std::string_view xml, FieldBudget& budget) {
  budget.spend(xml.size() / bytes_per_field);
  XmlTree tree;
  const XmlNode* const root = tree.parse(xml).first_node();
  return root == nullptr ? AssetField{} : to_field(*root, 1, budget);
}

void for_each_outermost(const AssetField& field, std::string_view name, const FieldVisitor& visit) {
  if (field.name == name) return visit(field);
  for (const AssetField& child : field.children) for_each_outermost(child, name, visit);
}

void inherit(AssetField& field, const AssetField& base, FieldBudget& budget) {
  if (is_list(field)) {
    for (AssetField& item : field.children) {
      const auto index = io::parse_number<std::size_t>(item.text_at("VectorElement/InheritedIndex"));
      if (!index || *index >= base.children.size()) continue;
      std::erase_if(item.children, [](const AssetField& child) { return child.name == "VectorElement"; });
      inherit(item, base.children[*index], budget);
    }
  } else if (field.children.empty()) {
    budget.spend(weight_of(base));
    field.children = base.children;
  } else {
    for (const AssetField& inherited : base.children) {
      if (AssetField* own = child_named(field, inherited.name, budget)) {
        inherit(*own, inherited, budget);
      } else {
        budget.spend(weight_of(inherited));
        field.children.push_back(inherited);
      }
    }
  }
}

void fill_items(AssetField& field, const AssetField& defaults, FieldBudget& budget) {
  if (!is_list(field)) {
    for (const AssetField& inner : defaults.children) {
      if (AssetField* own = child_named(field, inner.name, budget)) fill_items(*own, inner, budget);
    }
    return;
  }
  for (AssetField& item : field.children) {
    for (const AssetField& inner : defaults.children) {
      if (AssetField* own = child_named(item, inner.name, budget)) {
        fill_items(*own, inner, budget);
      } else if (inner.children.empty()) {
        budget.spend(weight_of(inner));
        item.children.push_back(inner);
      }
    }
  }
}

}  // namespace annoseed::extract
