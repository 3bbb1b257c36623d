#include "extract/assets/asset_list.hpp"

#include <algorithm>
#include <set>

#include "io/error.hpp"

namespace annoseed::extract {
namespace {

constexpr std::size_t longest_inheritance = 100;

}  // namespace

void AssetDefaults::read_templates(std::string_view xml) {
  FieldBudget budget;
  for_each_outermost(parse_field(xml, budget), "Template", [&](const AssetField& entry) {
    if (const AssetField* own = entry.find("Properties")) templates[std::string(entry.text_at("Name"))] = *own;
  });
}

void AssetDefaults::read_properties(std::string_view xml) {
  FieldBudget budget;
  const AssetField root = parse_field(xml, budget);
  const auto read = [&](std::string_view element, FieldsByName& by_property) {
    for_each_outermost(root, element, [&](const AssetField& group) {
      for (const AssetField& property : group.children) by_property[property.name] = property;
    });
  };
  read("DefaultValues", properties);
  read("DefaultContainerValues", items);
}

AssetDefaults read_asset_defaults(const rda::Tree& install) {
  AssetDefaults defaults;
  if (install.contains(templates_xml_path)) {
    install.read(templates_xml_path, [&](io::ByteView xml) { defaults.read_templates(io::as_text(xml)); });
  }
  if (install.contains(properties_xml_path)) {
    install.read(properties_xml_path, [&](io::ByteView xml) { defaults.read_properties(io::as_text(xml)); });
  }
  return defaults;
}

std::vector<Asset> AssetList::with_property(std::string_view name) const {
  std::set<std::string_view> templates;
  for (const auto& [template_name, properties] : defaults_.templates) {
    if (properties.find(name) != nullptr) templates.insert(template_name);
  }
  const std::vector<AssetIndex::Entry>& entries = index_.entries();
  std::vector<bool> has_own(entries.size());
  for (const std::size_t number : index_.stating(name)) has_own[number] = true;
  const auto has = [&](std::size_t number) {
    return has_own[number] || templates.contains(entries[number].template_name);
  };

  std::vector<Asset> assets;
  for (std::size_t number = 0; number < entries.size(); ++number) {
    if (has(number) || (!entries[number].base_guid.empty() && std::ranges::any_of(lineage(number), has))) {
      assets.push_back(resolve(number));
    }
  }
  return assets;
}

std::optional<Asset> AssetList::find(std::string_view guid) const {
  const std::optional<std::size_t> number = index_.number_of(guid);
  return number ? std::optional(resolve(*number)) : std::nullopt;
}

std::vector<std::size_t> AssetList::lineage(std::size_t number) const {
  std::vector<std::size_t> numbers{number};
  while (numbers.size() <= longest_inheritance) {
    const std::optional<std::size_t> base = index_.number_of(index_.entries()[numbers.back()].base_guid);
    if (!base) break;
    numbers.push_back(*base);
  }
  return numbers;
}

Asset AssetList::resolve(std::size_t number) const {
  const std::vector<std::size_t> numbers = lineage(number);
  Asset asset{std::string(index_.entries()[number].guid)};
  if (numbers.size() > longest_inheritance) {
    throw io::FileError("assets.inheritance_circle"_msg(asset.guid, longest_inheritance));
  }
  const auto default_of = [](const AssetDefaults::FieldsByName& fields, std::string_view name) {
    const auto found = fields.find(name);
    return found == fields.end() ? nullptr : &found->second;
  };
  const auto add_property_defaults = [&] {
    for (AssetField& property : asset.values.children) {
      if (const AssetField* values = default_of(defaults_.properties, property.name))
        inherit(property, *values, budget_);
    }
  };

  if (const AssetField* values = default_of(defaults_.templates, index_.entries()[numbers.back()].template_name)) {
    inherit(asset.values, *values, budget_);
    add_property_defaults();
  }
  std::for_each(numbers.rbegin(), numbers.rend(), [&](std::size_t ancestor) {
    const AssetIndex::Entry& entry = index_.entries()[ancestor];
    try {
      const AssetField stated = parse_field(entry.text, budget_);
      if (stated.find("Values") == nullptr) return;
      AssetField values = *stated.find("Values");
      inherit(values, asset.values, budget_);
      asset.values = std::move(values);
    } catch (const io::FileError& error) {
      throw io::FileError("assets.at_line"_msg(entry.line, error.message()));
    }
  });
  add_property_defaults();
  for (AssetField& property : asset.values.children) {
    if (const AssetField* item = default_of(defaults_.items, property.name)) fill_items(property, *item, budget_);
  }
  return asset;
}

}  // namespace annoseed::extract
