// The shipped baselines, and the folder where scans leave theirs. Every failure in it is a warning.
#pragma once

#include <functional>

#include "finder/store/store.hpp"

namespace annoseed::finder {

using Messenger = std::function<void(const io::Message&)>;

class FolderStore final : public Store {
 public:
  /// `shipped` holds baselines one after another, or else their index entries.
  FolderStore(io::Path folder, io::ByteView shipped, Messenger warn)
      : folder_(std::move(folder)), shipped_(shipped), warn_(std::move(warn)) {}

  std::vector<FoundBaseline> baselines_for(const Query& query, const Setup& setup) const override;
  void store_baseline(const BaselineKey& key, const SeedList& seeds) const override;

  void load_checkpoint(const std::string& job, Findings& findings) const override;
  bool store_checkpoint(const std::string& job, const Findings& findings) const override;
  void remove_checkpoint(const std::string& job) const override;

 private:
  io::Path checkpoint_path(const std::string& job) const;
  bool store(const io::Path& path, io::ByteView bytes) const;

  io::Path folder_;
  io::ByteView shipped_;
  Messenger warn_;
};

/// Stands in for a shipped baseline on the web site, which fetches the late file `name` only for a query that it
/// covers.
io::Bytes index_entry(const std::string& name, io::ByteView baseline);

/// annoseed's folder in the user's cache folder.
io::Path default_cache_folder();

}  // namespace annoseed::finder
