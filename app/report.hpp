// The app's page with a search's results inside: one file that needs no server.
#pragma once

#include "api/calls/calls.hpp"

namespace annoseed::app {

std::string report_page(const api::FindAnswer& answer, const api::Origin& origin, io::Language language);

/// Adds the call that needs the page's own files, "export/report".
api::Calls with_report(api::Calls calls);

}  // namespace annoseed::app
