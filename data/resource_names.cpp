#include "data/resource_names.hpp"

#include <algorithm>

namespace annoseed::data {
namespace {

using enum ResourceKind;

constexpr KnownResource known[]{
    {1010569, Fertility, "potatoes"},   {1010571, Fertility, "grain"},      {1010572, Fertility, "hops"},
    {1010570, Fertility, "peppers"},    {120013, Fertility, "grapes"},      {1010581, Fertility, "furs"},
    {120017, Fertility, "nitre"},       {1010573, Fertility, "sugar-cane"}, {1010575, Fertility, "cocoa"},
    {1010574, Fertility, "caoutchouc"}, {1010576, Fertility, "cotton"},     {1010577, Fertility, "tobacco"},
    {120018, Fertility, "pearls"},      {120038, Fertility, "corn"},        {120039, Fertility, "coffee"},
    {120040, Fertility, "plantains"},   {6250, Fertility, "herbs"},         {6251, Fertility, "orchids"},
    {112858, Fertility, "caribou"},     {112859, Fertility, "bears"},       {112860, Fertility, "seals"},
    {115264, Fertility, "whales"},      {114236, Fertility, "forest"},      {114343, Fertility, "linseed"},
    {114352, Fertility, "hibiscus"},    {114345, Fertility, "teff"},        {114347, Fertility, "indigo"},
    {114348, Fertility, "spices"},      {118727, Fertility, "lobsters"},    {114349, Fertility, "bees"},
    {1010501, Deposit, "iron"},         {1010500, Deposit, "coal"},         {101061, Deposit, "clay"},
    {1010503, Deposit, "zinc"},         {1010504, Deposit, "copper"},       {1010505, Deposit, "limestone"},
    {1010507, Deposit, "gold"},         {102498, Deposit, "oil"},           {101062, Deposit, "oil"},
    {112691, Deposit, "gas"},           {116038, Deposit, "gold"},          {1375, Deposit, "gas"},
    {1372, Deposit, "bauxite"},
};

}  // namespace

std::span<const KnownResource> known_resources() { return known; }

const KnownResource* known_resource(Guid guid) {
  const KnownResource* found = std::ranges::find(known, guid, &KnownResource::guid);
  return found == std::end(known) ? nullptr : found;
}

io::Message resource_name(const Game& game, Guid guid) {
  if (const KnownResource* resource = known_resource(guid)) return "resource.name"_msg(resource->word);
  if (game.resources) {
    const auto name = std::ranges::find(game.resources->names, guid, &ResourceName::guid);
    if (name != game.resources->names.end()) return "io.text"_msg(name->texts);
  }
  return "resource.unnamed"_msg(guid);
}

std::vector<io::Message> resource_names(const Game& game, std::span<const Guid> guids) {
  std::vector<io::Message> names;
  for (const Guid guid : guids) {
    if (guid != 0) names.push_back(resource_name(game, guid));
  }
  return names;
}

std::string resource_word(Guid guid) {
  const KnownResource* resource = known_resource(guid);
  return resource != nullptr ? std::string(resource->word) : std::to_string(guid);
}

bool needs_dlc12(Guid guid) {
  constexpr Guid herbs = std::ranges::find(known, "herbs", &KnownResource::word)->guid;
  constexpr Guid orchids = std::ranges::find(known, "orchids", &KnownResource::word)->guid;
  return guid == herbs || guid == orchids;
}

io::Message describe_deposits(const Game& game, std::span<const DepositRange> deposits) {
  std::vector<io::Message> counted;
  for (const auto& [guid, least, most] : deposits) {
    const io::Message name = resource_name(game, guid);
    counted.push_back(least == most ? "resource.counted"_msg(least, name) : "resource.range"_msg(least, most, name));
  }
  return "resource.deposits"_msg(counted);
}

}  // namespace annoseed::data
