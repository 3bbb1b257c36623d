// What the app keeps is never lost to a file that is only out of reach, to a limit, or to a second app.
#include <boost/filesystem/operations.hpp>
#include <thread>

#include "api/home/favourites.hpp"
#include "api/home/game_data.hpp"
#include "api/request/settings.hpp"
#include "test/support/support.hpp"

namespace annoseed::test {
BOOST_AUTO_TEST_SUITE(api_home_home)

api::Json favourite_of(int seed, const std::string& note = "") {
  return {{"seed", seed}, {"settings", {{"map", "arc"}}}, {"note", note}};
}

void set_kept(api::Home& home, const api::Json& favourite, bool is_kept = true) {
  api::change_favourites(home, [&](api::Favourites& all) {
    api::entry_for(all, api::favourite_from_json(favourite)).is_removed = !is_kept;
  });
}

/// While it exists, the file is there and cannot be opened, even by root.
class OutOfReach {
 public:
  explicit OutOfReach(io::Path file) : file_(std::move(file)) {
    boost::filesystem::rename(file_, file_.string() + ".away");
    boost::filesystem::create_symlink(file_, file_);
  }
  OutOfReach(const OutOfReach&) = delete;
  OutOfReach& operator=(const OutOfReach&) = delete;
  ~OutOfReach() {
    boost::system::error_code ignored;
    BOOST_TEST(boost::filesystem::is_symlink(file_, ignored));
    boost::filesystem::rename(file_.string() + ".away", file_, ignored);
  }

 private:
  io::Path file_;
};

struct AtHome {
  TempFolder folder;
  api::Home home{folder.path()};
};

BOOST_FIXTURE_TEST_CASE(favourites_that_cannot_be_opened_are_neither_set_aside_nor_overwritten, AtHome) {
  set_kept(home, favourite_of(5, "ours"));
  {
    const OutOfReach away(folder / "favourites.json");
    BOOST_CHECK_THROW(api::stored_favourites(home), io::FileError);
    BOOST_CHECK_THROW(set_kept(home, favourite_of(6)), io::FileError);
  }
  BOOST_TEST(api::stored_favourites(home).at(0).note == "ours");
  BOOST_TEST(home.notes().empty());
}

BOOST_FIXTURE_TEST_CASE(a_game_that_cannot_be_opened_is_used_again_once_it_can, AtHome) {
  const io::Path pack = api::DataChoice(home, nullptr).new_pack_file();
  io::write_file(pack, data::write_pack(data::builtin_pack().game(), {}));
  api::DataChoice(home, nullptr).use_extracted(api::open_pack(pack.string()), {"game", "stamp"});
  for (const io::Path& file : {pack, folder.path() / "game.json"}) {
    std::optional<OutOfReach> away(file);
    api::DataChoice choice(home, nullptr);
    BOOST_TEST((choice.current()->origin.source == api::DataSource::Builtin));
    BOOST_TEST(choice.refresh().has_value());
    away.reset();
    BOOST_TEST(!choice.refresh().has_value());
    BOOST_TEST(choice.current()->extracted.folder == "game");
  }
  BOOST_TEST(home.notes().empty());
}

BOOST_FIXTURE_TEST_CASE(limits_stop_adding_and_never_reading, AtHome) {
  api::Json many = api::Json::array({favourite_of(0, std::string(5000, 'n'))});
  for (int seed = 1; seed < 2000; ++seed) many.push_back(favourite_of(seed));
  for (api::Json& each : many) {
    for (const io::Field& field : api::settings_as_fields({})) each["settings"][field.name] = field.value;
  }
  folder.write("favourites.json", many.dump());
  set_kept(home, many.back(), false);
  BOOST_TEST(std::ranges::count(api::stored_favourites(home), false, &api::Favourite::is_removed) == 1999);
  BOOST_CHECK_THROW(set_kept(home, many.back()), io::RequestError);
  BOOST_TEST(home.notes().empty());
}

BOOST_FIXTURE_TEST_CASE(two_apps_on_one_folder_lose_no_favourite, AtHome) {
  constexpr int each = 25;
  const auto keep_from = [&](int first) {
    api::Home own(folder.path());
    for (int seed = first; seed < first + each; ++seed) set_kept(own, favourite_of(seed));
  };
  std::thread other(keep_from, each);
  keep_from(0);
  other.join();
  BOOST_TEST(api::stored_favourites(home).size() == 2U * each);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace annoseed::test
