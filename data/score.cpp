#include "data/score.hpp"

#include <cstdlib>

namespace annoseed::data {

std::string Score::text() const {
  std::string fraction = std::to_string(units_per_point + std::abs(units % units_per_point)).substr(1);
  while (fraction.size() > 1 && fraction.back() == '0') fraction.pop_back();
  std::string text = units < 0 ? "-" : "";
  return text.append(std::to_string(std::abs(units / units_per_point))).append(".").append(fraction);
}

}  // namespace annoseed::data
