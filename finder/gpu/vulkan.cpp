#include "finder/gpu/vulkan.hpp"

#include <algorithm>
#include <array>
#include <boost/nowide/cstdlib.hpp>
#include <mutex>

#include "finder/gpu/vulkan_objects.hpp"
#include "io/compression.hpp"

namespace annoseed::finder::gpu {
namespace {

/// Overlays and recorders load themselves into every Vulkan program as implicit layers. A search draws nothing, so
/// they can only harm it. A list that the user has set stays as it is.
VkResult open_loader() {
  boost::nowide::setenv("VK_LOADER_LAYERS_DISABLE", "~implicit~", 0);
  return volkInitialize();
}

class Instance {
 public:
  /// Throws a DeviceFault.
  explicit Instance(const VulkanOptions& options) : options_(options) {
    static const VkResult loaded = open_loader();
    check(loaded);
    const VkApplicationInfo application{
        .sType = VK_STRUCTURE_TYPE_APPLICATION_INFO, .pApplicationName = "annoseed", .apiVersion = VK_API_VERSION_1_0};
    VkInstanceCreateInfo info{.sType = VK_STRUCTURE_TYPE_INSTANCE_CREATE_INFO, .pApplicationInfo = &application};

    const char* const layer = "VK_LAYER_KHRONOS_validation";
    const std::array extensions{VK_EXT_DEBUG_UTILS_EXTENSION_NAME, VK_EXT_VALIDATION_FEATURES_EXTENSION_NAME};
    const VkValidationFeatureEnableEXT hazards = VK_VALIDATION_FEATURE_ENABLE_SYNCHRONIZATION_VALIDATION_EXT;
    const VkValidationFeaturesEXT features{.sType = VK_STRUCTURE_TYPE_VALIDATION_FEATURES_EXT,
                                           .enabledValidationFeatureCount = 1,
                                           .pEnabledValidationFeatures = &hazards};
    if (options.validate) {
      info.pNext = &features;
      info.enabledLayerCount = 1;
      info.ppEnabledLayerNames = &layer;
      info.enabledExtensionCount = extensions.size();
      info.ppEnabledExtensionNames = extensions.data();
    }
    check(vkCreateInstance(&info, nullptr, &handle_));
    volkLoadInstance(handle_);
    if (options.validate) listen();
  }

  Instance(const Instance&) = delete;
  Instance& operator=(const Instance&) = delete;

  ~Instance() {
    if (messenger_ != VK_NULL_HANDLE) vkDestroyDebugUtilsMessengerEXT(handle_, messenger_, nullptr);
    vkDestroyInstance(handle_, nullptr);
  }

  std::vector<VkPhysicalDevice> devices() const {
    std::vector<VkPhysicalDevice> found = enumerate<VkPhysicalDevice>(vkEnumeratePhysicalDevices, handle_);
    std::erase(found, VK_NULL_HANDLE);  // A driver that fails halfway leaves null handles.
    return found;
  }

 private:
  static VKAPI_ATTR VkBool32 VKAPI_CALL complain(VkDebugUtilsMessageSeverityFlagBitsEXT /*severity*/,
                                                 VkDebugUtilsMessageTypeFlagsEXT /*type*/,
                                                 const VkDebugUtilsMessengerCallbackDataEXT* complaint,
                                                 void* instance) {
    static_cast<const Instance*>(instance)->options_.validate(complaint->pMessage);
    return VK_FALSE;
  }

  void listen() {
    const VkDebugUtilsMessengerCreateInfoEXT info{
        .sType = VK_STRUCTURE_TYPE_DEBUG_UTILS_MESSENGER_CREATE_INFO_EXT,
        .messageSeverity =
            VK_DEBUG_UTILS_MESSAGE_SEVERITY_WARNING_BIT_EXT | VK_DEBUG_UTILS_MESSAGE_SEVERITY_ERROR_BIT_EXT,
        .messageType = VK_DEBUG_UTILS_MESSAGE_TYPE_VALIDATION_BIT_EXT | VK_DEBUG_UTILS_MESSAGE_TYPE_PERFORMANCE_BIT_EXT,
        .pfnUserCallback = complain,
        .pUserData = this};
    check(vkCreateDebugUtilsMessengerEXT(handle_, &info, nullptr, &messenger_));
  }

  VulkanOptions options_;
  VkInstance handle_ = VK_NULL_HANDLE;
  VkDebugUtilsMessengerEXT messenger_ = VK_NULL_HANDLE;
};

/// Chooses a queue family that computes but does not draw, if there is one. The desktop then need not wait behind our
/// work.
std::optional<Word> compute_family(VkPhysicalDevice device) {
  const auto families = enumerate<VkQueueFamilyProperties>(vkGetPhysicalDeviceQueueFamilyProperties, device);
  for (const VkQueueFlags unwanted : {VkQueueFlags{VK_QUEUE_GRAPHICS_BIT}, VkQueueFlags{0}}) {
    for (Word i = 0; i < families.size(); ++i) {
      if ((families[i].queueFlags & (VK_QUEUE_COMPUTE_BIT | unwanted)) == VK_QUEUE_COMPUTE_BIT) return i;
    }
  }
  return std::nullopt;
}

/// Ranks a kind of device: higher is better, and 0 is no real GPU.
int promise_of(VkPhysicalDeviceType type) {
  if (type == VK_PHYSICAL_DEVICE_TYPE_DISCRETE_GPU) return 2;
  return type == VK_PHYSICAL_DEVICE_TYPE_INTEGRATED_GPU || type == VK_PHYSICAL_DEVICE_TYPE_VIRTUAL_GPU ? 1 : 0;
}

}  // namespace

std::optional<Offer> find_gpu(const VulkanOptions& options) {
  std::shared_ptr<const Instance> instance;
  try {
    instance = std::make_shared<const Instance>(options);
  } catch (const DeviceFault&) {
    return std::nullopt;  // No loader, or no driver.
  }
  std::optional<Offer> best;
  int best_promise = -1;
  for (VkPhysicalDevice device : instance->devices()) {
    VkPhysicalDeviceProperties facts;
    vkGetPhysicalDeviceProperties(device, &facts);
    const std::optional<Word> family = compute_family(device);
    if (!family || promise_of(facts.deviceType) <= best_promise) continue;
    best_promise = promise_of(facts.deviceType);
    const std::string name = facts.deviceName;
    best = {name,
            io::concat(name, " ", facts.vendorID, " ", facts.deviceID, " ", facts.driverVersion, " ",
                       io::crc32(stage_shader())),
            best_promise > 0, [instance, device, family, capacity = options.queue_capacity] {
              return open_device(std::make_unique<Connection>(instance, device, *family), capacity);
            }};
  }
  return best;
}

std::optional<Offer> shared_gpu() {
  struct Shared {
    std::optional<Offer> offer = find_gpu();
    std::mutex mutex;
    std::shared_ptr<Device> device;
  };
  // This is never destroyed, because the driver may be unloaded before static objects are.
  static Shared* const shared = new Shared;
  std::optional<Offer> offer = shared->offer;
  if (!offer) return std::nullopt;
  offer->open = [] {
    const std::scoped_lock lock(shared->mutex);
    if (!shared->device || shared->device->has_failed()) {
      shared->device.reset();
      shared->device = shared->offer->open();
    }
    return shared->device;
  };
  return offer;
}

}  // namespace annoseed::finder::gpu
