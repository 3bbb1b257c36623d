// The generator of generator.cpp for one seed and one variant. Islands are bits in registers, and what they count for
// is summed as they are picked. Only shuffled slots need an array, which is in shared memory, a byte each.

// Word w of thread t is at w * group_size + t, so the threads of a group never meet in a bank. The first `slot_words`
// hold the slots in their shuffled order; where places are asked for, as many more hold the pick on each.
shared uint rows[group_size * slot_words * (keeps_picks ? 2 : 1)];

uint word_at(uint position) { return position / 4 * group_size + gl_LocalInvocationID.x; }
uint byte_at(uint position) { return bitfieldExtract(rows[word_at(position)], int(position % 4 * 8), 8); }
void set_byte(uint position, uint value) {
  rows[word_at(position)] = bitfieldInsert(rows[word_at(position)], value, int(position % 4 * 8), 8);
}

uint variant;
Twister random;
uvec3 open_here[mask_words];  // by size, the islands that are left in the list being picked from
uvec3 open_others[mask_words];
uvec2 counters;
int losses[allowances];

uint field(uint name) { return program[variant + name]; }
bool has(uint flag) { return (field(variant_flags) & flag) != 0; }

// GPUs have no division. The estimate of the quotient is right or one too low.
uint modulo(uint number, uint n) {
  uint quotient;
  uint ignored;
  umulExtended(number, program[n], quotient, ignored);
  const uint rest = number - quotient * n;
  return min(rest, rest - n);
}

uint shuffle_draws(uint items) { return max(items, 1) - 1; }

void shuffle(uint first, uint count, bool matters) {
  if (!matters) {
    skip(random, shuffle_draws(count));
    return;
  }
  for (uint i = 1; i < count; ++i) {
    const uint partner = first + modulo(draw(random), i + 1);
    const uint moved = byte_at(first + i);
    set_byte(first + i, byte_at(partner));
    set_byte(partner, moved);
  }
}

// Which character takes which seat, half a byte each.
uint shuffle_characters(uint roster, bool matters) {
  const uint count = field(roster);
  uint order = 0x76543210u;
  if (!matters) {
    skip(random, shuffle_draws(count));
    return order;
  }
  for (uint i = 1; i < count; ++i) {
    const int partner = int(4 * modulo(draw(random), i + 1));
    order = bitfieldInsert(bitfieldInsert(order, bitfieldExtract(order, partner, 4), int(4 * i), 4), i, partner, 4);
  }
  for (uint i = 1; i < count; ++i) {
    const uint character = bitfieldExtract(order, int(4 * i), 4);
    if (character == field(roster + 1)) order = bitfieldInsert(order, order << 4 | character, 0, int(4 * i + 4));
  }
  return order;
}

// The index of the set bit that has n set bits below it.
uint nth_bit(uint mask, uint n) {
  uint index = 0;
  [[unroll]] for (int width = 16; width > 0; width /= 2) {
    const uint below = bitCount(bitfieldExtract(mask, int(index), width));
    if (n >= below) {
      n -= below;
      index += width;
    }
  }
  return index;
}

uint of_size(uvec3 values, uint size) { return size == 0 ? values.x : size == 1 ? values.y : values.z; }

// By size, one word of a whole list's masks.
uvec3 all_open(uint list, int word) {
  const uint at = list + list_starts;
  const uvec3 ends = uvec3(program[at + 1], program[at + 2], program[at + 3]);
  const ivec3 bits = clamp(ivec3(ends - uvec3(0, ends.xy)) - 32 * word, 0, 32);
  return mix(uvec3(~0u), (uvec3(1) << bits % 32) - 1, lessThan(bits, ivec3(32)));
}

// Returns the pick's index in the list.
uint fill_slot(uint list, uint size, bool is_outside) {
  uint candidates = 0;
  [[unroll]] for (uint w = 0; w < mask_words; ++w) candidates += bitCount(of_size(open_here[w], size));

  uint pick = program[list + list_starts + (candidates == 0 ? 3 : size)];
  if (candidates > 0) {
    uint n = 0;
    if (candidates > 1) n = modulo(draw(random), candidates);
    skip_one(random);  // Its rotation.
    uint mask = of_size(open_here[0], size);
    [[unroll]] for (uint w = 1; w < mask_words; ++w) {
      const uint earlier = bitCount(mask);
      if (n >= earlier) {
        n -= earlier;
        mask = of_size(open_here[w], size);
        pick += 32;
      }
    }
    pick += nth_bit(mask, n);
  }

  const uint masks = entry_losses + allowances;
  const uint entry = list + list_entries + pick * (masks + 2 * mask_words);
  // An island outside the world leaves the pool, but counts as an empty slot.
  if (is_outside) pick = program[list + list_starts + 3];
  const uint counted = is_outside ? list + list_entries + pick * (masks + 2 * mask_words) : entry;
  counters += uvec2(program[counted], program[counted + 1]);
  [[unroll]] for (uint a = 0; a < allowances; ++a) losses[a] += int(program[counted + entry_losses + a]);
  const uvec3 this_size = uvec3(0) - uvec3(equal(uvec3(0, 1, 2), uvec3(size)));
  [[unroll]] for (uint w = 0; w < mask_words; ++w) {
    open_here[w] &= ~(this_size & program[entry + masks + w]);
    open_others[w] &= ~(this_size & program[entry + masks + mask_words + w]);
  }
  return pick;
}

