#include "api/seeds/find_files.hpp"

#include <algorithm>
#include <boost/filesystem/directory.hpp>
#include <boost/filesystem/operations.hpp>
#include <iomanip>
#include <set>

#include "api/request/output_path.hpp"
#include "finder/store/seed_list.hpp"
#include "io/parallel.hpp"
#include "render/paint/image_file.hpp"

namespace annoseed::api {
namespace {

/// "001-1707095715-corners.png": a folder lists the best first, and a seed may occur for two map types.
std::string plot_name(std::size_t rank, data::Seed seed, data::MapType map) {
  return io::concat(std::setfill('0'), std::setw(3), rank, "-", seed, "-", word(map), ".png");
}

/// Whether `plot_name` can give exactly this. A picture that the player has renamed is theirs.
bool is_plot_name(std::string_view name) {
  const std::vector<std::string_view> parts = io::split(name, "-.");
  if (parts.size() != 4) return false;
  const std::size_t rank = io::parse_number<std::size_t>(parts[0]).value_or(0);
  const auto seed = io::parse_number<data::Seed>(parts[1]);
  const auto map = data::from_word<data::MapType>(parts[2]);
  return rank >= 1 && rank <= most_plots && seed && map && name == plot_name(rank, *seed, *map);
}

/// Leaves the folder with one ranking: removes the maps of earlier searches, and nothing else.
void remove_earlier_plots(const FindAnswer& answer, const io::Path& folder, const Context& context) {
  namespace fs = boost::filesystem;
  std::set<std::string> current;
  for (const finder::Hit& hit : answer.shown().first(std::min(most_plots, answer.shown().size()))) {
    current.insert(plot_name(current.size() + 1, hit.seed, hit.map));
  }
  boost::system::error_code error;
  for (const io::Path& file : std::vector<io::Path>(fs::directory_iterator(folder, error), {})) {
    const std::string name = file.filename().string();
    if (!is_plot_name(name) || current.contains(name) || !fs::is_regular_file(fs::symlink_status(file, error)))
      continue;
    if (field_that_names(answer.request->values, file)) continue;
    fs::remove(file, error);
    if (error) context.warn("find.old_plot_stays"_msg(file.string(), error.message()));
  }
}

void write_plots(const FindAnswer& answer, const io::Path& folder, const Context& context) {
  constexpr unsigned most_at_once = 4;  // Each map has threads of its own, and a large one needs 0.7 GB.
  const render::MapStyle& style = answer.request->plot_style;
  const render::ArtLibrary library(*answer.request->pack);
  const std::vector<data::ScoredLayout> layouts = answer.layouts(most_plots);
  std::atomic<std::size_t> done = 0;
  const auto plot = [&](std::size_t i) {
    const data::Layout& layout = layouts[i].layout;
    const io::Path file = folder / plot_name(i + 1, layout.seed, layout.settings.map);
    require_no_other_use(answer.request->values, "plot", file);
    io::write_file(file, encode_png(draw_map(library, layouts[i], style)));
    context.report({++done, layouts.size(), "progress.maps"_msg()});
  };
  io::parallel_for(layouts.size(), plot, style.width > 4000 ? 1 : std::min(io::core_count(), most_at_once));
  context.note("find.drew"_msg(layouts.size() == most_plots, layouts.size(), folder.string()));
}

}  // namespace

void write_find_files(const FindAnswer& answer, const Context& context) {
  const FindRequest& request = *answer.request;
  if (request.list_file)
    io::write_file(*request.list_file, io::as_bytes(finder::format_seed_list(answer.query(), answer.found.best)));
  if (request.plot_folder && !answer.shown().empty()) write_plots(answer, *request.plot_folder, context);
  if (request.plot_folder) remove_earlier_plots(answer, *request.plot_folder, context);
}

}  // namespace annoseed::api
