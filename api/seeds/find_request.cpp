#include <array>
#include <istream>

#include "api/file_kind.hpp"
#include "api/request/fields.hpp"
#include "api/request/map_style.hpp"
#include "api/request/output_path.hpp"
#include "api/request/seed_file.hpp"
#include "api/request/settings.hpp"
#include "api/seeds/find.hpp"
#include "api/seeds/workers.hpp"
#include "finder/store/folder_store.hpp"
#include "finder/store/seed_list.hpp"
#include "io/error.hpp"

namespace annoseed::api {
namespace {

std::size_t read_top(const Values& values) {
  const std::string text = values.required_text("top");
  if (io::equal_ignoring_case(text, "all")) return finder::most_listed_hits;
  const std::size_t top = finder::parse_seed(text).value_or(0);
  if (top >= 1 && top <= finder::most_listed_hits) return top;
  throw io::RequestError("find.bad_top"_msg(finder::most_listed_hits, text).about("top"));
}

finder::Request read_extent(const Values& values) {
  finder::Request search;
  search.top = read_top(values);
  search.ranks_every_hit = values.has("save");
  search.uses_baselines = !values.has("rescan");
  search.first = static_cast<data::Seed>(values.number("from").value());
  FieldSpec last = values.spec("to");
  last.least = search.first;
  search.last = static_cast<data::Seed>(whole_number(last, values.required_text("to")));
  return search;
}

io::Path read_cache_folder(const Values& values, const Context& context) {
  if (const auto folder = values.text("cache")) return *folder;
  return context.cache_folder ? *context.cache_folder : finder::default_cache_folder();
}

}  // namespace

Fields find_fields() {
  return settings_fields(MapCount::Many) + condition_fields() + scoring_fields() + search_fields() + worker_fields() +
         Fields{path_field("html", "FILE", "help.html"_msg()), path_field("plot", "DIR", "help.plot"_msg(most_plots))} +
         map_style_fields();
}

FindRequest read_find_request(const Values& values, const Context& context) {
  // One member at a time: when an initialiser throws, GCC 12 destroys the nested aggregates before it twice.
  FindRequest request{values};
  request.cache_folder = read_cache_folder(values, context);
  request.list_file = read_output_path(values, "save", Target::File);
  request.plot_folder = read_output_path(values, "plot", Target::Folder);
  request.plot_style = read_map_style(values, "plot", context);
  request.pack = open_pack(values, context);
  request.search = read_extent(values);
  request.workers = read_workers(values);
  ResolvedQuery resolved = read_query(values, request.pack->game(), context);
  request.search.query = std::move(resolved.query);
  require_drawn_world(request.plot_style, request.search.query.setups[0]);
  request.typed = std::move(resolved.typed);
  request.by_default = std::move(resolved.by_default);
  if (const auto name = values.text("seeds")) request.search.list = read_seed_list(*name, context);
  return request;
}

}  // namespace annoseed::api
