// One of the game's XML files through the patches of all mods.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "extract/mods/game_document.hpp"
#include "extract/mods/patch.hpp"

namespace annoseed::extract {

struct PatchJob {
  std::vector<Patch> patches;  // The first has the game's own file as its replacement.
  Watch watch;                 // Without words, only the last patch tells its changes, and they are the whole file.
};

struct PatchResult {
  std::vector<Miss> misses;
  std::optional<std::string> changes;  // as GameDocument::take_changes gives them
};

/// Called before each patch and each operation, with their numbers.
using OnOperation = std::function<void(std::size_t patch, std::size_t operation)>;

/// A result for each patch. A mod's XPath can keep this busy for years, so the product calls run_job_apart.
std::vector<PatchResult> run_job(const PatchJob& job, const OnOperation& on_operation);

}  // namespace annoseed::extract
