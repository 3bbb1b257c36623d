// What a library has to say, as a value. A catalogue (catalogue.hpp) turns it into a sentence.
#pragma once

#include <algorithm>
#include <concepts>
#include <cstdint>
#include <iosfwd>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace annoseed::io {

/// A field of a request, and perhaps its value. Each front end has its own name for it.
struct Field {
  std::string name;
  std::string value;

  bool operator==(const Field&) const = default;
};

struct Decimal {
  double value = 0;
  int decimals = 1;
};

/// A text that is not ours, such as the name of a mod's resource, by the codes of the languages that it comes in.
using Translations = std::map<std::string, std::string>;

struct Message;

/// Text is shown as it is and is never read as a pattern.
class Argument {
 public:
  struct Value;

  Argument(std::string_view text);
  Argument(const std::string& text) : Argument(std::string_view(text)) {}
  Argument(const char* text) : Argument(std::string_view(text)) {}
  Argument(Decimal number);
  Argument(const Field& field);
  Argument(const Translations& texts);
  Argument(const Message& message);
  Argument(const std::vector<Argument>& list);

  template <std::same_as<bool> Bool>
  Argument(Bool value) : Argument(value ? "yes" : "no") {}

  template <std::integral Integer>
  requires(!std::same_as<Integer, bool>) Argument(Integer number)
      : Argument(whole(static_cast<std::uint64_t>(number), std::is_signed_v<Integer>)) {}

  /// An enum that has `words`.
  template <typename Enum>
  requires std::is_enum_v<Enum> Argument(Enum value) : Argument(words(value)[static_cast<std::size_t>(value)]) {}

  template <typename Item>
  Argument(const std::vector<Item>& list) : Argument(std::vector<Argument>(list.begin(), list.end())) {}

  const Value& value() const { return *value_; }

 private:
  explicit Argument(Value&& value);
  static Argument whole(std::uint64_t bits, bool is_signed);

  std::shared_ptr<const Value> value_;
};

/// Made with `"area.id"_msg(arguments...)`.
struct Message {
  std::string_view id;
  std::vector<Argument> arguments;
  std::string field;  // the one at fault, if any

  Message about(std::string_view field_at_fault) const;
};

/// Both of these go by the English sentence.
bool operator==(const Message& a, const Message& b);
std::ostream& operator<<(std::ostream& out, const Message& message);

/// A place in the program that makes a message. They form a list, which a test holds against the catalogues.
struct MessageUse {
  MessageUse(std::string_view message_id, std::size_t arguments) noexcept;

  std::string_view id;
  std::size_t argument_count;
  const MessageUse* next;
};

const MessageUse* first_message_use();

template <std::size_t Size>
struct MessageId {
  constexpr MessageId(const char (&literal)[Size]) { std::copy_n(literal, Size, letters); }

  char letters[Size]{};
};

template <MessageId Id, std::size_t ArgumentCount>
inline const MessageUse message_use{Id.letters, ArgumentCount};

Message make_message(std::string_view id, std::initializer_list<Argument> arguments);

template <MessageId Id>
struct MessageMaker {
  template <typename... Arguments>
  Message operator()(const Arguments&... arguments) const {
    [[maybe_unused]] const MessageUse& listed = message_use<Id, sizeof...(Arguments)>;
    return make_message(Id.letters, {Argument(arguments)...});
  }
};

}  // namespace annoseed::io

namespace annoseed {

template <io::MessageId Id>
constexpr io::MessageMaker<Id> operator""_msg() {
  return {};
}

}  // namespace annoseed
