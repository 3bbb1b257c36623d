#include "api/pack_diff.hpp"

#include "api/request/fields.hpp"
#include "api/request/seed_file.hpp"
#include "api/request/settings.hpp"
#include "io/error.hpp"

namespace annoseed::api {
namespace {

using data::Effect;

io::Message diff_verdict(data::EnumSet<Effect> effects) {
  if (effects.contains(Effect::Picks)) return "verdict.picks"_msg();
  if (effects.contains(Effect::Positions)) return "verdict.positions"_msg(effects.contains(Effect::Scores));
  if (effects.contains(Effect::Scores)) return "verdict.scores"_msg();
  if (effects.contains(Effect::Resources)) return "verdict.resources"_msg();
  return effects.empty() ? "verdict.nothing"_msg() : "verdict.details"_msg();
}

}  // namespace

Fields pack_diff_fields() {
  Fields settings = settings_fields();
  std::erase_if(settings, [](const FieldSpec& field) { return field.name == "pack"; });
  return Fields{pack_operand("OLD"), pack_operand("NEW"), path_field("seeds", "FILE", "help.diff_seeds"_msg())} +
         settings;
}

PackDiffRequest read_pack_diff_request(const Values& values, const Context& context) {
  constexpr std::size_t most_seeds = 100'000;  // Each takes some milliseconds.
  PackDiffRequest request{
      open_pack(values.required_text("OLD")), open_pack(values.required_text("NEW")), {}, read_settings(values)};
  if (const auto name = values.text("seeds")) request.seeds = read_seed_list(*name, context);
  if (request.seeds.size() > most_seeds)
    throw io::RequestError("diff.too_many_seeds"_msg(request.seeds.size(), most_seeds).about("seeds"));
  return request;
}

PackDiffAnswer pack_diff(const PackDiffRequest& request) {
  std::vector<data::Change> changes = data::diff_packs(*request.before, *request.after);
  data::EnumSet<Effect> effects;
  for (const data::Change& change : changes) effects.insert(change.effect);
  const bool is_unsure = !mods_of(*request.after).warnings.empty();
  return {.changes = std::move(changes),
          .maps_differ = effects.contains(Effect::Picks) || effects.contains(Effect::Positions),
          .scores_differ = effects.contains(Effect::Picks) || effects.contains(Effect::Scores),
          .resources_differ = effects.contains(Effect::Picks) || effects.contains(Effect::Resources),
          .is_unsure = is_unsure,
          .verdict = is_unsure ? "verdict.unsure"_msg() : diff_verdict(effects),
          .compared_seeds = request.seeds.size(),
          .changed_seeds = request.seeds.empty() ? std::vector<ChangedSeed>()
                                                 : changed_seeds(request.before->game(), request.after->game(),
                                                                 request.settings, request.seeds)};
}

}  // namespace annoseed::api
