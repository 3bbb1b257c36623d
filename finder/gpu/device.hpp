// A GPU, as far as a sieve needs to know it.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "finder/gpu/program.hpp"
#include "finder/seed_span.hpp"
#include "io/error.hpp"

namespace annoseed::finder::gpu {

/// The device cannot go on, and the message says why.
struct DeviceFault : io::Error {
  explicit DeviceFault(const io::Message& cause) : Error(cause) {}
};

constexpr SeedCount most_in_a_range = 1 << 24;
constexpr SeedCount most_in_a_list = 1 << 21;

struct Batch {
  SeedList survivors;  // in no order
  double fill = 0;     // of the fullest survivor buffer. Above 1, survivors are missing.
  double seconds = 0;  // that the device was busy
};

/// Threads share it and take turns. Its functions throw a DeviceFault.
class Device {
 public:
  Device() = default;
  Device(const Device&) = delete;
  Device& operator=(const Device&) = delete;
  virtual ~Device() = default;

  /// Sifts the seeds in one submission to the device. The program must have a stage, and the seeds must not exceed the
  /// limits above.
  virtual Batch sift(const Program& program, SeedSpan seeds) = 0;

  /// Does only the seeding for a range, to measure the floor. `survivors` then holds one number as a checksum: in how
  /// many of the states word 397 is below 2^24.
  virtual Batch seed_only(SeedSpan seeds) = 0;

  virtual bool has_failed() const = 0;
};

/// A device that could be opened.
struct Offer {
  std::string name;
  std::string identity;  // changes with the device, its driver and our shader
  bool is_real = false;  // A driver that runs on the processor is not a real device.
  std::function<std::shared_ptr<Device>()> open;
};

}  // namespace annoseed::finder::gpu
