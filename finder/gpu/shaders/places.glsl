// Pins and spacings, on what the drafter has left in `rows`.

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
  for (uint i = 0; i < program[tests]; ++i) {
    const uint test = tests + 1 + i * place_words;
    const uint second = program[test + place_second];
    const uint row = second == 0 ? 0 : locate(second);
    if (program[program[test + place_holds] + row * (seats.end + 1) + locate(program[test + place_first])] == 0) return false;
  }
  return true;
}
