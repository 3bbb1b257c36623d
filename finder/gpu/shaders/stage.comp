// One stage of a plan, a seed to a thread. Survivors are packed into a queue, so the next stage has no idle threads.
#version 450
#extension GL_EXT_control_flow_attributes : require
#extension GL_GOOGLE_include_directive : require

// The program's Shape. With these fixed, the driver unrolls the loops over them and keeps the arrays in registers.
layout(constant_id = 0) const uint worlds = 1;
layout(constant_id = 1) const uint allowances = 1;
layout(constant_id = 2) const uint mask_words = 1;
layout(constant_id = 3) const uint slot_words = 1;
layout(constant_id = 4) const bool keeps_picks = false;
layout(constant_id = 5) const bool has_late_draws = false;

#include "bindings.glsl"
#include "seeding.glsl"
#include "words.glsl"

#include "draws.glsl"
#include "drafter.glsl"
#include "places.glsl"

const int exempt = -(1 << 30);

// A queue has a row of seeds, one of their middle words, and one for each allowance and world. Two take turns.
uint in_queue(uint writer, uint row, uint index) { return writer % 2 * queue_words + row * capacity + index; }

int lowest[allowances];  // shortfalls, among the variants that the seed passes

// Whether it passes any.
bool judge() {
  [[unroll]] for (uint a = 0; a < allowances; ++a) lowest[a] = 0x7FFFFFFF;
  Twister after_template = seeded();
  const uint template_draw = draw(after_template);
  const uint count = program[stage + stage_variant_count];
  bool passes = false;
  for (uint i = 0; i < count; ++i) {
    // Each thread first finds its own template, and then they all draft together.
    for (; i < count; ++i) {
      variant = program[stage + stage_variants + i];
      if (modulo(template_draw, field(variant_template_count)) == field(variant_template_index)) break;
    }
    if (i == count) break;
    random = field(variant_template_count) > 1 ? after_template : seeded();
    draft();
    if (!keeps_quotas()) continue;
    if (keeps_picks && !(places_hold() && shares_suffice())) continue;
    passes = true;
    if (is_exempt()) losses[0] = exempt;
    [[unroll]] for (uint a = 0; a < allowances; ++a) lowest[a] = min(lowest[a], losses[a]);
  }
  return passes;
}

int earlier_shortfall(uint allowance, uint world, uint index) {
  if (position == 0) return int(program[reciprocal_count + allowance * (worlds + 1) + 1 + world]);
  return int(queues[in_queue(position - 1, 2 + allowance * worlds + world, index)]);
}

void main() {
  const uint index = thread_index();
  if (position == 0) {
    if (index >= seed_count) return;
    seed = list == nowhere ? first_seed + index : exchange[list + index];
    seed_middle = middle_word(seed);
  } else {
    if (index >= min(tallies[position - 1].count, capacity)) return;
    seed = queues[in_queue(position - 1, 0, index)];
    seed_middle = queues[in_queue(position - 1, 1, index)];
  }

  if (!judge()) return;
  const uint judged = program[stage + stage_world];
  [[unroll]] for (uint a = 0; a < allowances; ++a) {
    int sum = lowest[a];
    for (uint world = 0; world < worlds; ++world) sum += world == judged ? 0 : earlier_shortfall(a, world, index);
    if (sum > int(program[reciprocal_count + a * (worlds + 1)])) return;
  }

  const uint place = atomicAdd(tallies[position].count, 1);
  if (place >= capacity) return;  // The host sees the count, and sends these seeds again in smaller batches.
  if (survivors != nowhere) {
    exchange[survivors + place] = seed;
    return;
  }
  if (place % group_size == 0) atomicAdd(tallies[position].groups_x, 1);
  queues[in_queue(position, 0, place)] = seed;
  queues[in_queue(position, 1, place)] = seed_middle;
  [[unroll]] for (uint a = 0; a < allowances; ++a) {
    for (uint world = 0; world < worlds; ++world) {
      const int shortfall = world == judged ? lowest[a] : earlier_shortfall(a, world, index);
      queues[in_queue(position, 2 + a * worlds + world, place)] = uint(shortfall);
    }
  }
}
