#include "api/views/report_json.hpp"

#include <algorithm>
#include <map>
#include <nlohmann/json.hpp>
#include <set>

#include "api/request/command_line.hpp"
#include "api/views/findings_json.hpp"
#include "api/views/pool_json.hpp"
#include "api/views/start_json.hpp"
#include "api/views/voice.hpp"
#include "finder/generator/dealing.hpp"
#include "finder/generator/generator.hpp"
#include "io/parallel.hpp"
#include "render/island/web_art.hpp"

namespace annoseed::api {
namespace {

/// The same value in each language.
using Translated = std::map<io::Language, Json>;

const Json& in_english(const Translated& value) { return value.at(io::Language::English); }

Translated child(Translated& parent, const auto& key) {
  Translated part;
  for (const io::Language language : io::languages()) part[language] = std::move(parent[language][key]);
  return part;
}

/// The members or items in which `own` differs from `base`, by key or index. A value that replaces another is in an
/// array.
Json changes_to(const Json& base, const Json& own) {
  if (!base.is_structured() || base.type() != own.type() || base.size() != own.size()) return Json::array({own});
  Json changes = Json::object();
  auto mine = own.items().begin();
  for (const auto& [key, value] : base.items()) {
    if (mine.key() != key) return Json::array({own});
    if (mine.value() != value) changes[key] = changes_to(value, mine.value());
    ++mine;
  }
  return changes;
}

/// The English, and what each other language changes in it.
Json pack_languages(const Translated& whole) {
  Json packed{{"en", in_english(whole)}};
  for (const auto& [language, value] : whole) {
    if (value != in_english(whole))
      packed[std::string(catalogue_of(language).code)] = changes_to(in_english(whole), value);
  }
  return packed;
}

/// Stores what many seeds share once. app/page/src/core/report.ts puts it together again.
class Packer {
 public:
  Json pack_seed(Translated maps) {
    const Json& first = in_english(maps);
    Json packed{{"figures", only(first, {"seed", "score", "land", "rivers"})},
                {"part", number_of(maps, {"settings", "menu", "notes"})}};
    Translated charts = child(maps, "charts");
    for (std::size_t i = 0; i < in_english(charts).size(); ++i)
      packed["charts"].push_back(pack_chart(child(charts, i)));
    return packed;
  }

  Json parts = Json::array();
  std::set<std::string> stems;

 private:
  using Keys = std::initializer_list<const char*>;

  static Json only(const Json& object, Keys keys) {
    Json part = Json::object();
    for (const char* key : keys) {
      if (object.contains(key)) part[key] = object[key];
    }
    return part;
  }

  std::size_t number_of(const Translated& whole, Keys keys) {
    Translated own;
    for (const auto& [language, value] : whole) own[language] = only(value, keys);
    Json part = pack_languages(own);
    const auto [entry, is_new] = numbers_.emplace(json_text(part, -1), parts.size());
    if (is_new) parts.push_back(std::move(part));
    return entry->second;
  }

  /// Gives the figure's place, and then its parts. Its other points go relative to that place, which makes them recur.
  Json pack_figure(Translated figure) {
    Json packed = in_english(figure).at("at");
    for (auto& [language, each] : figure) {
      for (const char* const point : {"heart", "centre"}) {
        for (const std::size_t axis : {0, 1})
          each[point][axis] = each[point][axis].get<int>() - packed[axis].get<int>();
      }
    }
    stems.insert(in_english(figure).at("art").at("stem").get<std::string>());
    const auto add = [&](Keys keys) {
      if (in_english(figure).contains(*keys.begin())) packed.push_back(number_of(figure, keys));
    };
    add({"art", "kind", "name", "word", "size", "tiles", "river", "likeness", "is_fixed"});
    add({"turn", "heart", "centre"});
    for (const char* const key : {"slot", "fertilities", "mines", "player", "meets"}) add({key});
    return packed;
  }

