// An island's plan as a layout for Anno Designer. docs/islands.md describes the file.
#pragma once

#include <string>

#include "render/island/plan_sheet.hpp"

namespace annoseed::api {

/// Gives the text of an .ad file. Slots that are known to be empty are left out.
std::string designer_layout(const render::PlanSheet& sheet);

}  // namespace annoseed::api
