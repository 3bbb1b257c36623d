#include "data/resource_names.hpp"

#include <algorithm>

#include "io/catalogue.hpp"

namespace annoseed::data {
namespace {

using enum ResourceKind;

constexpr KnownResource known[]{
    {1010569, Fertility, "potatoes", "potatoes", "Kartoffeln"},
    {1010571, Fertility, "grain", "grain", "Getreide"},
    {1010572, Fertility, "hops", "hops", "Hopfen"},
    {1010570, Fertility, "peppers", "red peppers", "Paprika"},
    {120013, Fertility, "grapes", "grapes", "Trauben"},
    {1010581, Fertility, "furs", "furs", "Felle"},
    {120017, Fertility, "nitre", "nitre", "Salpeter"},
    {1010573, Fertility, "sugar-cane", "sugar cane", "Zuckerrohr"},
    {1010575, Fertility, "cocoa", "cocoa", "Kakao"},
    {1010574, Fertility, "caoutchouc", "caoutchouc", "Kautschuk"},
    {1010576, Fertility, "cotton", "cotton", "Baumwolle"},
    {1010577, Fertility, "tobacco", "tobacco", "Tabak"},
    {120018, Fertility, "pearls", "pearls", "Perlen"},
    {120038, Fertility, "corn", "corn", "Mais"},
    {120039, Fertility, "coffee", "coffee", "Kaffee"},
    {120040, Fertility, "plantains", "plantains", "Bananen"},
    {6250, Fertility, "herbs", "herbs", "Kräuter"},
    {6251, Fertility, "orchids", "orchids", "Orchideen"},
    {112858, Fertility, "caribou", "caribou", "Karibus"},
    {112859, Fertility, "bears", "bears", "Bären"},
    {112860, Fertility, "seals", "seals", "Robben"},
    {115264, Fertility, "whales", "whales", "Wale"},
    {114236, Fertility, "forest", "forest", "Wald"},
    {114343, Fertility, "linseed", "linseed", "Leinsamen"},
    {114352, Fertility, "hibiscus", "hibiscus", "Hibiskus"},
    {114345, Fertility, "teff", "teff", "Teff"},
    {114347, Fertility, "indigo", "indigo", "Indigo"},
    {114348, Fertility, "spices", "spices", "Gewürze"},
    {118727, Fertility, "lobsters", "lobsters", "Hummer"},
    {114349, Fertility, "bees", "bees", "Bienen"},
    {1010501, Deposit, "iron", "iron", "Eisen"},
    {1010500, Deposit, "coal", "coal", "Kohle"},
    {101061, Deposit, "clay", "clay", "Lehm"},
    {1010503, Deposit, "zinc", "zinc", "Zink"},
    {1010504, Deposit, "copper", "copper", "Kupfer"},
    {1010505, Deposit, "limestone", "limestone", "Zement"},
    {1010507, Deposit, "gold", "gold", "Gold"},
    {102498, Deposit, "oil", "oil", "Öl"},
    {101062, Deposit, "oil", "oil", "Öl"},
    {112691, Deposit, "gas", "gas", "Gas"},
    {116038, Deposit, "gold", "gold", "Gold"},
    {1375, Deposit, "gas", "gas", "Gas"},
    {1372, Deposit, "bauxite", "bauxite", "Bauxit"},
};

io::Message in_both_languages(std::string_view english, std::string_view german) {
  io::Translations names{{"en", std::string(english)}, {"de", std::string(german)}};
  std::erase_if(names, [](const auto& name) { return name.second.empty(); });
  return "io.text"_msg(names);
}

}  // namespace

std::span<const KnownResource> known_resources() { return known; }

const KnownResource* known_resource(Guid guid) {
  const KnownResource* found = std::ranges::find(known, guid, &KnownResource::guid);
  return found == std::end(known) ? nullptr : found;
}

io::Message resource_name(const Game& game, Guid guid) {
  if (const KnownResource* resource = known_resource(guid)) {
    return in_both_languages(resource->english, resource->german);
  }
  if (game.resources) {
    const auto name = std::ranges::find(game.resources->names, guid, &ResourceName::guid);
    if (name != game.resources->names.end()) return in_both_languages(name->english, name->german);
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

bool is_oil(Guid guid) { return resource_word(guid) == "oil"; }

bool needs_dlc12(Guid guid) { return resource_word(guid) == "herbs" || resource_word(guid) == "orchids"; }

std::vector<Guid> sure_deposits(const ResourceRules& rules, const ResourceSet& mine_set, Amount minerals, Size size) {
  const std::size_t least = rules.deposit_counts[mine_set.region][minerals][size].least;
  std::vector<Guid> deposits;
  for (std::size_t i = 0; i < mine_set.resources.size(); ++i) {
    const Guid guid = mine_set.resources[i];
    if (guid != 0 && (i < least || is_oil(guid)) && std::ranges::count(deposits, guid) == 0) deposits.push_back(guid);
  }
  return deposits;
}

io::Message describe_deposits(const Game& game, std::span<const Guid> deposits) {
  std::vector<Guid> ores(deposits.begin(), deposits.end());
  const bool has_oil = std::erase_if(ores, is_oil) > 0;
  return "resource.deposits"_msg(resource_names(game, ores), has_oil);
}

io::Message describe_deposits(const Game& game, const IslandResources& resources) {
  if (!resources.ores) return describe_deposits(game, resources.deposits);
  const std::vector<Guid>& ores = *resources.ores;
  std::vector<io::Message> counted;
  for (auto ore = ores.begin(); ore != ores.end(); ++ore) {
    if (std::ranges::find(ores, *ore) != ore) continue;
    counted.push_back("resource.counted"_msg(std::ranges::count(ores, *ore), resource_name(game, *ore)));
  }
  return "resource.deposits"_msg(counted, std::ranges::any_of(resources.deposits, is_oil));
}

}  // namespace annoseed::data
