// api/ serves a front end by itself: this program links it and not cli/.
#define BOOST_TEST_MODULE api_alone
#include <algorithm>
#include <boost/filesystem/operations.hpp>
#include <boost/test/unit_test.hpp>

#include "api/json/json.hpp"
#include "api/seeds/find.hpp"

namespace annoseed::test {

struct OwnCache {
  api::Context context{.cache_folder = boost::filesystem::temp_directory_path() / boost::filesystem::unique_path()};

  ~OwnCache() {
    boost::system::error_code ignored;
    boost::filesystem::remove_all(*context.cache_folder, ignored);
  }

  api::FindRequest request_of(const std::string& body) const {
    return api::read_find_request(api::values_from_json("find", api::find_fields(), api::Json::parse(body)), context);
  }

  api::FindAnswer find(const char* body, const api::BestSoFar& on_best = {}) const {
    return api::find(request_of(body), context, on_best);
  }
};

BOOST_FIXTURE_TEST_CASE(a_json_request_gets_a_json_answer, OwnCache) {
  const api::Json answer =
      api::to_json(find(R"({"map": "corners", "dlc12": true, "weight": {"new": 0.2}, "top": 1})"), {});
  BOOST_TEST(answer["results"].size() == 1U);
  BOOST_TEST(answer["results"][0]["seed"].get<int>() == 1707095715);
  BOOST_TEST(answer["results"][0]["score"].get<double>() == 560478.2);
}

BOOST_FIXTURE_TEST_CASE(a_scan_reports_progress_and_its_best_and_goes_on_after_a_cancel, OwnCache) {
  constexpr const char* body = R"({"avoid": ["none"], "top": 3, "rescan": true, "threads": 1})";
  std::atomic<bool> stop = false;
  std::vector<api::Progress> reports;
  std::vector<api::FindAnswer> interim;
  context.stop = &stop;
  context.on_progress = [&](const api::Progress& progress) { reports.push_back(progress); };
  const api::BestSoFar cancel_soon = [&](api::FindAnswer answer) {
    interim.push_back(std::move(answer));
    stop = !reports.empty();
  };

  const api::FindAnswer stopped = find(body, cancel_soon);
  BOOST_TEST(api::to_json(stopped, {})["interrupted"].get<bool>());
  BOOST_TEST_REQUIRE(!reports.empty());
  BOOST_TEST(reports.back().total == 2147483648U);
  BOOST_TEST(reports.back().done == stopped.found.scanned);
  BOOST_TEST(reports.back().seconds_left.value() > 0);
  BOOST_TEST(api::to_json(interim.back(), {})["results"].size() == 3U);
  BOOST_TEST(interim.back().shown()[0].score.units <= stopped.shown()[0].score.units);

  stop = false;
  BOOST_TEST(find(body, cancel_soon).found.resumed_at == stopped.found.scanned);
}

BOOST_FIXTURE_TEST_CASE(only_a_slow_scan_tells_its_time_before_and_its_hits_as_they_come, OwnCache) {
  std::atomic<bool> stop = false;
  std::vector<io::Message> notes;
  context.stop = &stop;
  context.on_remark = [&](const api::Remark& remark) {
    notes.push_back(remark.message);
    stop = stop || remark.message.id == "find.hit_so_far";
  };
  const auto search = [&](const std::string& more) {
    api::FindRequest request = request_of(R"({"avoid": "none", "grows": "starter=peppers", "threads": 1, )" + more);
    request.notes_slow_scan = true;
    return api::find(std::move(request), context);
  };
  search(R"("to": 1100000})");  // The list soon fills, and few seeds are dealt after that.
  BOOST_TEST(std::ranges::count(notes, "find.slow_scan", &io::Message::id) == 0);

  notes.clear();
  const api::FindAnswer stopped = search(R"("top": 5000000})");  // No bar forms, so every seed is dealt.
  BOOST_TEST(stopped.found.interrupted);
  BOOST_TEST(notes.at(0).id == "find.slow_scan");
  BOOST_TEST(context.voice(notes.at(1)).starts_with(io::concat("found seed ", stopped.shown()[0].seed, " on Corners")));
}

}  // namespace annoseed::test
