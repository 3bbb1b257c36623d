// Finds GPUs through Vulkan, whose loader is opened only now and need not be there.
#pragma once

#include <string_view>

#include "finder/gpu/device.hpp"

namespace annoseed::finder::gpu {

/// For tests.
struct VulkanOptions {
  std::function<void(std::string_view)> validate;  // turns the validation layers on, and gets their complaints
  Word queue_capacity = most_in_a_list;            // in seeds
};

/// Finds the most promising device: a card of its own, else graphics in the processor, else a driver that only imitates
/// a GPU.
std::optional<Offer> find_gpu(const VulkanOptions& options = {});

/// Does what find_gpu does, but starts Vulkan only once in a process, and keeps the device open for the next search
/// unless it fails.
std::optional<Offer> shared_gpu();

}  // namespace annoseed::finder::gpu
