#include "api/plans/loose_template.hpp"

#include <algorithm>

#include "api/file_kind.hpp"
#include "api/request/fields.hpp"
#include "api/request/output_path.hpp"
#include "api/request/settings.hpp"
#include "data/placement.hpp"
#include "extract/assets/info_files.hpp"
#include "finder/generator/generator.hpp"
#include "finder/generator/placing.hpp"
#include "io/error.hpp"
#include "render/map/template_sheet.hpp"
#include "render/paint/image_file.hpp"

namespace annoseed::api {
namespace {

/// A mod's file mostly has the name of the template that it replaces.
data::World world_by_file_name(const data::Game& game, const std::string& file_name) {
  for (const data::MapTemplate& map : game.templates) {
    if (io::equal_ignoring_case(data::stem_of(map.path), data::stem_of(file_name))) return map.world;
  }
  return data::home_world;
}

}  // namespace

Fields template_fields() {
  FieldSpec world = choice_field("world", "WORLD", data::choices<data::World>(), "help.template_world"_msg());
  world.fallback.reset();
  return Fields{path_field("FILE", "", "help.template_file"_msg()).required(),
                number_field("seed", "SEED", 0, data::last_seed, "help.template_seed"_msg()), world,
                path_field("output", "FILE", "help.map_output"_msg()).with_letter('o'),
                number_field("size", "PX", 500, 8000, "help.size"_msg()).by_default("1500")} +
         settings_fields();
}

TemplateAnswer fill_template(io::ByteView file, const std::string& file_name, const Values& values,
                             const Context& context) {
  const SharedPack pack = open_pack(values, context);
  const data::World world =
      values.has("world") ? values.choice<data::World>("world") : world_by_file_name(pack->game(), file_name);
  data::MapTemplate read;
  const int unknown = io::within(file_name, [&] { return extract::read_template_info(file, read); });
  if (unknown > 0) context.warn("template.unknown_elements"_msg(unknown));

  const auto game = std::make_shared<data::Game>(pack->game());
  for (data::MapTemplate& map : game->templates) {
    if (map.world != world) continue;
    map.extent = read.extent;
    map.playable = read.playable;
    map.slots = read.slots;
    map.fixed = read.fixed;
    map.spawns = read.spawns;
  }
  const data::Settings settings = read_settings(values);
  const finder::Setup setup = finder::set_up(*game, settings, data::EnumSet<data::World>::full());
  if (!setup.worlds[world].is_present()) throw io::RequestError(finder::why_absent(world, settings).about("world"));
  TemplateAnswer answer{
      pack, game, {setup.worlds[world].templates.front()}, static_cast<int>(values.number("size").value())};
  if (const auto seed = values.number("seed")) {
    answer.world = finder::generate(setup, static_cast<data::Seed>(*seed)).worlds[world];
    finder::Draws draws(static_cast<data::Seed>(*seed));
    finder::place_world(setup, answer.world, draws);
    if (!answer.world.is_placed()) context.note("picture.may_move"_msg());
  }
  return answer;
}

TemplateAnswer loose_template(const Values& values, const Context& context) {
  const std::optional<io::Path> picture = read_output_path(values, "output", Target::File);
  if (picture) require_png_name(*picture);
  const io::Path path = values.required_text("FILE");
  TemplateAnswer answer = expecting({FileKind::Document}, path, [&] {
    return fill_template(io::LoadedFile(path).bytes(), path.string(), values, context);
  });
  if (picture) io::write_file(*picture, encode_png(draw_template(answer, context.voice)));
  return answer;
}

render::Image draw_template(const TemplateAnswer& answer, const io::Voice& voice) {
  return render::draw_template(render::ArtLibrary(*answer.pack), answer.world, answer.side, voice);
}

const data::Island* island_on(const data::WorldLayout& world, const data::Slot& slot) {
  const auto placed = std::ranges::find(world.islands, slot, &data::PlacedIsland::slot);
  return placed == world.islands.end() ? nullptr : placed->island;
}

Json to_json(const TemplateAnswer& answer) {
  const data::MapTemplate& map = *answer.world.map_template;
  Json json{{"world", word(map.world)}, {"extent", map.extent}, {"slots", Json::array()}, {"fixed", Json::array()}};
  for (const data::Slot& slot : map.slots) {
    const data::Island* const island = island_on(answer.world, slot);
    json["slots"].push_back({{"slot", json["slots"].size() + 1},
                             {"role", word(slot.role)},
                             {"size", word(slot.size)},
                             {"x", slot.position.x},
                             {"y", slot.position.y},
                             {"island", island != nullptr ? Json(island->name) : Json()}});
  }
  for (const data::FixedIsland& fixed : map.fixed) {
    json["fixed"].push_back(
        {{"path", fixed.path}, {"x", fixed.position.x}, {"y", fixed.position.y}, {"rotation", fixed.rotation}});
  }
  return json;
}

}  // namespace annoseed::api
