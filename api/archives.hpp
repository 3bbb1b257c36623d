// The verbs `rda list` and `rda extract`.
#pragma once

#include <string>
#include <vector>

#include "api/context.hpp"
#include "api/request/values.hpp"
#include "rda/tree.hpp"

namespace annoseed::api {

struct SelectedFiles {
  rda::Tree tree;
  std::vector<std::string> paths;
  bool is_savegame = false;
};

struct UnpackRequest {
  io::Path folder;
  SelectedFiles files;
  bool inflates = false;  // a savegame's members
};

Fields archive_fields();
Fields unpack_fields();

/// The files of SOURCE that the filter lets through.
SelectedFiles select_files(const Values& values);
UnpackRequest read_unpack_request(const Values& values);

/// Warns of a file that fails and goes on, as the others may be the ones that the user is after. Throws afterwards.
void unpack(const UnpackRequest& request, const Context& context = {});

}  // namespace annoseed::api
