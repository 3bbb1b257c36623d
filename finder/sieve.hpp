// What a scan drives: a kernel on some device, and the sieves that it makes for a query.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "finder/query/query.hpp"
#include "finder/seed_span.hpp"
#include "io/message.hpp"

namespace annoseed::finder {

/// The standing of the worst result so far, which a seed must reach to be worth scoring exactly.
struct Bar {
  data::Score precedence;
  data::Score score;
  bool operator==(const Bar&) const = default;
};

/// A kernel at work on one query, for one thread.
class Sieve {
 public:
  virtual ~Sieve() = default;

  /// The seeds that pass make_plan's plan for this bar, in any order. `seeds` is sorted and not empty. The verdict on
  /// redraw_seeds() does not count: the scan gives those to the plain generator.
  virtual SeedList sift(SeedSpan seeds, const std::optional<Bar>& bar) = 0;
};

/// The size of chunk and the number of threads that suit a kernel.
struct Pace {
  SeedCount largest_chunk = 0;  // some milliseconds of work, so that the bar is fresh and a stop is prompt
  unsigned threads = 1;         // each has sieves of its own
};

/// A way to sift seeds: one of the processor's instruction sets, or another device. Threads share it.
class Kernel {
 public:
  explicit Kernel(std::string_view kernel_name) : name(kernel_name) {}
  Kernel(const Kernel&) = default;
  Kernel& operator=(const Kernel&) = default;
  virtual ~Kernel() = default;

  /// `setups` are some of the query's, and both outlive the sieve. It should be cheap: a scan makes several.
  virtual std::unique_ptr<Sieve> make_sieve(const Query& query, std::span<const Setup> setups) const = 0;

  /// `threads` is how many the user allows.
  virtual Pace pace(unsigned threads) const = 0;

  /// The floor: only the 397 steps of seeding that come before any draw. Returns a checksum.
  virtual std::uint32_t seed_only(SeedSpan seeds) const = 0;

  /// What the user should know of its work so far, such as which device ran or that it gave up.
  virtual std::vector<io::Message> notes() const { return {}; }

  std::string_view name;  // as a request spells it
};

}  // namespace annoseed::finder
