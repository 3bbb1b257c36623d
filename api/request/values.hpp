#pragma once

#include <map>

#include "api/request/field_spec.hpp"

namespace annoseed::api {

/// A request's fields as they were given, by a command line, a query file or JSON. The getters check a value against
/// its declaration and supply its default. Every complaint is a RequestError about that field.
class Values {
 public:
  Values(std::string verb, Fields fields) : verb_(std::move(verb)), fields_(std::move(fields)) {}

  const std::string& verb() const { return verb_; }
  const Fields& fields() const { return fields_; }
  bool declares(std::string_view name) const;
  /// Throws for a name that the verb does not have.
  const FieldSpec& spec(std::string_view name) const;

  /// A switch takes on, off and their like.
  void add(std::string_view name, std::string value);
  void set(std::string_view name, std::string value);
  void erase(std::string_view name);
  /// Takes the fields of `earlier` that are not given here, and puts its repeated ones before these.
  void add_beneath(const Values& earlier);

  /// Whether it was given.
  bool has(std::string_view name) const { return !repetitions(name).empty(); }
  std::vector<std::string> repetitions(std::string_view name) const;
  /// Refuses a field that was given with different values.
  void require_one(std::string_view name) const;
  /// Where a field was given twice, the last one counts. Two files are refused, as one would go unread or unwritten.
  std::optional<std::string> text(std::string_view name) const;
  std::string required_text(std::string_view name) const;
  /// The items of every repetition, cut at commas, semicolons and blanks. "a = 1" is one item.
  std::vector<std::string> list(std::string_view name) const;
  /// Takes separators between thousands, as a seed list does.
  std::optional<std::int64_t> number(std::string_view name) const;
  std::vector<std::int64_t> numbers(std::string_view name) const;

  template <typename Enum>
  Enum choice(std::string_view name) const {
    return data::from_word<Enum>(chosen_word(name)).value();
  }
  /// As its declaration spells it.
  std::string chosen_word(std::string_view name) const;

 private:
  std::string verb_;
  Fields fields_;
  std::map<std::string, std::vector<std::string>> given_;
};

/// "1000" or "1.000", within the field's limits.
std::int64_t whole_number(const FieldSpec& field, const std::string& text);

}  // namespace annoseed::api
