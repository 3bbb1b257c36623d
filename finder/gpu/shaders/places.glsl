// Pins, spacings and shares, on what the drafter has left in `rows`.

// Returns a SlotId, or the number of slots for something absent.
uint locate(uint locator) {
  const uint character = program[locator + locator_character];
  uint found = seats.end;
  for (uint position = 0; position < seats.end; ++position) {
    const uint slot = byte_at(position);
    bool is_here;
    if (position < seats.pirates || position >= seats.leftovers) {
      const uint list = position < seats.pirates && slot >= goes_first ? 0 : 1;
      is_here = program[program[locator + locator_marks + list] + byte_at(4 * slot_words + position)] != 0;
    } else if (position < seats.traders) {
      is_here = bitfieldExtract(seats.pirate_order, int(4 * (position - seats.pirates)), 4) == character;
    } else {
      is_here = bitfieldExtract(seats.trader_order, int(4 * (position - seats.traders)), 4) + field(variant_pirates) == character;
    }
    if (is_here) found = slot % goes_first;
  }
  return found;
}

bool places_hold() {
  const uint tests = field(variant_places);
  bool all_hold = true;
  bool any_holds = false;
  for (uint i = 0; i < program[tests]; ++i) {
    const uint test = tests + 1 + i * place_words;
    const uint second = program[test + place_second];
    const uint row = second == 0 ? 0 : locate(second);
    if (program[program[test + place_holds] + row * (seats.end + 1) + locate(program[test + place_first])] != 0) any_holds = true;
    if (program[test + place_or_next] == 0) {
      all_hold = all_hold && any_holds;
      any_holds = false;
    }
  }
  return all_hold;
}

// Gives what the picks from `first` to `end` add to a player's share.
uint share_within(uint test, uint owners, uint player, uint first, uint end, bool has_starters) {
  uint sum = 0;
  for (uint position = first; position < end; ++position) {
    const uint slot = byte_at(position);
    const uint values = program[test + share_values + (has_starters && slot >= goes_first ? 0 : 1)];
    if (program[owners + slot % goes_first] == player) sum += program[values + byte_at(4 * slot_words + position)];
  }
  return sum;
}

bool shares_suffice() {
  const uint test = field(variant_shares);
  if (test == 0) return true;
  const uint filled = field(variant_normals) + field(variant_starters);
  const uint slots = filled + field(variant_pirate_slots) + field(variant_trader_slots);
  const uint players = program[test + share_players];
  bool any_suffices = false;
  for (uint division = 0; division < program[test + share_division_count]; ++division) {
    const uint owners = test + share_divisions + division * (slots + players);
    bool all_suffice = true;
    for (uint player = 0; player < players; ++player) {
      uint sum = share_within(test, owners, player, 0, filled, true);
      if (has(fills_leftovers)) sum += share_within(test, owners, player, seats.leftovers, seats.end, false);
      all_suffice = all_suffice && sum >= program[owners + slots + player];
    }
    any_suffices = any_suffices || all_suffice;
  }
  return any_suffices;
}
