#include "api/saves/save.hpp"

#include <algorithm>

#include "api/request/command_line.hpp"
#include "api/saves/game_names.hpp"
#include "api/saves/game_report.hpp"
#include "api/saves/save_chart.hpp"
#include "api/saves/save_list.hpp"
#include "cli/command.hpp"
#include "cli/output.hpp"
#include "cli/watcher.hpp"
#include "data/resource_names.hpp"

namespace annoseed::cli {
namespace {

void print_save_list(const api::SaveList& list, const Console& console) {
  std::vector<Cells> rows;
  for (const api::ListedSave& save : list.saves) {
    rows.push_back({save.profile, api::date_text(save.saved_at), save.menu ? std::to_string(save.menu->seed) : "-",
                    save.menu ? console.voice(api::map_title(*save.menu)) : console.voice("save.unreadable"_msg()),
                    save.path.string()});
  }
  print_table({{"column.profile"_msg()},
               {"column.saved"_msg()},
               {"column.seed"_msg(), Align::Right},
               {"column.map"_msg()},
               {"column.save_file"_msg()}},
              rows, console);
  const auto newest =
      std::ranges::find_if(list.saves, [](const api::ListedSave& save) { return save.menu.has_value(); });
  if (newest == list.saves.end()) return;
  console.out << '\n';
  console.say("save.open_newest"_msg());
  console.out << "annoseed save " << api::shell_word(newest->path.string()) << '\n';
}

void list_player_saves(const api::SaveRequest& request, Format format, const Console& console) {
  const api::SaveList list = api::list_saves(request.folder ? std::vector{*request.folder} : api::save_folders());
  if (format == Format::Json) console.out << api::json_text(to_json(list, console.voice)) << '\n';
  if (!list.saves.empty()) {
    if (format == Format::Table) print_save_list(list, console);
    return;
  }
  std::vector<std::string> folders;
  for (const io::Path& folder : list.folders) folders.push_back(folder.string());
  console.note(folders.empty() ? "save.no_folder"_msg() : "save.none_found"_msg(folders));
}

Cells saved_island_cells(const data::Game& game, const extract::SavedIsland& island, const render::Sighting& sighting,
                         const io::Voice& voice) {
  std::vector<std::string> deposits;
  for (const auto& [guid, count] : island.deposits)
    deposits.push_back(io::concat(count, ' ', voice(resource_name(game, guid))));
  const bool has_tiles = sighting.island != nullptr && !sighting.island->is_character();
  return {sighting.name,
          voice("save.kind"_msg(sighting.kind)),
          std::to_string(island.position.x),
          std::to_string(island.position.y),
          std::to_string(island.rotation),
          has_tiles ? std::to_string(sighting.island->land_tiles) : "-",
          island.fertilities.empty() ? "-" : voice("io.text"_msg(resource_names(game, island.fertilities))),
          deposits.empty() ? "-" : voice("io.text"_msg(deposits))};
}

void print_saved_world(const api::SaveAnswer& answer, const api::WorldAnswer& world, const Console& console) {
  const data::Game& game = answer.pack->game();
  using enum Align;
  std::vector<Cells> rows;
  for (std::size_t i = 0; i < world.saved.islands.size(); ++i) {
    const extract::SavedIsland& island = world.saved.islands[i];
    const render::Sighting sighting = api::sighting_of(game, world.saved, island, console.voice);
    if (sighting.name.empty()) continue;
    rows.push_back(saved_island_cells(game, island, sighting, console.voice));
    if (world.check && std::ranges::count(world.check->unexpected, i) != 0) rows.back()[0] += " *";
  }
  console.say("save.world"_msg(world.title, world.saved.template_name, world.saved.islands.size() - rows.size()));
  print_table({{"column.island"_msg()},
               {"column.kind"_msg()},
               {"io.text"_msg("X"), Right},
               {"io.text"_msg("Y"), Right},
               {"column.rotation"_msg(), Right},
               {"column.tiles"_msg(), Right},
               {"column.saved_fertilities"_msg()},
               {"column.saved_deposits"_msg()}},
              rows, console);
  for (const io::Message& line : verdict(answer, world)) console.say(line);
  if (world.check && !world.check->unexpected.empty()) console.say("save.star"_msg());
  console.out << '\n';
}

void print_save(const api::SaveAnswer& answer, const Console& console) {
  const extract::Savegame& save = answer.save;
  console.say(answer.worth ? "save.seed_and_worth"_msg(save.seed, score_text(answer.worth->score, console.voice),
                                                       percentile_figure(answer.worth->percentile))
                           : "save.seed"_msg(save.seed));
  std::vector<io::Message> dlcs;
  for (const data::Guid dlc : save.dlcs) dlcs.push_back(api::dlc_title(dlc));
  console.say("save.dlcs"_msg(dlcs));
  console.say("save.mods"_msg(save.mods));
  console.out << '\n';
  for (const api::WorldAnswer& world : answer.worlds) print_saved_world(answer, world, console);
  if (save.kind == extract::GameKind::Scenario) return;
  if (is_worth_reporting(answer)) {
    console.say("save.please_report"_msg(api::where_reports_go()));
    console.out << '\n';
  }
  print_menu(menu_choices(save.settings), console);
  console.out << '\n';
  console.say("save.next"_msg());
  console.out << to_command(answer.show) << '\n' << to_command(answer.find) << '\n';
}

ExitStatus run_save(const api::Values& values, const Console& console) {
  const auto format = values.choice<Format>("format");
  Watcher watcher(console);
  const api::SaveRequest request = api::read_save_request(values, watcher.context());
  if (!request.file) {
    list_player_saves(request, format, console);
    return ExitStatus::Done;
  }
  const api::SaveAnswer answer =
      api::describe_save(api::read_save_or_report(*request.file), request, watcher.context());
  if (format == Format::Json) console.out << api::json_text(to_json(answer, console.voice)) << '\n';
  if (format == Format::Table) print_save(answer, console);
  if (request.report) console.note("save.wrote_report"_msg(request.report->string(), api::where_reports_go()));
  return ExitStatus::Done;
}

const Registration save_registration({
    .name = "save",
    .topic = Topic::Seeds,
    .summary = "summary.save"_msg(),
    .fields =
        [] {
          return api::save_fields() + format_field({Format::Table, Format::Json});
        },
    .examples = {"save", R"(save "Autosave 1.a7s" -o map.png)", R"(save "Autosave 1.a7s" --report my-game.txt)"},
    .run = run_save,
});

}  // namespace
}  // namespace annoseed::cli
