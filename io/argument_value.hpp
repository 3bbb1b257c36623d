// The inside of an Argument, for those who turn messages into text.
#pragma once

#include <variant>

#include "io/message.hpp"

namespace annoseed::io {

struct WholeNumber {
  std::string digits;  // after a minus sign, if any
};

struct Argument::Value {
  std::variant<std::string, WholeNumber, Decimal, Field, Translations, Message, std::vector<Argument>> content;
};

}  // namespace annoseed::io
