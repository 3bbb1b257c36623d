#pragma once

#include "io/catalogue.hpp"

namespace annoseed::api {

/// Calls a field by the label of its control.
io::Voice page_voice(io::Language language);

/// "Wanted: L4"
std::string condition_label(const io::Field& field, const io::Voice& voice);

}  // namespace annoseed::api
