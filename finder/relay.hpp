// Scans without threads, as a web page must. Their chunks go to helpers as bytes, and the results come back later.
//
// A search cannot wait for them. So a scan that is not done ends the search's run as a stop would, with a checkpoint
// and the best so far. The search is run again from its start, and each scan then gives what has come in meanwhile.
#pragma once

#include <chrono>
#include <map>
#include <memory>
#include <string>

#include "finder/chunk_scanner.hpp"
#include "io/bytes.hpp"

namespace annoseed::finder {

/// It serves the runs of one search.
class Relay {
 public:
  /// `helpers.threads` is about how many orders are out at a time. A scan first runs here for `head_start`, so a short
  /// one needs no helper.
  Relay(Workers helpers, std::chrono::milliseconds head_start);
  Relay(const Relay&) = delete;
  Relay& operator=(const Relay&) = delete;
  ~Relay();

  /// Gives the Workers::scan_elsewhere of the next run. It sets that run's `stop` at a scan that is not done.
  Scanner begin_run(std::atomic<bool>& stop);

  /// Says whether the latest run has ended at such a scan.
  bool has_paused() const { return awaited_ != nullptr; }

  /// Says whether that scan still lacks results.
  bool is_waiting() const;

  /// Gives work for an OrderScanner, as long as that scan has any.
  std::optional<io::Bytes> take_order();

  /// Results may come in any order.
  void take_result(io::ByteView result);

 private:
  struct Scan;
  struct OpenOrder {
    Scan* scan;
    Chunk chunk;
  };

  Scan& scan_for(const ScanJob& job, const Workers& workers, const Findings& start);

  Workers helpers_;
  std::chrono::milliseconds head_start_;
  std::vector<std::unique_ptr<Scan>> scans_;
  Scan* awaited_ = nullptr;
  std::map<std::uint64_t, OpenOrder> open_orders_;
  std::uint64_t orders_taken_ = 0;
};

/// A helper's side. It keeps its sieves from one order to the next.
class OrderScanner {
 public:
  /// `query` is that of the search's request.
  explicit OrderScanner(Query query);
  OrderScanner(const OrderScanner&) = delete;
  OrderScanner& operator=(const OrderScanner&) = delete;
  ~OrderScanner();

  io::Bytes scan(io::ByteView order);

 private:
  struct Tools;

  Query query_;
  std::unique_ptr<Tools> tools_;
};

}  // namespace annoseed::finder
