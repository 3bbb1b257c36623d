// The page's form. Its address holds a query as `find` spells it, and only this file reads and writes that spelling.
// Nothing is judged here, so the form also shows a query that `find` refuses.
#pragma once

#include "api/json/json.hpp"
#include "api/seeds/find.hpp"

namespace annoseed::api {

/// Gives the fields of `find` that the page has a control for.
std::vector<std::string> query_field_names();

/// An address has each of those fields as an array of texts.
Json address_fields(const Values& values);
Values values_of_address(const Json& fields);

/// Takes the conditions, weights or values of these fields apart.
Json conditions_json(const Values& values, const std::vector<std::string>& fields, const data::Game& game,
                     const io::Voice& voice);

Json form_json(const Values& values, const data::Game& game, const io::Voice& voice);

/// Gives the fields that an `Edit` of answers.yaml changes.
Json edited_fields(const Values& values, const Json& edit, const Context& context);

/// Gives the fields that change when one condition goes and all others stay.
Json fields_without(const FindRequest& request, const io::Field& condition);

}  // namespace annoseed::api
