// What the one-file report holds in place of a server: the answers to the page's calls, in each language.
#pragma once

#include "api/origin.hpp"
#include "api/seeds/find.hpp"

namespace annoseed::api {

/// The report opens in `language`, or in the browser's where that is English.
Json report_json(const FindAnswer& answer, const Origin& origin, io::Language language);

}  // namespace annoseed::api
