// What a search may ask of the place where scans leave baselines and checkpoints.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "finder/scan.hpp"
#include "finder/store/baseline.hpp"
#include "io/file.hpp"

namespace annoseed::finder {

struct FoundBaseline {
  Baseline baseline;
  Coverage coverage = Coverage::None;
  io::Message origin;                  // "built in", or the file
  std::optional<io::LoadedFile> file;  // keeps the baseline's bytes alive
};

/// Losing what a store holds costs only time, so none of this throws for a file.
class Store {
 public:
  Store() = default;
  Store(const Store&) = delete;
  Store& operator=(const Store&) = delete;
  virtual ~Store() = default;

  /// Gives those that cover the query, the most useful first.
  virtual std::vector<FoundBaseline> baselines_for(const Query& query, const Setup& setup) const = 0;
  virtual void store_baseline(const BaselineKey& key, const SeedList& seeds) const = 0;

  /// `job` describes everything that the findings depend on. Without a checkpoint for it, they stay as they are.
  virtual void load_checkpoint(const std::string& job, Findings& findings) const = 0;
  virtual bool store_checkpoint(const std::string& job, const Findings& findings) const = 0;
  virtual void remove_checkpoint(const std::string& job) const = 0;
};

}  // namespace annoseed::finder
