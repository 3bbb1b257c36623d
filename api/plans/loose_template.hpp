// The verb `template`: a loose .a7tinfo, as a modder has it.
#pragma once

#include <memory>

#include "api/context.hpp"
#include "api/json/json.hpp"
#include "data/layout.hpp"
#include "render/paint/image.hpp"

namespace annoseed::api {

struct TemplateAnswer {
  SharedPack pack;
  std::shared_ptr<const data::Game> game;  // the pack's with the file's template; `world` points into it
  data::WorldLayout world;                 // without a seed it has only the template
  int side = 0;                            // of its picture, in pixels
};

Fields template_fields();

/// `values` has the verb's fields but for the file. The file stands in for each template that the settings could give
/// its world, so a seed takes the same draws as in the game.
TemplateAnswer fill_template(io::ByteView file, const std::string& file_name, const Values& values,
                             const Context& context);

/// Reads the file, and writes the picture if there is one to write.
TemplateAnswer loose_template(const Values& values, const Context& context = {});

render::Image draw_template(const TemplateAnswer& answer, const io::Voice& voice);

/// Null for a slot that stays empty.
const data::Island* island_on(const data::WorldLayout& world, const data::Slot& slot);

Json to_json(const TemplateAnswer& answer);

}  // namespace annoseed::api
