#pragma once

#include <compare>
#include <cstdint>
#include <string>

namespace annoseed::data {

/// Fixed point, so that sums are exact and every kernel ranks alike.
struct Score {
  static constexpr std::int64_t units_per_point = 1'000'000;

  std::int64_t units = 0;

  double points() const { return static_cast<double>(units) / units_per_point; }

  /// "560478.2": one decimal, or as many as it needs.
  std::string text() const;

  Score& operator+=(Score other) {
    units += other.units;
    return *this;
  }
  bool operator==(const Score&) const = default;
  std::strong_ordering operator<=>(const Score& other) const { return units <=> other.units; }
};

}  // namespace annoseed::data
