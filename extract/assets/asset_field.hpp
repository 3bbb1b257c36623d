// The values of an asset as a tree, and how they inherit. See docs/contributing/game-formats.md.
#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace annoseed::extract {

struct AssetField {
  std::string name;
  std::string text;  // trimmed
  std::vector<AssetField> children;

  /// The first field at a path such as "IslandSizes/Small/MaxWidth", or null.
  const AssetField* find(std::string_view path) const;

  /// A FileError for a text that is too long for a pack.
  std::string_view text_at(std::string_view path, std::string_view fallback = "") const;

  /// The children of the field at `path`; none where it is absent.
  std::span<const AssetField> items(std::string_view path) const;
};

/// Inheriting multiplies fields, so a small file could fill the memory. One budget serves a whole reading.
class FieldBudget {
 public:
  /// A FileError when it is used up.
  void spend(std::size_t fields);

 private:
  std::size_t spent_ = 0;
};

/// The first element of `xml`, which may be a whole file.
AssetField parse_field(std::string_view xml, FieldBudget& budget);

using FieldVisitor = std::function<void(const AssetField&)>;

/// Visits the fields of that name which lie in no other of that name.
void for_each_outermost(const AssetField& field, std::string_view name, const FieldVisitor& visit);

/// Gives `field` what it does not say itself. A list replaces the base's, but its items may name one of the base's
/// by an InheritedIndex.
void inherit(AssetField& field, const AssetField& base, FieldBudget& budget);

/// `defaults` has the shape of `field`, with one item's fields in the place of each list.
void fill_items(AssetField& field, const AssetField& defaults, FieldBudget& budget);

}  // namespace annoseed::extract
