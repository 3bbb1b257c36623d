#pragma once

#include <nlohmann/json.hpp>

#include "io/text.hpp"
#include "test/support/support.hpp"

namespace annoseed::test {

/// Runs `find` with a cache of its own. Options are one text, cut at spaces; `more` are kept whole.
struct FindCommand {
  TempFolder folder;

  Outcome find(const std::string& options, std::vector<std::string> more = {}, const std::string& input = "") const {
    more.insert(more.begin(), {"find", "--cache", folder / "cache"});
    for (const std::string_view word : io::split(options, " ")) {
      if (!word.empty()) more.emplace_back(word);
    }
    return run(more, input);
  }

  nlohmann::json json(const std::string& options, const std::vector<std::string>& more = {}) const {
    const Outcome outcome = find(options + " --format json", more);
    BOOST_TEST_REQUIRE(outcome.status == 0, outcome.err);
    return nlohmann::json::parse(outcome.out);
  }

  std::string results(const std::string& options, const std::vector<std::string>& more = {}) const {
    return json(options, more)["results"].dump();
  }
};

}  // namespace annoseed::test
