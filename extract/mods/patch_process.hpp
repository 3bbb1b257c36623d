// pugixml cannot be interrupted, so patches are applied in a second process of this program, which ends when an
// operation takes too much time or memory.
#pragma once

#include "extract/mods/patch_job.hpp"

namespace annoseed::extract {

/// Like run_job. A patch at which the helper process ends is turned into a refusal, and the job is run again.
std::vector<PatchResult> run_job_apart(PatchJob& job);

/// Every program that applies mods calls this first. In the helper process it does the job and does not return.
void serve_if_helper_process(int argc, const char* const* argv);

}  // namespace annoseed::extract
