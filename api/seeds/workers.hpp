// The threads and the kernel of a scan, and its progress.
#pragma once

#include "api/context.hpp"
#include "api/request/values.hpp"
#include "finder/gpu/gpu_choice.hpp"
#include "finder/scan.hpp"

namespace annoseed::api {

/// Reads the processor's kernel from the field `kernel`. For gpu it is the processor's best, and null stands for the
/// plain generator.
const finder::Kernel* read_kernel(const Values& values);

/// Reads from the field `kernel` whether to use the GPU.
finder::GpuUse read_gpu_use(const Values& values);

std::string kernel_name(const finder::Kernel* kernel);

/// Reads worker_fields().
finder::Workers read_workers(const Values& values);

/// Workers that stop when the context says so, and tell it their rate and the time left. It must outlive them.
finder::Workers watched(finder::Workers workers, const Context& context);

}  // namespace annoseed::api
