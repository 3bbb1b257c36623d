// The verb `thumbnail`.
#pragma once

#include "api/context.hpp"
#include "api/request/values.hpp"
#include "render/island/thumbnail.hpp"

namespace annoseed::api {

enum class Layer : std::uint8_t { Picture, Height, Normal };
constexpr auto words(Layer) { return std::array{"picture", "height", "normal"}; }

enum class TerrainSource : std::uint8_t { Pack, Install, PagesFolder, Page, IslandFile };

struct ThumbnailRequest {
  std::string input;
  TerrainSource source = TerrainSource::Pack;
  io::Path output;  // a folder for a whole pack
  Layer layer = Layer::Picture;
  std::optional<int> side;  // pixels
  std::optional<std::string> island;
  std::optional<int> level;
  render::Sea sea = render::Sea::Painted;

  bool is_whole_pack() const { return source == TerrainSource::Pack && !island; }
};

struct ThumbnailAnswer {
  std::size_t islands = 0;  // how many were drawn
  bool has_contact_sheet = false;
};

Fields thumbnail_fields();
ThumbnailRequest read_thumbnail_request(const Values& values);
ThumbnailAnswer thumbnail(const ThumbnailRequest& request, const Context& context = {});

}  // namespace annoseed::api
