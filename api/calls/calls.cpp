#include "api/calls/calls.hpp"

#include "api/calls/topics.hpp"

namespace annoseed::api {

Session::Session(io::Path home_folder, io::Path cache, const SharedPack& given_pack, Pacing pacing)
    : home(std::move(home_folder)), cache_folder(std::move(cache)), data(home, given_pack), jobs(std::move(pacing)) {
  try {
    std::set<std::string> named;
    for (const Favourite& favourite : stored_favourites(home)) {
      if (favourite.origin) named.insert(favourite.origin->id);
    }
    // What can still be saved of a damaged file may name more.
    if (home.notes().empty()) data.keep_only(named);
  } catch (const io::FileError&) {
    return;  // The call "state" says why the favourites cannot be read.
  }
}

Context Call::context() {
  return {.on_remark = [this](const Remark& remark) { notes.push_back(remark.message); },
          .voice = voice,
          .pack = data->pack,
          .cache_folder = session.cache_folder};
}

Calls portable_calls() {
  Calls calls;
  for (const auto topic : {search_calls, file_calls, seed_calls, favourite_calls, save_calls, game_calls, plan_calls}) {
    calls.merge(topic());
  }
  return calls;
}

const Calls& all_calls() {
  static const Calls calls = [] {
    Calls all = portable_calls();
    all.merge(install_calls());
    return all;
  }();
  return calls;
}

Download png_download(const render::Image& image) { return {"image/png", std::string(io::as_text(encode_png(image)))}; }

Download text_download(std::string text) { return {"text/plain; charset=utf-8", std::move(text)}; }

}  // namespace annoseed::api
