#include "io/catalogue.hpp"

#include <stdexcept>

#include "io/argument_value.hpp"
#include "io/text.hpp"

namespace annoseed::io {
namespace {

/// "-1234.5" as the language writes it.
std::string localised_number(std::string digits, Language language, bool in_groups) {
  std::size_t end = std::min(digits.find('.'), digits.size());
  if (end < digits.size()) digits.replace(end, 1, catalogue_of(language).decimal_mark);
  const std::size_t sign = digits.starts_with('-') ? 1 : 0;
  for (; in_groups && end > sign + 3; end -= 3) digits.insert(end - 3, catalogue_of(language).thousands_mark);
  return digits;
}

class Sentence {
 public:
  Sentence(const Message& message, const Voice& voice) : message_(message), voice_(voice) {}

  std::string of(std::string_view id) const {
    std::span<const Entry> entries = entries_of(std::string(id).append(voice_.dialect), voice_.language);
    if (entries.empty()) entries = entries_of(id, voice_.language);
    if (entries.empty()) return std::string(id);
    const auto entry = std::ranges::find_if(entries, [&](const Entry& each) { return fits(each); });
    if (entry == entries.end()) throw std::out_of_range(concat("no entry of ", id, " fits its arguments"));
    return filled(entry->pattern);
  }

 private:
  /// What a condition or a plural rule sees of an argument: a word, a number or a list's length.
  std::string word_at(std::size_t index) const {
    const auto& content = message_.arguments.at(index).value().content;
    const auto* list = std::get_if<std::vector<Argument>>(&content);
    return list != nullptr ? std::to_string(list->size()) : shown(message_.arguments[index], "");
  }

  bool fits(const Entry& entry) const {
    for (std::size_t i = 0; i < entry.when.size(); ++i) {
      if (!entry.when[i].empty() && entry.when[i] != word_at(i)) return false;
    }
    if (entry.count == 0) return true;
    const std::uint64_t count = parse_number<std::uint64_t>(word_at(entry.count - 1)).value_or(0);
    return catalogue_of(voice_.language).plural_form(count) == entry.form;
  }

  std::string filled(std::string_view pattern) const {
    std::string text;
    for (std::size_t open = pattern.find('{'); open != std::string_view::npos; open = pattern.find('{')) {
      text += pattern.substr(0, open);
      pattern.remove_prefix(open + 1);
      std::size_t close = std::min(pattern.find('}'), pattern.size());
      if (pattern.find('{') < close) ++close;  // "{@map={2}}"
      text += placeholder(pattern.substr(0, close));
      pattern.remove_prefix(std::min(close + 1, pattern.size()));
    }
    return text += pattern;
  }

  std::string placeholder(std::string_view inside) const {
    if (inside.starts_with('+')) return of(inside.substr(1));
    if (inside.starts_with('@')) {
      const std::vector<std::string_view> parts = split(inside.substr(1), "=");
      return shown(
          Field{parts[0].empty() ? message_.field : std::string(parts[0]), parts.size() > 1 ? filled(parts[1]) : ""});
    }
    const std::size_t number = parse_number<std::size_t>(inside.substr(0, 1)).value_or(0);
    return shown(message_.arguments.at(number - 1), inside.substr(std::min<std::size_t>(2, inside.size())));
  }

  std::string shown(const Field& field) const {
    if (voice_.name_field != nullptr) return voice_.name_field(field, voice_);
    return field.value.empty() ? field.name : field.name + " " + field.value;
  }

  std::string shown(const Translations& texts) const {
    for (const Language language : {voice_.language, Language::English}) {
      const auto found = texts.find(std::string(catalogue_of(language).code));
      if (found != texts.end()) return found->second;
    }
    return texts.empty() ? "" : texts.begin()->second;
  }

  std::string shown(const Argument& argument, std::string_view style) const {
    const auto& content = argument.value().content;
    if (const auto* number = std::get_if<WholeNumber>(&content)) {
      return localised_number(number->digits, voice_.language, style == "n");
    }
    if (const auto* number = std::get_if<Decimal>(&content)) {
      return localised_number(with_decimals(number->value, number->decimals), voice_.language, style == "n");
    }
    if (const auto* field = std::get_if<Field>(&content)) return shown(*field);
    if (const auto* texts = std::get_if<Translations>(&content)) return shown(*texts);
    if (const auto* message = std::get_if<Message>(&content)) return voice_(*message);
    if (const auto* list = std::get_if<std::vector<Argument>>(&content)) return listed(*list, style);
    return std::get<std::string>(content);
  }

  std::string listed(const std::vector<Argument>& list, std::string_view style) const {
    if (list.size() > 1 && (style == "or" || style == "and")) {
      const std::vector<Argument> others(list.begin(), list.end() - 1);
      return voice_(style == "or" ? "io.or"_msg(others, list.back()) : "io.and"_msg(others, list.back()));
    }
    std::vector<std::string> items;
    items.reserve(list.size());
    for (const Argument& item : list) items.push_back(shown(item, ""));
    return join(items, style.empty() ? catalogue_of(voice_.language).list_mark : style);
  }

  const Message& message_;
  const Voice& voice_;
};

}  // namespace

std::span<const Entry> entries_of(std::string_view id, Language language) {
  const auto found = std::ranges::equal_range(catalogue_of(language).entries, id, {}, &Entry::id);
  return {found.begin(), found.end()};
}

std::string Voice::operator()(const Message& message) const { return Sentence(message, *this).of(message.id); }

std::vector<std::string> words_of(const Message& message, Language language) {
  const std::string list = with_plain_punctuation(Voice{language}(message));
  std::vector<std::string> found;
  for (const std::string_view word : split(list, ",")) found.emplace_back(trim(word));
  return found;
}

std::vector<std::string> words_in_every_language(const Message& message) {
  std::vector<std::string> found;
  for (const Language language : languages()) {
    for (std::string& word : words_of(message, language)) found.push_back(std::move(word));
  }
  return found;
}

std::string Voice::number(std::int64_t value) const { return localised_number(std::to_string(value), language, true); }

std::string Voice::number(Decimal value) const {
  return localised_number(with_decimals(value.value, value.decimals), language, true);
}

}  // namespace annoseed::io
