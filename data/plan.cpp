#include "data/plan.hpp"

#include <algorithm>
#include <utility>

#include "io/byte_reader.hpp"
#include "io/byte_writer.hpp"
#include "io/compression.hpp"
#include "io/error.hpp"

namespace annoseed::data {
namespace {

constexpr std::uint64_t kinds_of_ground = 4;

std::size_t number_below(io::ByteReader& in, std::uint64_t end) {
  const std::uint64_t number = in.varint();
  if (number >= end) throw io::FileError("pack.unknown_value"_msg(number, in.position()));
  return number;
}

}  // namespace

io::Bytes encode_plan(const Plan& plan) {
  io::ByteWriter plain;
  plain.varint(static_cast<std::uint64_t>(plan.slot_source));
  plain.varint(plan.slots.size());
  for (const PlanSlot& slot : plan.slots) {
    for (const int number : {static_cast<int>(slot.kind), slot.tile.x, slot.tile.y}) plain.varint(number);
  }
  for_each_run(plan.ground, [&](Ground ground, std::size_t length) {
    plain.varint((length - 1) * kinds_of_ground + static_cast<std::uint64_t>(ground));
  });
  io::ByteWriter out;
  out.varint(plan.ground.width);
  out.varint(plain.bytes().size());
  out.append(io::deflate(plain.bytes(), io::Repeats::Runs));
  return out.release();
}

Plan decode_plan(io::ByteView bytes) {
  io::ByteReader header(bytes);
  const std::uint64_t side = header.varint();
  if (side == 0 || side > limits::island_side) throw io::FileError("pack.terrain_side"_msg(side, limits::island_side));
  constexpr std::uint64_t most_slot_bytes = std::uint64_t{8} * limits::sites;
  const std::uint64_t plain_size = header.varint();
  const io::Bytes plain = io::inflate(header.take(header.remaining()), plain_size, side * side + most_slot_bytes);
  io::ByteReader in(plain);
  Plan plan{{static_cast<int>(side), static_cast<int>(side), {}},
            static_cast<SlotSource>(number_below(in, enum_size<SlotSource>))};
  plan.slots.resize(number_below(in, limits::sites + 1));
  for (PlanSlot& slot : plan.slots) {
    slot = {static_cast<SlotKind>(number_below(in, enum_size<SlotKind>)),
            {static_cast<int>(number_below(in, side)), static_cast<int>(number_below(in, side))}};
  }
  std::vector<Ground>& cells = plan.ground.cells;
  cells.reserve(side * side);
  while (cells.size() < side * side) {
    const std::size_t run = number_below(in, (side * side - cells.size()) * kinds_of_ground);
    cells.insert(cells.end(), run / kinds_of_ground + 1, static_cast<Ground>(run % kinds_of_ground));
  }
  return plan;
}

Plan turned(Plan plan, int rotation) {
  const int side = plan.ground.width;
  const auto turn = [&](Point tile) {
    for (int i = 0; i < rotation; ++i) tile = {side - 1 - tile.y, tile.x};
    return tile;
  };
  const Grid<Ground> upright = plan.ground;
  for (int y = 0; y < side; ++y) {
    for (int x = 0; x < side; ++x) {
      const Point to = turn({x, y});
      plan.ground.at(to.x, to.y) = upright.at(x, y);
    }
  }
  for (PlanSlot& slot : plan.slots) slot.tile = turn(slot.tile);
  return plan;
}

Pieces pieces_of(const Grid<Ground>& ground, Ground kind) {
  Pieces pieces{Grid<int>::filled(ground.width, ground.height), {0}};
  std::vector<Point> waiting;
  const auto reach = [&](int x, int y) {
    const bool is_inside = x >= 0 && y >= 0 && x < ground.width && y < ground.height;
    if (!is_inside || ground.at(x, y) != kind || pieces.numbers.at(x, y) != 0) return;
    pieces.numbers.at(x, y) = static_cast<int>(pieces.sizes.size());
    waiting.push_back({x, y});
  };
  for (int y = 0; y < ground.height; ++y) {
    for (int x = 0; x < ground.width; ++x) {
      int size = 0;
      for (reach(x, y); !waiting.empty(); ++size) {
        const Point tile = waiting.back();
        waiting.pop_back();
        reach(tile.x - 1, tile.y);
        reach(tile.x + 1, tile.y);
        reach(tile.x, tile.y - 1);
        reach(tile.x, tile.y + 1);
      }
      if (size > 0) pieces.sizes.push_back(size);
    }
  }
  return pieces;
}

Rect largest_rectangle(const Grid<Ground>& ground) {
  Rect best;
  std::vector<int> depths(ground.width + 1);  // of the building land from the current row down; the last stays 0
  std::vector<int> rising;                    // columns, each deeper than the one before
  for (int y = 0; y < ground.height; ++y) {
    for (int x = 0; x < ground.width; ++x) depths[x] = ground.at(x, y) == Ground::Buildable ? depths[x] + 1 : 0;
    rising.clear();
    for (int x = 0; x <= ground.width; ++x) {
      while (!rising.empty() && depths[rising.back()] >= depths[x]) {
        const int depth = depths[rising.back()];
        rising.pop_back();
        const Rect rect{rising.empty() ? 0 : rising.back() + 1, y + 1 - depth, x, y + 1};
        if (rect.width() * rect.height() > best.width() * best.height()) best = rect;
      }
      rising.push_back(x);
    }
  }
  return best;
}

Rect bounds_of(const Plan& plan) {
  const int side = plan.ground.width;
  Rect bounds{side, side, 0, 0};
  const auto include = [&](int x, int y) {
    bounds = {std::min(bounds.x0, x), std::min(bounds.y0, y), std::max(bounds.x1, x + 1), std::max(bounds.y1, y + 1)};
  };
  for (int y = 0; y < side; ++y) {
    for (int x = 0; x < side; ++x) {
      if (plan.ground.at(x, y) != Ground::Unbuildable) include(x, y);
    }
  }
  for (const PlanSlot& slot : plan.slots) include(slot.tile.x, slot.tile.y);
  return bounds.width() > 0 ? bounds : Rect{0, 0, side, side};
}

}  // namespace annoseed::data
