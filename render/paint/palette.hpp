// The colours of all pictures. app/page/src/map/map.css repeats those of the sea.
#pragma once

#include <array>

#include "data/enums.hpp"
#include "render/paint/colour.hpp"

namespace annoseed::render::palette {

constexpr Colour paper = rgb(0x0C1B29);
constexpr Colour ink = rgb(0x0A1722);
constexpr Colour cream = rgb(0xF7F0DC);
constexpr Colour muted = rgb(0x8FA7B8);
constexpr Colour gold = rgb(0xEDC36B);
constexpr Colour trader = rgb(0x2F7FC1);
constexpr Colour pirate = rgb(0xB8382F);
constexpr Colour river_name = rgb(0x9BE0FF);
constexpr Colour river_name_on_land = rgb(0x0A4C8F);
constexpr Colour glow_on_land = rgb(0xE3EBB8);
inline constexpr std::array players{rgb(0xFFD84D), rgb(0xFF7A59), rgb(0xD59BFF), rgb(0xFFFFFF)};

struct Climate {
  Colour open_sea;
  Colour shelf;
  Colour shallows;
  Colour surf;
  Colour river;
  Colour sand;
  Colour meadow;  // buildable
  Colour pasture;
  Colour woods;
  Colour rock;
  Colour peak;
};

constexpr data::EnumMap<data::Region, Climate> climates{{
    {.open_sea = rgb(0x16466B),
     .shelf = rgb(0x2A7FA3),
     .shallows = rgb(0x5DBCC6),
     .surf = rgb(0xD5F1EC),
     .river = rgb(0x3492CC),
     .sand = rgb(0xEFDDA9),
     .meadow = rgb(0xB2C878),
     .pasture = rgb(0x7DA559),
     .woods = rgb(0x41703F),
     .rock = rgb(0x8C8374),
     .peak = rgb(0xD9D2C3)},
    {.open_sea = rgb(0x11506B),
     .shelf = rgb(0x1E92A6),
     .shallows = rgb(0x55D0C6),
     .surf = rgb(0xDDF7EA),
     .river = rgb(0x2F9CCF),
     .sand = rgb(0xF6E2A8),
     .meadow = rgb(0xA5C968),
     .pasture = rgb(0x5C9F52),
     .woods = rgb(0x3B6B3F),
     .rock = rgb(0x927F69),
     .peak = rgb(0xD8C4A4)},
    {.open_sea = rgb(0x134C6B),
     .shelf = rgb(0x2389A5),
     .shallows = rgb(0x5CCBC8),
     .surf = rgb(0xE2F5E8),
     .river = rgb(0x2F9CCF),
     .sand = rgb(0xF5DFA4),
     .meadow = rgb(0xD9BE78),
     .pasture = rgb(0xB89B58),
     .woods = rgb(0x7C7B40),
     .rock = rgb(0xA5744F),
     .peak = rgb(0xE0BC92)},
    {.open_sea = rgb(0x1B4160),
     .shelf = rgb(0x366F90),
     .shallows = rgb(0x7FB2C8),
     .surf = rgb(0xEAF5FA),
     .river = rgb(0x4A97C6),
     .sand = rgb(0xD5DFE2),
     .meadow = rgb(0xE6EEF0),
     .pasture = rgb(0xBFD0D4),
     .woods = rgb(0x7E9A96),
     .rock = rgb(0x84909B),
     .peak = rgb(0xF6FAFC)},
}};

}  // namespace annoseed::render::palette
