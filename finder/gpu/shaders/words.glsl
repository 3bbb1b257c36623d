// Where things are in a program, in words. The shaders read this file as GLSL and program.cpp as C++.
// A word that "points" holds the index of other words in the program.

// The program starts with (2^32 - 1) / n for each n below `reciprocal_count`. Then each allowance has its most
// shortfall, followed by each world's shortfall before its first stage.
const uint reciprocal_count = 128;

const uint stage_world = 0;
const uint stage_variant_count = 1;
const uint stage_variants = 2;  // from here on, one points to each

const uint variant_template_index = 0;
const uint variant_template_count = 1;
const uint variant_flags = 2;
const uint variant_first_medium = 3;  // SlotIds
const uint variant_first_large = 4;
const uint variant_starters = 5;  // how many slots of each role
const uint variant_normals = 6;
const uint variant_pirate_slots = 7;
const uint variant_trader_slots = 8;
const uint variant_slots = 9;  // points to their SlotIds: normal, starter, pirate, trader
const uint variant_pirates = 10;  // how many, and who moves to the front or `nobody`
const uint variant_traders = 12;
const uint variant_sizes = 14;  // of the starter, the normal and the leftover slots, or `any_size`
const uint variant_lists = 17;  // point to the starters' list and the others'
const uint variant_places = 19;  // points to a count and as many place tests
const uint variant_counters = 20;  // two words: the quotas' counters at the start
const uint variant_outside = 22;  // 0, or points to a word for each SlotId: 1 where it lies outside the world
const uint variant_shares = 23;  // 0, or points to a share test
const uint variant_offsets = 24;  // from here on, each allowance's

const uint shuffles_starters = 1;
const uint shuffles_slots = 2;
const uint shuffles_seats = 4;
const uint fills_normals = 8;
const uint fills_leftovers = 16;

const uint nobody = 15;
const uint any_size = 3;

// On the SlotId of a starter's or a pirate's slot, which the game moves to the front after a shuffle.
const uint goes_first = 128;

// A quota's counter is a byte that starts at 127 less the most, so its top bit says that the quota is broken. The
// last byte counts for the exemption from the first allowance.
const uint most_quotas = 7;

const uint list_starts = 0;  // where the small, the medium and the large islands start, and the empty slot's index
const uint list_entries = 4;

// An entry, one for each island and one for the empty slot, has: its marks for the counters in two words, a loss for
// each allowance, and two masks with its family's bits among the islands of its size, in its own list and the others'.
const uint entry_losses = 2;

const uint place_first = 0;  // points to a locator
const uint place_second = 1;  // likewise, or 0
const uint place_holds = 2;  // points to a row of no_slot + 1 words for each slot of the second
const uint place_or_next = 3;  // 1 where a seed may pass the next test instead
const uint place_words = 4;

const uint locator_character = 0;  // counting the pirates, then the traders; or `nobody`
const uint locator_marks = 1;  // point to a word for each entry of the starters' list and the others'

const uint share_values = 0;  // point to a word for each entry of the starters' list and the others'
const uint share_division_count = 2;
const uint share_players = 3;
// From here on, each division has a word for each SlotId with its player, and then one for what each player needs.
const uint share_divisions = 4;
