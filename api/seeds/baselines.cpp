#include "api/seeds/baselines.hpp"

#include "api/request/fields.hpp"
#include "api/request/output_path.hpp"
#include "finder/store/folder_store.hpp"

namespace annoseed::api {

Fields baselines_fields() {
  return Fields{path_field("output", "DIR", "help.baselines_output"_msg()).with_letter('o')} + worker_fields();
}

BaselinesRequest read_baselines_request(const Values& values) {
  const io::Path folder = required_output_path(values, "output", Target::Folder);
  return {folder, read_workers(values), read_gpu_use(values)};
}

std::optional<std::vector<finder::ShippedBaseline>> baselines(const BaselinesRequest& request, const Context& context) {
  finder::Workers workers = watched(request.workers, context);
  finder::GpuChoice gpu(request.gpu_use, finder::default_cache_folder());
  if (const finder::Kernel* const faster = gpu.kernel_for(data::last_seed, workers.threads)) workers.kernel = faster;
  auto shipped = finder::compute_shipped_baselines(data::builtin_pack().game(), workers);
  for (const io::Message& note : gpu.notes()) context.note(note);
  if (!shipped) return std::nullopt;
  for (const finder::ShippedBaseline& baseline : *shipped)
    io::write_file(request.folder / baseline.file_name, baseline.bytes);
  return shipped;
}

}  // namespace annoseed::api
