// How much room UTF-8 text takes in a terminal, where a Chinese character fills two cells and an accent none.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace annoseed::cli {

std::size_t cells_of(std::string_view text);

/// As many whole characters as fit into `cells`, and blanks for the rest.
std::string fitted_to(std::string_view text, std::size_t cells);

/// Lines end at blanks and beside wide characters, but a punctuation mark stays with its text. A word that is longer
/// than a line stays whole.
std::vector<std::string> wrapped_to(std::string_view text, std::size_t cells);

}  // namespace annoseed::cli
