// All of a pack's islands on one labelled picture.
#pragma once

#include <string>
#include <vector>

#include "data/pack/pack.hpp"
#include "render/paint/image.hpp"
#include "render/paint/picture_voice.hpp"

namespace annoseed::render {

struct CatalogueEntry {
  std::string stem;
  const data::Island* island = nullptr;  // null for a fixed island
};

/// By region, large to small, with traders and pirates last; then the fixed islands that have terrain or coasts.
std::vector<CatalogueEntry> catalogue(const data::Pack& pack);

/// At one scale, but for islands too large for a cell.
Image draw_contact_sheet(const data::Pack& pack, const PictureVoice& voice = {});

}  // namespace annoseed::render
