// The table of calls with no server: jobs run where they are started, as they would in a browser's worker.
#include "api/calls/calls.hpp"

#include <array>

#include "api/request/settings.hpp"
#include "api/views/voice.hpp"
#include "test/support/support.hpp"

namespace annoseed::test {
BOOST_AUTO_TEST_SUITE(api_calls)

using api::Json;

struct Caller {
  explicit Caller(const io::Path& folder, const api::SharedPack& pack = nullptr)
      : session(folder / "app", folder, pack, [](const std::function<void()>& work) {
          work();
          return std::future<void>();
        }) {}

  api::Reply reply(const std::string& name, const Json& request, const std::string& file = "") {
    api::Call call{session, api::page_voice(io::Language::English), request, file};
    return api::all_calls().at(name).answer(call);
  }
  Json operator()(const std::string& name, const std::string& request = "{}", const std::string& file = "") {
    return std::get<Json>(reply(name, Json::parse(request), file));
  }
  std::string text(const std::string& name, const Json& request = Json::object()) {
    return std::get<api::Download>(reply(name, request)).bytes;
  }
  std::string edit(const std::string& fields, const std::string& members) {
    return (*this)("edit", R"({"fields": )" + fields + ", " + members + "}").dump();
  }

  api::Session session;
};

struct Called {
  TempFolder folder;
  Caller call{folder.path()};
};

api::SharedPack altered_pack(const TempFolder& folder, const std::function<void(data::Game&)>& alter) {
  data::Game game = data::builtin_pack().game();
  alter(game);
  io::write_file(folder / "altered.pack", data::write_pack(game, {}));
  return api::open_pack(folder / "altered.pack");
}

void remove_old_l1(data::Game& game) {
  std::erase_if(game.islands,
                [](const data::Island& island) { return island.region == data::Region::Old && island.name == "L1"; });
}

BOOST_AUTO_TEST_CASE(every_call_is_described) {
  const std::string described = read_text(source_path("api/calls/answers.yaml"));
  for (const auto& [name, spec] : api::all_calls()) BOOST_TEST(contains(described, "\n  " + name + ": "), name);
}

BOOST_FIXTURE_TEST_CASE(a_search_needs_no_thread, Called) {
  const Json job = call("job", call("find").dump());
  BOOST_TEST(job["result"]["results"][0]["seed"] == 1707095715);
  BOOST_TEST(job["result"]["data"]["source"] == "builtin");
}

BOOST_FIXTURE_TEST_CASE(two_folders_are_two_extractions, Called) {
  const auto extract = [&](const std::string& name) {
    const Json started = call("game/extract", Json{{"folder", folder / name}}.dump());
    return call.session.jobs.latest([&](const api::Job& job) { return started["job"] == job.id; })->key;
  };
  BOOST_TEST(extract("one") != extract("other"));
}

BOOST_FIXTURE_TEST_CASE(the_form_takes_conditions_apart, Called) {
  const Json form = call("form", R"({"fields": {"want": ["cape:l4*@7"], "avoid": ["none"], "weight": ["new=0,5"],
                                    "near": ["new:Sarmento,L8=500"]}})");
  BOOST_TEST(form["rivers"] == "any");
  std::string parts;
  for (const Json& each : form["conditions"]) {
    for (const char* key : {"world", "name", "either_twin", "slot", "other", "amount"}) parts += each[key].dump();
    parts += '\n';
  }
  BOOST_TEST(parts == R"("""new"false0"""0,5"
"cape""L4"true7""""
"new""Sarmento"false0"L8""500"
)");
}

BOOST_FIXTURE_TEST_CASE(a_label_calls_a_landmark_by_its_title, Called) {
  const Json form = call("form", R"({"fields": {"near": ["cape:CrownFalls,L4=500"]}})");
  BOOST_TEST(contains(form["conditions"][0]["label"].dump(), "Crown Falls"));
}

BOOST_FIXTURE_TEST_CASE(an_island_has_one_wish_and_a_slot_one_island, Called) {
  const std::string fields = R"({"want": ["L4,L1@7,cape:L4"], "grows": ["L4=hops"]})";
  BOOST_TEST(call.edit(fields, R"("add": [{"field": "avoid", "world": "old", "name": "L4"}])") ==
             R"({"avoid":["L4"],"want":["L1@7","cape:L4"],"grows":[]})");
  BOOST_TEST(call.edit(fields, R"("add": [{"field": "want", "world": "old", "name": "L4", "slot": 7,
                                          "either_twin": true}])") ==
             R"({"want":["cape:L4","L4*@7"],"grows":["L4*=hops"]})");
}

BOOST_FIXTURE_TEST_CASE(a_preset_changes_only_the_goal, Called) {
  BOOST_TEST(call.edit(R"({"map": ["arc"], "dlc12": ["off"], "avoid": ["none", "M3"], "weight": ["new=1"]})",
                       R"("preset": "fewest-rivers")") == R"({"avoid":["M3"],"rank":["rivers"],"weight":[]})");
}

BOOST_FIXTURE_TEST_CASE(shares_are_a_goal_and_their_players_go_with_it, Called) {
  BOOST_TEST(call.edit("{}", R"("preset": "fair-multiplayer")") == R"({"rank":["share"]})");
  BOOST_TEST(call.edit(R"({"rank": ["share"], "players": ["3"]})", R"("preset": "")") == R"({"rank":[],"players":[]})");
}

BOOST_FIXTURE_TEST_CASE(a_first_game_has_the_least_round_reach_with_a_hundred_hits, Called) {
  const Json fields = call("edit", R"({"fields": {}, "preset": "first-game"})");
  const Json wish = call("form", Json{{"fields", fields}}.dump())["conditions"].at(0);
  BOOST_TEST(wish["name"] == "starter");
  const int tiles = std::stoi(wish["amount"].get<std::string>());
  BOOST_TEST(tiles % 100 == 0);
  const auto hits_within = [&](int most) {
    const std::string reach = io::concat("starter=", most, ":grapes,nitre,potatoes,peppers,grain,hops,furs");
    BOOST_TEST((wish["text"] == reach) == (most == tiles), wish["text"]);
    const Json started = call("find", Json{{"reach", reach}, {"top", 100}}.dump());
    return call("job", started.dump())["result"]["results"].size();
  };
  BOOST_TEST(hits_within(tiles) == 100);
  BOOST_TEST(hits_within(tiles - 100) < 100);
  BOOST_TEST(call.edit(fields.dump(), R"("preset": "fewest-rivers")") == R"({"reach":[],"rank":["rivers"]})");
}

BOOST_FIXTURE_TEST_CASE(a_sentence_is_taken_apart_worded_and_spelt_again, Called) {
  const std::vector<std::array<std::string, 3>> wishes{
      {"want-starter", "L4*/L6", "As starter: L4 with or without its river or L6"},
      {"want", "cape:medium", "Wanted: a medium island (Cape Trelawney)"},
      {"min", "L1/L4/L6=2", "At least: L1, L4 or L6, 2"},
      {"near", "Blake,L4/small=400", "Distance at most: Blake – L4 or a small island, 400 tiles"},
      {"mines", "new:any=oil:12,gold", "Mines: any island (The New World) with 12 × oil and gold"},
      {"reach", "starter=600:hops,zinc:2", "Within reach: a starter island with hops and 2 × zinc, 600 tiles"}};
  for (const auto& [field, text, label] : wishes) {
    Json request;
    request["fields"][field] = Json::array({text});
    Json wish = call("form", request.dump())["conditions"].at(0);
    BOOST_TEST(wish["control"] == "sentence");
    BOOST_TEST(wish["label"] == label);
    wish["name"] = wish["other"] = wish["text"] = "";
    BOOST_TEST(call("edit", R"({"fields": {}, "add": [)" + wish.dump() + "]}").dump() == request["fields"].dump());
  }
}

BOOST_FIXTURE_TEST_CASE(a_word_means_the_resource_that_its_world_offers, Called) {
  const Json offered = call("start")["resources"];
  for (const std::string world : {"old", "new"}) {
    const Json wish = call("form", R"({"fields": {"mines": [")" + world + R"(:any=oil"]}})")["conditions"].at(0);
    const auto is_it = [&](const Json& each) { return each["guid"] == wish["resources"].at(0); };
    BOOST_TEST(contains((*std::find_if(offered.begin(), offered.end(), is_it))["regions"].dump(), world));
  }
}

BOOST_FIXTURE_TEST_CASE(each_new_wish_leaves_hits, Called) {
  for (const char* world : {"old", "cape", "new", "enbesa"}) {
    for (const char* field : {"reach", "grows", "mines", "near", "far", "want", "min", "max"}) {
      if (io::concat(world, field) == "enbesamines") continue;  // Enbesa has no deposits.
      const Json edit{{"fields", Json::object()}, {"wish", {{"field", field}, {"world", world}}}};
      const Json text = call("edit", edit.dump()).at(field).at(0);
      BOOST_TEST_CONTEXT(field << ' ' << text) {
        BOOST_TEST(text.get<std::string>().starts_with(io::concat(world, ':')) == (world != std::string("old")));
        const Json started = call("find", Json{{field, text}, {"top", 1}}.dump());
        BOOST_TEST(call("job", started.dump())["result"]["results"].size() == 1);
      }
    }
  }
}

BOOST_FIXTURE_TEST_CASE(a_new_wish_keeps_its_island_and_ousts_none, Called) {
  BOOST_TEST(contains(call.edit("{}", R"("wish": {"field": "near", "name": "L4R"})"), R"(["L4R,starters=)"));
  BOOST_TEST(contains(call.edit("{}", R"("wish": {"field": "far", "name": "L4", "other": "Kahina"})"), "L4,Kahina="));
  Json fields = Json::object();
  for (std::size_t count = 1; count <= 3; ++count) {
    fields = call("edit", R"({"wish": {"field": "min"}, "fields": )" + fields.dump() + "}");
    BOOST_TEST(fields["min"].size() == count);
  }
  BOOST_CHECK_THROW(call.edit(R"({"dlc1": ["off"]})", R"("wish": {"field": "min", "world": "cape"})"),
                    io::RequestError);
  BOOST_CHECK_THROW(call.edit("{}", R"("wish": {"field": "seeds"})"), io::RequestError);
}

BOOST_FIXTURE_TEST_CASE(a_forecast_is_near_the_count_of_a_scan, Called) {
  const auto ratio = [&](const std::string& query, double counted) {
    return call("forecast", query)["hits"].get<double>() / counted;
  };
  BOOST_TEST(ratio("{}", 745) == 1.0, boost::test_tools::tolerance(1.0));  // the original's list for Corners
  const std::string few = R"({"avoid": "none", "want": "L4", "grows": "L4=hops", "to": 9999, "top": 10000})";
  const Json hits = call("job", call("find", few).dump())["result"]["results"];
  BOOST_TEST(ratio(few, static_cast<double>(hits.size())) == 1.0, boost::test_tools::tolerance(0.4));
}

BOOST_FIXTURE_TEST_CASE(each_dlc_is_remembered_by_itself, Called) {
  call("dlcs", R"({"dlc1": "off", "dlc12": "off"})");
  call("dlcs", R"({"dlc6": "off", "dlc12": "on", "map": "arc"})");
  BOOST_CHECK_THROW(call("dlcs", R"({"dlc1": "maybe"})"), io::RequestError);
  BOOST_TEST(Caller(folder.path())("state")["dlcs"].dump() == R"({"dlc1":"off","dlc6":"off"})");
}

BOOST_FIXTURE_TEST_CASE(dropping_a_condition_keeps_all_others, Called) {
  Json started = call("find", R"({"want": ["l1", "l2"], "from": 8463, "to": 8463})");
  started["rows"] = true;
  const Json job = call("job", started.dump());
  std::map<std::string, std::string> without;
  for (const Json& odds : job["findings"]["odds"]) without[odds["condition"]] = odds["without"].dump();
  BOOST_TEST(without["Wanted: L1"] == R"({"want":["L2"]})");
  BOOST_TEST(without["No rivers: The New World"] == R"({"avoid":["old:rivers","cape:rivers"]})");
}

BOOST_FIXTURE_TEST_CASE(exports_name_an_imported_list_without_its_folder, Called) {
  const Json list = call("import/list", R"({"name": "mine.txt"})", "8463\n5\n")["list"][0];
  const std::string query = call.text("export/query", {{"list", list}});
  BOOST_TEST(query == "seeds = " + list.get<std::string>() + ".txt\n");
  BOOST_TEST(call.text("export/list", {{"list", list}}) == "8463\n5\n");
  BOOST_TEST(call("import/query", "{}", query)["fields"]["list"][0] == list);
}

BOOST_AUTO_TEST_CASE(the_id_changes_with_the_maps_and_with_nothing_else) {
  const TempFolder folder;
  const std::string plain = api::origin_of(data::builtin_pack()).id;
  const auto id_after = [&](const auto& alter) { return api::origin_of(*altered_pack(folder, alter)).id; };
  BOOST_TEST(id_after([](data::Game& game) { game.shapes.clear(); }) == plain);
  BOOST_TEST(id_after([](data::Game& game) { game.islands.back().harbour_tiles = 7; }) == plain);
  BOOST_TEST(id_after(remove_old_l1) != plain);
  BOOST_TEST(id_after([](data::Game& game) { game.templates[0].slots[0].position.x += 8; }) != plain);
  BOOST_TEST(id_after([](data::Game& game) { ++game.resources->sets[data::ResourceKind::Fertility][0].priority; }) !=
             plain);
}

BOOST_AUTO_TEST_CASE(a_pack_is_kept_while_a_favourite_names_it) {
  const TempFolder folder;
  const api::SharedPack pack = altered_pack(folder, remove_old_l1);
  const Json favourite{{"seed", 8463}, {"settings", {{"map", "arc"}}}, {"data", api::origin_of(*pack).id}};
  const Json asked{{"seed", 8463}, {"map", "arc"}, {"kept_for", favourite["data"]}, {"as_kept", true}};
  const Json then = Caller(folder.path(), pack)("maps", asked.dump());
  BOOST_TEST(Caller(folder.path())("maps", asked.dump())["kept"]["map"] == "unknown");

  Caller(folder.path(), pack)("favourites/keep", favourite.dump());
  const Json later = Caller(folder.path())("maps", asked.dump());
  BOOST_TEST(later["kept"]["map"] == "other");
  BOOST_TEST(later["charts"].dump() == then["charts"].dump());

  folder.write("app/favourites.json", "[]");
  BOOST_TEST(Caller(folder.path())("maps", asked.dump())["kept"]["map"] == "unknown");
}

BOOST_FIXTURE_TEST_CASE(no_call_loses_a_note, Called) {
  const auto note_after = [&](const std::string& name, const std::string& more = "") {
    return call("favourites/" + name, R"({"seed": 5, "settings": {})" + more + "}").at(0)["note"];
  };
  BOOST_TEST(note_after("change", R"(, "note": "ours")") == "ours");
  BOOST_TEST(note_after("keep") == "ours");
  BOOST_TEST(note_after("change", R"(, "note": "theirs", "seen_notes": [""])") == "ours\ntheirs");
  BOOST_TEST(note_after("change", R"(, "note": "all", "seen_notes": ["ours\ntheirs"])") == "all");
  note_after("drop");
  BOOST_TEST(!contains(call.text("export/favourites"), "all"));
  BOOST_TEST(note_after("keep") == "all");
}

BOOST_AUTO_TEST_CASE(stored_favourites_of_every_format_open_whole_and_can_be_imported) {
  for (const char* name : {"format-1.favourites.json", "format-2.favourites.json"}) {
    const std::string stored = read_text(source_path(std::string("test/data/stored/") + name));
    const Json file = Json::parse(stored);
    const Json& entries = file.is_array() ? file : file["favourites"];
    Called own;
    own.folder.write("app/favourites.json", stored);
    own.call("favourites/keep", Json{{"seed", entries[0]["seed"]}, {"settings", entries[0]["settings"]}}.dump());
    BOOST_TEST(Json::parse(read_text(own.folder / "app/favourites.json"))["format"] == 2);
    for (const Json& listed : {own.call("favourites"), Called().call("import/favourites", "{}", stored)}) {
      BOOST_TEST_REQUIRE(listed.size() == 2U);
      BOOST_TEST(listed[0]["data"].is_null() == file.is_array());
      for (const Json& change : Json::diff(entries, listed)) BOOST_TEST(change["op"] == "add", change.dump());
    }
  }
}

BOOST_FIXTURE_TEST_CASE(favourites_of_a_later_format_stay_untouched, Called) {
  folder.write("app/favourites.json", R"({"format": 3})");
  BOOST_CHECK_THROW(call("favourites/keep", R"({"seed": 5, "settings": {}})"), io::FileError);
  BOOST_TEST(contains(call("state")["notices"].dump(), "newer annoseed"));
  BOOST_TEST(read_text(folder / "app/favourites.json") == R"({"format": 3})");
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace annoseed::test
