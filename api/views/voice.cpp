#include "api/views/voice.hpp"

#include <map>

#include "data/menu.hpp"
#include "data/worlds.hpp"

namespace annoseed::api {
namespace {

std::map<std::string, io::Message> control_labels() {
  std::map<std::string, io::Message> labels{{"want", "control.want"_msg()},
                                            {"want-starter", "control.want-starter"_msg()},
                                            {"avoid", "control.avoid"_msg()},
                                            {"max-rivers", "control.max-rivers"_msg()},
                                            {"near", "control.near"_msg()},
                                            {"far", "control.far"_msg()},
                                            {"min", "control.min"_msg()},
                                            {"max", "control.max"_msg()},
                                            {"grows", "control.grows"_msg()},
                                            {"mines", "control.mines"_msg()},
                                            {"extra-draws", "control.extra-draws"_msg()},
                                            {"rank", "control.rank"_msg()},
                                            {"top", "control.top"_msg()},
                                            {"weight", "control.weight"_msg()},
                                            {"score", "control.score"_msg()},
                                            {"seeds", "control.seeds"_msg()},
                                            {"SEED", "control.seed"_msg()}};
  for (const data::MenuChoice& choice : data::menu_choices({})) labels.emplace(choice.field, choice.label);
  return labels;
}

std::string quoted_label(const io::Field& field, const io::Voice& voice) {
  return voice("control.quoted"_msg(condition_label(field, voice)));
}

}  // namespace

std::string condition_label(const io::Field& field, const io::Voice& voice) {
  static const std::map<std::string, io::Message> labels = control_labels();
  if (field == io::Field{"avoid", "none"}) return voice("control.rivers_welcome"_msg());
  if (field == io::Field{"rank", "rivers"}) return voice("control.fewest_rivers"_msg());
  if (field.name == "avoid" && field.value.ends_with("rivers")) {
    const std::optional<data::World> world = data::parse_qualified_name(field.value).world;
    return voice(world ? "control.no_rivers_in"_msg(title(*world)) : "control.no_rivers"_msg());
  }
  const auto label = labels.find(field.name);
  return (label == labels.end() ? field.name : voice(label->second)) + (field.value.empty() ? "" : ": " + field.value);
}

io::Voice page_voice(io::Language language) { return {language, quoted_label, "@app"}; }

}  // namespace annoseed::api
