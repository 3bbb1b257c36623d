#include <utility>

#include "api/json/json.hpp"
#include "io/error.hpp"

namespace annoseed::api {
namespace {

std::string scalar_text(const FieldSpec& field, const Json& value) {
  if (value.is_string()) return value.get<std::string>();
  if (value.is_boolean()) return value.get<bool>() ? "on" : "off";
  if (value.is_number()) {
    // A number in JSON has no separator between thousands, so 35.125 must not look as if it could.
    const std::string digits = value.dump();
    return value.is_number_float() && digits.find('.') + 4 == digits.size() && digits.find('e') == std::string::npos
               ? digits + '0'
               : digits;
  }
  throw io::RequestError("json.not_a_value"_msg().about(field.name));
}

void add_json(const FieldSpec& field, const Json& value, Values& values) {
  const bool takes_many = field.type == FieldType::List || field.presence == Presence::Repeated;
  if (value.is_array() && takes_many) {
    for (const Json& item : value) values.add(field.name, scalar_text(field, item));
  } else if (value.is_object() && takes_many) {
    for (const auto& item : value.items()) values.add(field.name, item.key() + "=" + scalar_text(field, item.value()));
  } else {
    values.add(field.name, scalar_text(field, value));
  }
}

}  // namespace

Json parse_json(std::string_view text, std::size_t most_parts) {
  constexpr int most_depth = 16;
  std::size_t parts = 0;
  const auto count = [&](int depth, Json::parse_event_t, const Json&) {
    if (depth > most_depth || ++parts > most_parts) {
      throw io::RequestError("app.json_too_large"_msg(most_depth, most_parts));
    }
    return true;
  };
  Json json = Json::parse(text, count, false);
  if (json.is_discarded()) throw io::RequestError("app.not_json"_msg());
  return json;
}

Values values_from_json(std::string verb, Fields fields, const Json& body, Paths paths) {
  if (!body.is_object()) throw io::RequestError("json.not_an_object"_msg());
  Values values(std::move(verb), std::move(fields));
  for (const auto& item : body.items()) {
    // An operand that repeats also goes by its plural: "seeds".
    const std::string singular = item.key().substr(0, item.key().size() - (item.key().ends_with('s') ? 1 : 0));
    const bool is_plural = !values.declares(item.key()) && values.declares(singular) &&
                           values.spec(singular).is_operand() && values.spec(singular).presence == Presence::Repeated;
    const FieldSpec& field = values.spec(is_plural ? singular : item.key());
    if (item.value().is_null()) continue;
    if (field.type == FieldType::Path && paths == Paths::Refused)
      throw io::RequestError("json.path_refused"_msg().about(field.name));
    add_json(field, item.value(), values);
  }
  return values;
}

Json to_json(const Values& values) {
  Json json = Json::object();
  for (const FieldSpec& field : values.fields()) {
    if (!values.has(field.name)) continue;
    Json& value = json[normal_name(field.name)];
    if (field.type == FieldType::Switch) {
      value = true;
    } else if (field.type == FieldType::List) {
      value = values.list(field.name);
    } else if (field.presence == Presence::Repeated) {
      value = values.repetitions(field.name);
    } else {
      value = values.required_text(field.name);
    }
  }
  return json;
}

}  // namespace annoseed::api