bool keeps_quotas() { return (counters.x & 0x80808080u | counters.y & 0x00808080u) == 0; }
bool is_exempt() { return counters.y >> 31 == 0; }

// Slots are never moved to the front. A cursor goes over them twice: first for those that go first, then for the rest.
struct SlotCursor {
  uint first;
  uint count;
  uint step;
};

uint position_of(SlotCursor cursor) { return cursor.first + cursor.step - (cursor.step < cursor.count ? 0 : cursor.count); }
bool is_due(SlotCursor cursor) { return (byte_at(position_of(cursor)) >= goes_first) == (cursor.step < cursor.count); }

// Only the step leaves the loop: Mesa 22's software device garbles what a thread worked out in its last turn.
uint next_position(inout SlotCursor cursor) {
  while (cursor.step + 1 < 2 * cursor.count && !is_due(cursor)) ++cursor.step;
  const uint position = position_of(cursor);
  ++cursor.step;
  return position;
}

void fill(uint list, uint count, uint known_size, bool is_shuffled, inout SlotCursor cursor) {
  for (uint i = 0; i < count && keeps_quotas(); ++i) {
    uint size = known_size;
    uint position = 0;
    bool is_outside = false;
    if (is_shuffled) {
      position = next_position(cursor);
      const uint slot = byte_at(position) % goes_first;
      size = uint(slot >= field(variant_first_medium)) + uint(slot >= field(variant_first_large));
      is_outside = field(variant_outside) != 0 && program[field(variant_outside) + slot] != 0;
    }
    const uint pick = fill_slot(list, size, is_outside);
    if (keeps_picks && is_shuffled) set_byte(4 * slot_words + position, pick);
  }
}

// The positions of the slots in `rows`: normal and starter, the pirates', the traders', the leftovers.
struct Seats {
  uint pirates;
  uint traders;
  uint leftovers;
  uint end;
  uint pirate_order;
  uint trader_order;
};
Seats seats;

void seat_characters() {
  const bool matters = has(shuffles_seats);
  const uint pirate_slots = field(variant_pirate_slots);
  const uint trader_slots = field(variant_trader_slots);
  seats.pirates = field(variant_normals) + field(variant_starters);
  seats.traders = seats.pirates + min(field(variant_pirates), pirate_slots);
  seats.end = seats.pirates + pirate_slots + trader_slots;
  seats.leftovers = min(seats.traders + field(variant_traders), seats.end);

  const uint ids = field(variant_slots) + seats.pirates;
  for (uint i = 0; matters && i < pirate_slots; ++i) set_byte(seats.pirates + i, program[ids + i]);
  seats.pirate_order = shuffle_characters(variant_pirates, matters);
  shuffle(seats.pirates, pirate_slots, matters);
  skip(random, seats.traders - seats.pirates);  // Their rotations.

  // The pirates' unused slots follow the traders' own.
  for (uint i = seats.end; matters && i > seats.traders + trader_slots; --i) set_byte(i - 1, byte_at(i - 1 - trader_slots));
  for (uint i = 0; matters && i < trader_slots; ++i) set_byte(seats.traders + i, program[ids + pirate_slots + i]);
  seats.trader_order = shuffle_characters(variant_traders, matters);
  shuffle(seats.traders, seats.end - seats.traders, matters);
  skip(random, seats.leftovers - seats.traders);

  shuffle(seats.leftovers, seats.end - seats.leftovers, matters);
}

// Ends early once a quota is broken. `random` is past the draw for the template.
void draft() {
  counters = uvec2(field(variant_counters), field(variant_counters + 1));
  [[unroll]] for (uint a = 0; a < allowances; ++a) losses[a] = int(field(variant_offsets + a));

  const uint starters = field(variant_starters);
  const uint normals = field(variant_normals);
  const bool is_shuffled = has(shuffles_slots);
  for (uint i = 0; is_shuffled && i < normals + starters; ++i) set_byte(i, program[field(variant_slots) + i]);
  shuffle(normals, starters, has(shuffles_starters));
  shuffle(0, normals + starters, is_shuffled);

  SlotCursor cursor = SlotCursor(0, normals + starters, 0);
  const uint others = field(variant_lists + 1);
  [[unroll]] for (int w = 0; w < mask_words; ++w) {
    open_here[w] = all_open(field(variant_lists), w);
    open_others[w] = all_open(others, w);
  }
  fill(field(variant_lists), starters, field(variant_sizes), is_shuffled, cursor);
  if (!has(fills_normals)) return;
  [[unroll]] for (uint w = 0; w < mask_words; ++w) open_here[w] = open_others[w];
  fill(others, normals, field(variant_sizes + 1), is_shuffled, cursor);
  if (!has(fills_leftovers) || !keeps_quotas()) return;

  seat_characters();
  const uint leftovers = seats.end - seats.leftovers;
  cursor = SlotCursor(seats.leftovers, leftovers, 0);
  fill(others, leftovers, field(variant_sizes + 2), has(shuffles_seats), cursor);
}
