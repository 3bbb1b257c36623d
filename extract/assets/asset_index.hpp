// Where each asset of assets.xml lies. As one tree the file would take several times its 200 MB, so the assets are
// parsed one at a time.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace annoseed::extract {

/// All of its texts are views of the file, which must outlive it.
class AssetIndex {
 public:
  struct Entry {
    std::string_view text;  // the whole element
    std::size_t line = 0;
    std::string_view guid;
    std::string_view base_guid;
    std::string_view template_name;
  };

  explicit AssetIndex(std::string_view xml);

  /// In the file's order. A "number" below counts in this list.
  const std::vector<Entry>& entries() const { return entries_; }

  /// Of two assets with one GUID, the later counts.
  std::optional<std::size_t> number_of(std::string_view guid) const;

  /// The numbers of the assets that state a property themselves.
  std::vector<std::size_t> stating(std::string_view property) const;

 private:
  std::vector<Entry> entries_;
  std::unordered_map<std::string_view, std::size_t> numbers_;
  std::unordered_map<std::string_view, std::vector<std::size_t>> stating_;
};

}  // namespace annoseed::extract
