#include "api/saves/save.hpp"

#include <algorithm>
#include <boost/filesystem/operations.hpp>
#include <utility>

#include "api/file_kind.hpp"
#include "api/request/fields.hpp"
#include "api/request/map_style.hpp"
#include "api/request/output_path.hpp"
#include "api/request/settings.hpp"
#include "api/saves/game_names.hpp"
#include "api/saves/game_report.hpp"
#include "api/saves/save_chart.hpp"
#include "api/seeds/find.hpp"
#include "api/seeds/show.hpp"
#include "data/mod_record.hpp"
#include "extract/save/save_search.hpp"
#include "finder/generator/generator.hpp"
#include "finder/statistics.hpp"
#include "io/error.hpp"
#include "render/paint/image_file.hpp"

namespace annoseed::api {
namespace {

std::optional<io::Path> read_save_output(const Values& values, std::string_view field, bool has_file) {
  if (values.has(field) && !has_file) throw io::RequestError("save.needs_file"_msg().about(field));
  return read_output_path(values, field, Target::File);
}

void read_style(const Values& values, const Context& context, SaveRequest& request) {
  const std::string world = values.required_text("world");
  request.pictured_session = session_from_word(world);
  if (!request.pictured_session && !io::equal_ignoring_case(world, "all")) {
    throw io::RequestError("save.unknown_world_word"_msg(world).about("world"));
  }
  // A save has more worlds than a style can name.
  Values style("save", map_style_fields() + Fields{values.spec("output")});
  style.add_beneath(values);
  if (values.has("world")) style.set("world", "all");
  request.style = read_map_style(style, "output", context);
}

SaveWorth worth_of_save(const data::Game& game, const SaveAnswer& answer, const finder::Scoring& scoring) {
  const finder::Setup setup = finder::set_up(game, answer.save.settings);
  data::Layout layout = finder::generate(setup, answer.save.seed);
  for (const WorldAnswer& world : answer.worlds) {
    if (!world.check || world.check->has_todays_islands()) continue;
    const data::World searched = searched_world(world.saved.session).value();
    if (!setup.worlds[searched].is_present()) continue;
    std::vector<data::PlacedIsland>& islands = layout.worlds[searched].islands;
    islands.clear();
    for (const extract::SavedIsland& saved : world.saved.islands) {
      if (const data::Island* island = known_island(game, saved)) islands.push_back({island, {}, 0});
    }
  }
  return {scoring.total(layout), finder::OrdinarySeeds(scoring, setup).percentile(scoring.total(layout))};
}

void check_worlds(SaveAnswer& answer, const finder::Scoring& scoring, const Context& context) try {
  const data::Game& game = answer.pack->game();
  bool has_searched_world = false;
  for (WorldAnswer& world : answer.worlds) {
    const std::optional<data::World> searched = searched_world(world.saved.session);
    const bool is_known = searched && std::ranges::count(game.templates, *searched, &data::MapTemplate::world) > 0;
    if (is_known) world.check = check_world(game, answer.save, world.saved, *searched);
    has_searched_world |= searched.has_value();
  }
  if (has_searched_world) answer.worth = worth_of_save(game, answer, scoring);
} catch (const io::RequestError& error) {
  context.warn("save.cannot_predict"_msg(error.message()));
}

Values request_like(std::string verb, Fields fields, const SaveRequest& request, const data::Settings& settings) {
  Values values(std::move(verb), std::move(fields));
  write_settings(settings, values);
  if (!request.pack_name.empty()) values.set("pack", request.pack_name);
  return values;
}

/// So that `show` gives the fertilities that the player has.
void add_extra_draws(SaveAnswer& answer) {
  std::vector<std::string> items;
  for (const WorldAnswer& world : answer.worlds) {
    if (!world.check || !world.check->extra_draws || world.check->cause == Cause::OlderGame) continue;
    if (world.check->extra_draws != world.check->predicted_extra_draws)
      items.push_back(io::concat(world.word, '=', *world.check->extra_draws));
  }
  answer.extra_draws = io::join(items, ",");
  if (!items.empty() && answer.show.declares("extra-draws")) answer.show.set("extra-draws", answer.extra_draws);
}

}  // namespace

Fields save_fields() {
  Fields fields{path_field("FILE", "", "help.save_file"_msg()), path_field("pack", "FILE", "help.pack"_msg()),
                path_field("report", "FILE", "help.save_report"_msg()),
                path_field("output", "FILE", "help.map_output"_msg()).with_letter('o')};
  for (FieldSpec& field : map_style_fields()) {
    if (field.name == "world") field = text_field("world", "WORLD", "help.save_world"_msg()).by_default("all");
    fields.push_back(std::move(field));
  }
  return fields;
}

SaveRequest read_save_request(const Values& values, const Context& context) {
  SaveRequest request;
  if (const std::optional<std::string> name = values.text("FILE")) {
    boost::system::error_code unreadable;
    (boost::filesystem::is_directory(*name, unreadable) ? request.folder : request.file) = *name;
  }
  request.picture = read_save_output(values, "output", request.file.has_value());
  if (request.picture) require_png_name(*request.picture);
  request.report = read_save_output(values, "report", request.file.has_value());
  read_style(values, context, request);
  request.pack = open_pack(values, context);
  request.pack_name = values.text("pack").value_or("");
  return request;
}

std::vector<io::Message> verdict(const SaveAnswer& answer, const WorldAnswer& world) {
  if (world.check) return verdict(*world.check);
  return {"save.not_predicted"_msg(answer.save.kind)};
}

bool is_worth_reporting(const SaveAnswer& answer) {
  return std::ranges::any_of(answer.worlds, [](const WorldAnswer& world) {
    return world.check ? world.check->is_worth_reporting() : world.saved.session == arctic_session;
  });
}

void require_away_from_saves(const io::Path& path, std::string_view field) {
  if (extract::is_among_saves(path) || io::equal_ignoring_case(path.extension().string(), ".a7s")) {
    throw io::RequestError("save.among_saves"_msg(path.string()).about(field));
  }
}

extract::Savegame read_save_or_report(io::ByteView bytes) {
  if (is_game_report(io::as_text(bytes))) return read_game_report(io::as_text(bytes));
  return extract::read_savegame(rda::Storage(rda::Contents{bytes}));
}

extract::Savegame read_save_or_report(const io::Path& path) {
  return expecting({FileKind::Savegame, FileKind::GameReport}, path, [&] {
    if (kind_of_file(path) != FileKind::GameReport) return extract::read_savegame(path);
    const io::LoadedFile file(path);
    return io::within(path.string(), [&] { return read_game_report(io::as_text(file.bytes())); });
  });
}

SaveAnswer describe_save(extract::Savegame save, const SaveRequest& request, const Context& context) {
  save.settings.dlc12 = was_made_with_dlc12(request.pack->game(), save);
  SaveAnswer answer{request.pack,
                    save,
                    {},
                    std::nullopt,
                    request_like("show", show_fields(), request, save.settings),
                    request_like("find", find_fields(), request, save.settings),
                    ""};
  for (const extract::SavedWorld& world : save.worlds) {
    std::string word = session_word(world.session);
    if (std::ranges::count(answer.worlds, word, &WorldAnswer::word) != 0)
      word += io::concat('-', answer.worlds.size() + 1);
    answer.worlds.push_back({world, std::move(word), session_title(save, world.session), std::nullopt});
  }
  if (save.kind == extract::GameKind::Ordinary) check_worlds(answer, request.scoring, context);
  answer.show.set("SEED", std::to_string(save.seed));
  add_extra_draws(answer);
  if (request.picture)
    io::write_file(*request.picture, encode_png(draw_save(answer, request.pictured_session, request.style)));
  if (request.report) io::write_file(*request.report, io::as_bytes(write_game_report(answer.save)));

  // Mods that changed nothing here are not worth a warning, and a report does not name its mods.
  const bool differs = std::ranges::any_of(
      answer.worlds, [](const WorldAnswer& world) { return world.check && !world.check->is_whole(); });
  const data::ModRecord record = mods_of(*request.pack);
  if (answer.worth && (differs || !record.empty()) && std::ranges::count(save.mods, "?") == 0) {
    for (const io::Message& warning : data::compare_mods(record, save.mods)) context.warn(warning);
  }
  if (save.kind != extract::GameKind::Scenario && save.seed > data::last_seed)
    context.warn("save.seed_out_of_range"_msg(data::last_seed));
  return answer;
}

}  // namespace annoseed::api
