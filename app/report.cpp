#include "app/report.hpp"

#include <boost/algorithm/string/replace.hpp>

#include "api/views/report_json.hpp"
#include "app/page_files.hpp"

namespace annoseed::app {

std::string report_page(const api::FindAnswer& answer, const api::Origin& origin, io::Language language) {
  const std::string contents = api::json_text(api::report_json(answer, origin, language), -1);
  // A "<" in a name could end the script element. The contents go in last, so nothing in them is taken for a mark.
  std::string page(io::as_text(report_html_bytes()));
  boost::replace_first(page, "/*page.css*/", io::as_text(page_css_bytes()));
  boost::replace_first(page, "/*page.js*/", io::as_text(page_js_bytes()));
  boost::replace_first(page, "/*report*/", boost::replace_all_copy(contents, "<", "\\u003c"));
  return page;
}

api::Calls with_report(api::Calls calls) {
  calls["export/report"].answer = [](api::Call& call) -> api::Reply {
    const api::JobStatus search = api::requested_search(call);
    return api::Download{"application/octet-stream", report_page(*search.found, search.origin, call.voice.language)};
  };
  return calls;
}

}  // namespace annoseed::app
