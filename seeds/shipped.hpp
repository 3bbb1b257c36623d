#pragma once

#include "io/bytes.hpp"

namespace annoseed::seeds {

/// The .baseline files of this folder, one after another. `annoseed baselines -o seeds` computes them.
/// The web site has their index entries instead.
io::ByteView shipped_baselines();

}  // namespace annoseed::seeds