  Json pack_chart(Translated chart) {
    Json packed{number_of(chart, {"world", "title", "climate", "view", "playable", "ship_starts", "notes"}),
                only(in_english(chart), {"tiles", "rivers", "shares", "rings"}), Json::array()};
    Translated figures = child(chart, "figures");
    for (std::size_t i = 0; i < in_english(figures).size(); ++i)
      packed.back().push_back(pack_figure(child(figures, i)));
    return packed;
  }

  std::map<std::string, std::size_t> numbers_;
};

/// A report is passed on, so it names only the files that its results depend on, and not their folders.
std::string reported_command(Values values) {
  for (const FieldSpec& field : values.fields()) {
    if (field.type == FieldType::Path && field.name != "seeds" && field.name != "pack") values.erase(field.name);
  }
  return to_command(with_bare_file_names(values));
}

Json answers_json(const FindAnswer& answer, const Origin& origin, const render::ArtLibrary& library,
                  const io::Voice& voice) {
  const std::string command = reported_command(answer.request->values);
  return {{"state", state_json(origin, origin.id, voice)},
          {"start", start_json(library.pack().game(), voice)},
          {"check", {{"needs_scan", false}, {"job", "report"}, {"command", command}, {"notes", Json::array()}}},
          {"job", {{"state", "done"}, {"notes", Json::array()}, {"findings", findings_json(answer, voice)}}},
          {"pool", pool_json(library, answer.query().setups[0].settings, voice)}};
}

/// An island that is only in the atlas gets the sharpness of its thumbnail there.
Json pictures_json(const render::ArtLibrary& library, const std::set<std::string>& on_maps, const Json& atlas) {
  std::vector<std::string> stems(on_maps.begin(), on_maps.end());
  for (const Json& island : atlas) {
    const auto stem = island["art"]["stem"].get<std::string>();
    if (!on_maps.contains(stem)) stems.push_back(stem);
  }
  std::vector<render::WebArt> arts(stems.size());
  io::parallel_for(stems.size(), [&](std::size_t i) {
    arts[i] = render::web_art(library.of(stems[i]), i < on_maps.size() ? 0.8F : 0.5F);
  });
  Json pictures = Json::object();
  for (std::size_t i = 0; i < stems.size(); ++i) {
    pictures[stems[i]] = {{"colour", arts[i].colour}, {"opacity", arts[i].opacity}};
  }
  return pictures;
}

}  // namespace

Json report_json(const FindAnswer& answer, const Origin& origin, io::Language language) {
  const render::ArtLibrary library(*answer.request->pack);
  Json contents{{"language", catalogue_of(language).code}, {"seeds", Json::object()}};
  Packer packer;
  for (const data::ScoredLayout& scored : answer.layouts(most_rows)) {
    std::vector<io::Message> caveats = finder::caveats(scored.layout);
    const auto doubts = finder::unconfirmed_in_deal(scored.layout.settings, scored.layout.present_worlds());
    if (!doubts.empty() && library.pack().game().resources) caveats.push_back("deal.unconfirmed"_msg(doubts));
    Translated maps;
    for (const io::Language each : io::languages()) {
      const io::Voice voice = page_voice(each);
      maps[each] = maps_json(library, scored, voice);
      add_evidence(answer.request->typed, scored.layout, voice, maps[each]);
      for (const io::Message& caveat : caveats) maps[each]["notes"].push_back(voice(caveat));
    }
    const std::string key = io::concat(scored.layout.seed, ' ', word(scored.layout.settings.map));
    contents["seeds"][key] = packer.pack_seed(std::move(maps));
  }
  Translated answers;
  for (const io::Language each : io::languages()) {
    answers[each] = answers_json(answer, origin, library, page_voice(each));
    answers[each]["pool"]["templates"] = Json::array();
  }
  contents["answers"] = pack_languages(answers);
  contents["parts"] = std::move(packer.parts);
  Json pictures = pictures_json(library, packer.stems, in_english(answers)["pool"]["islands"]);
  contents["pictures"] = std::move(pictures);
  return contents;
}

}  // namespace annoseed::api
