// A command's options, declared and parsed. The only place that knows Boost.Program_options.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <ostream>
#include <set>
#include <string>
#include <vector>

#include "data/enums.hpp"
#include "io/error.hpp"

namespace annoseed::cli {

struct Operand {
  std::string name;  // "SEED"
  std::string help;
  bool required = true;
};

struct Option {
  std::string name;   // "top", for --top
  std::string value;  // "N"; empty for a switch
  std::string help;
  char letter = 0;  // 'o', for -o
};

std::vector<Option> operator+(std::vector<Option> options, const std::vector<Option>& more);

void print_options(const std::vector<Option>& options, std::ostream& out);

/// Values are looked up by the name of their option or operand. Every complaint is a RequestError of one sentence.
class Arguments {
 public:
  Arguments(std::string command, const std::vector<Operand>& operands, std::vector<Option> options,
            const std::vector<std::string>& words);

  /// Adds the options of an INI file. The command line overrides them, but adds to those named in `lists`.
  void add_ini(const std::string& file_name, std::string_view text, const std::set<std::string>& lists);

  bool has(const std::string& name) const { return values_.contains(name); }

  /// Where an option is repeated, the last one counts.
  std::optional<std::string> text(const std::string& name) const;
  std::string required_text(const std::string& name) const;

  /// The items of every repetition, cut at commas, semicolons and blanks. "a = 1" is one item.
  std::vector<std::string> list(const std::string& name) const;

  /// Every repetition as it was given.
  std::vector<std::string> repetitions(const std::string& name) const;

  std::optional<std::int64_t> number(const std::string& name, std::int64_t low, std::int64_t high) const;

  /// One of `allowed`; the first is the default.
  template <typename Enum>
  Enum choice(const std::string& name, std::initializer_list<Enum> allowed) const {
    std::vector<std::string> allowed_words;
    for (const Enum value : allowed) allowed_words.push_back(data::word(value));
    return allowed.begin()[choice_index(name, allowed_words)];
  }

  /// "--top", or "SEED" for an operand.
  static std::string label(const std::string& name);

 private:
  std::size_t choice_index(const std::string& name, const std::vector<std::string>& allowed) const;
  const Option& option_named(const std::string& name) const;

  std::string command_;
  std::vector<Option> options_;
  std::map<std::string, std::vector<std::string>> values_;
};

}  // namespace annoseed::cli
