#include "api/pictures/thumbnail.hpp"

#include "render/island/thumbnail.hpp"

#include <atomic>
#include <boost/filesystem/operations.hpp>
#include <cctype>
#include <iomanip>

#include "api/file_kind.hpp"
#include "api/pictures/terrain_input.hpp"
#include "api/request/output_path.hpp"
#include "api/request/settings.hpp"
#include "data/shape_key.hpp"
#include "extract/install/game_files.hpp"
#include "extract/terrain/ctt_mosaic.hpp"
#include "extract/terrain/ctt_page.hpp"
#include "io/error.hpp"
#include "io/parallel.hpp"
#include "render/island/contact_sheet.hpp"
#include "render/paint/image_file.hpp"

namespace annoseed::api {
namespace {

// Sides in pixels.
constexpr int least_side = 16;
constexpr int most_side = extract::CttPyramid::most_samples_a_side;
constexpr int most_side_from_pack = 2048;  // A pack has only one sample a tile.
constexpr int usual_side = 1024;
constexpr int usual_side_of_many = 512;

/// Red is the normal's part to the right and green its part to the top, both with 128 for none.
render::Image normal_map(render::Relief relief) {
  const int side = relief.heights.width;
  extract::HeightField field{.samples_per_tile = relief.samples_per_tile};
  field.samples.width = field.samples.height = side;
  field.samples.cells = std::move(relief.heights.cells);
  auto image = render::Image::filled(side, side);
  for (int y = 0; y < side; ++y) {
    for (int x = 0; x < side; ++x) {
      const extract::Normal normal = field.normal(x, y);
      image.at(x, side - 1 - y) = render::pixel_of({0.5F + 0.5F * normal.x, 0.5F + 0.5F * normal.y, 0, 1});
    }
  }
  return image;
}

/// Without `side`, a pixel a sample; but a picture is never smaller than usual.
io::Bytes encode_layer(TerrainInput input, const ThumbnailRequest& request, std::optional<int> side) {
  const Layer layer = request.layer;
  render::Relief& relief = input.relief;
  if (layer == Layer::Picture) {
    return encode_png(
        draw_thumbnail(relief, input.region, side.value_or(std::max(usual_side, relief.heights.width)), request.sea));
  }
  if (side && side != relief.heights.width) relief = resampled(relief, *side);
  return layer == Layer::Height ? render::encode_png(height_map(relief)) : encode_png(normal_map(std::move(relief)));
}

io::Bytes encode_from_pack(const data::Pack& pack, const std::string& stem, const ThumbnailRequest& request) {
  const render::IslandArt art(pack, stem);
  if (request.layer == Layer::Picture) {
    return encode_png(
        draw_thumbnail(art, request.side.value_or(request.island ? usual_side : usual_side_of_many), request.sea));
  }
  if (!art.relief()) throw io::RequestError("thumbnail.no_terrain"_msg(pack.name(), stem).about("island"));
  return encode_layer({*art.relief(), art.region()}, request, request.side);
}

/// "old-L1R.png" or "fixed-moderate_c_01.png". What a file system might mind is written as %3C.
std::string thumbnail_name(const render::CatalogueEntry& entry) {
  std::string name = entry.island != nullptr ? word(entry.island->region) + "-" : "fixed-";
  for (const unsigned char letter : entry.island != nullptr ? entry.island->name : entry.stem) {
    const bool is_safe = letter >= 0x80 || std::isalnum(letter) != 0 || letter == '_' || letter == '-';
    name += is_safe ? io::concat(letter) : io::concat('%', std::hex, std::uppercase, +letter);
  }
  return name + ".png";
}

ThumbnailAnswer draw_whole_pack(const data::Pack& pack, const ThumbnailRequest& request, const Context& context) {
  std::vector<render::CatalogueEntry> entries = render::catalogue(pack);
  if (request.layer != Layer::Picture) {
    const std::vector<std::string> stems = pack.terrain_stems();
    std::erase_if(entries, [&](const auto& entry) { return !std::ranges::binary_search(stems, entry.stem); });
  }
  std::atomic<std::size_t> done = 0;
  io::parallel_for(entries.size(), [&](std::size_t i) {
    if (context.stopped()) return;
    io::write_file(request.output / thumbnail_name(entries[i]), encode_from_pack(pack, entries[i].stem, request));
    const std::size_t count = ++done;
    context.report({count, entries.size(), "progress.islands"_msg(count, entries.size())});
  });
  const bool with_sheet = request.layer == Layer::Picture && !context.stopped();
  if (with_sheet)
    io::write_file(request.output / "contact-sheet.png", encode_png(render::draw_contact_sheet(pack, context.voice)));
  return {done, with_sheet};
}

ThumbnailAnswer draw_from_pack(const ThumbnailRequest& request, const Context& context) {
  const SharedPack pack = open_pack(request.input);
  if (request.layer != Layer::Picture && pack->terrain_stems().empty()) {
    throw io::RequestError("thumbnail.no_heights"_msg(pack->name()).about("layer"));
  }
  if (!request.island) return draw_whole_pack(*pack, request, context);
  const std::string stem = shape_key(pack->game(), extract::island_path(pack->game(), *request.island));
  io::write_file(request.output, encode_from_pack(*pack, stem, request));
  return {1};
}

int page_level(const ThumbnailRequest& request, const Context& context) {
  if (const auto level = request.level ? request.level : level_of_page(request.input)) return *level;
  context.note("thumbnail.level_assumed"_msg().about("level"));
  return 0;
}

TerrainSource source_of(const ThumbnailRequest& request) {
  if (io::equal_ignoring_case(request.input, "builtin")) return TerrainSource::Pack;
  const io::Path path(request.input);
  if (boost::filesystem::is_directory(path)) {
    if (request.island) return TerrainSource::Install;
    if (boost::filesystem::exists(path / "maindata") || boost::filesystem::exists(path / "data0.rda")) {
      throw io::RequestError("thumbnail.which_island"_msg(request.input).about("island"));
    }
    return TerrainSource::PagesFolder;
  }
  constexpr std::uint64_t mark_bytes = 16;
  const io::InputFile file(path);
  const io::Bytes mark = file.read(0, std::min(file.size(), mark_bytes));
  if (data::is_pack(mark) || path.extension() == ".pack") return TerrainSource::Pack;
  if (request.island) throw io::RequestError("thumbnail.nothing_to_choose"_msg(request.input).about("island"));
  return extract::is_ctt(mark) || path.extension() == ".ctt" ? TerrainSource::Page : TerrainSource::IslandFile;
}

/// Pages come at the level for `side` samples.
TerrainInput read_terrain(const ThumbnailRequest& request, int side, const Context& context) {
  const io::Path path(request.input);
  if (request.source == TerrainSource::Install) return read_installed_island(path, request.island.value(), side);
  if (request.source == TerrainSource::PagesFolder) return read_pages_folder(path, side);
  if (request.source == TerrainSource::Page) {
    return expecting({FileKind::Page}, path, [&] { return read_page_file(path, page_level(request, context)); });
  }
  if (path.extension() == ".data") return read_island_file(path);  // a document, and the right one
  return expecting({FileKind::Island}, path, [&] { return read_island_file(path); });
}

}  // namespace

Fields thumbnail_fields() {
  return {path_field("INPUT", "", "help.thumbnail_input"_msg()).required(),
          path_field("output", "OUT", "help.thumbnail_output"_msg()).with_letter('o'),
          number_field("size", "PX", least_side, most_side, "help.thumbnail_size"_msg(usual_side, usual_side_of_many)),
          text_field("island", "NAME", "help.island"_msg()),
          choice_field("layer", "LAYER", data::choices<Layer>(), "help.layer"_msg()),
          number_field("level", "N", 0, 7, "help.level"_msg()),
          switch_field("transparent", "help.transparent"_msg())};
}

ThumbnailRequest read_thumbnail_request(const Values& values) {
  ThumbnailRequest request{.input = values.required_text("INPUT"),
                           .output = values.required_text("output"),
                           .layer = values.choice<Layer>("layer"),
                           .side = values.number("size"),
                           .island = values.text("island"),
                           .level = values.number("level"),
                           .sea = values.has("transparent") ? render::Sea::Transparent : render::Sea::Painted};
  if (values.has("transparent") && request.layer != Layer::Picture) {
    throw io::RequestError("thumbnail.no_sea"_msg().about("transparent"));
  }
  request.source = source_of(request);
  if (request.level && request.source != TerrainSource::Page)
    throw io::RequestError("thumbnail.level_needs_page"_msg().about("level"));
  if (request.source == TerrainSource::Pack && request.side > most_side_from_pack) {
    throw io::RequestError("thumbnail.too_large"_msg(most_side_from_pack).about("size"));
  }
  if (request.is_whole_pack() && io::to_lower(request.output.string()).ends_with(".png")) {
    throw io::RequestError("thumbnail.needs_folder"_msg().about("output"));
  }
  request.output = required_output_path(values, "output", request.is_whole_pack() ? Target::Folder : Target::File);
  if (!request.is_whole_pack()) require_png_name(request.output);
  return request;
}

ThumbnailAnswer thumbnail(const ThumbnailRequest& request, const Context& context) {
  if (request.source == TerrainSource::Pack) return draw_from_pack(request, context);
  const bool in_full_detail =
      !request.side && (request.source == TerrainSource::Install || request.layer != Layer::Picture);
  const std::optional<int> side = in_full_detail ? std::nullopt : std::optional(request.side.value_or(usual_side));
  io::write_file(request.output, encode_layer(read_terrain(request, side.value_or(most_side), context), request, side));
  return {1};
}

}  // namespace annoseed::api
