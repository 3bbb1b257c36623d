#include "io/message.hpp"

#include <ostream>

#include "io/argument_value.hpp"
#include "io/catalogue.hpp"

namespace annoseed::io {
namespace {

constinit const MessageUse* latest_use = nullptr;

}  // namespace

Argument::Argument(Value&& value) : value_(std::make_shared<const Value>(std::move(value))) {}
Argument::Argument(std::string_view text) : Argument(Value{std::string(text)}) {}
Argument::Argument(Decimal number) : Argument(Value{number}) {}
Argument::Argument(const Field& field) : Argument(Value{field}) {}
Argument::Argument(const Translations& texts) : Argument(Value{texts}) {}
Argument::Argument(const Message& message) : Argument(Value{message}) {}
Argument::Argument(const std::vector<Argument>& list) : Argument(Value{list}) {}

Argument Argument::whole(std::uint64_t bits, bool is_signed) {
  return Argument(
      Value{WholeNumber{is_signed ? std::to_string(static_cast<std::int64_t>(bits)) : std::to_string(bits)}});
}

Message Message::about(std::string_view field_at_fault) const { return {id, arguments, std::string(field_at_fault)}; }

bool operator==(const Message& a, const Message& b) { return a.id == b.id && Voice()(a) == Voice()(b); }

std::ostream& operator<<(std::ostream& out, const Message& message) { return out << Voice()(message); }

MessageUse::MessageUse(std::string_view message_id, std::size_t arguments) noexcept
    : id(message_id), argument_count(arguments), next(latest_use) {
  latest_use = this;
}

const MessageUse* first_message_use() { return latest_use; }

Message make_message(std::string_view id, std::initializer_list<Argument> arguments) { return {id, arguments, {}}; }

}  // namespace annoseed::io
