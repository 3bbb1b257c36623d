#include "finder/store/seed_list.hpp"
#include "test/support/support.hpp"

namespace annoseed::test {
BOOST_AUTO_TEST_SUITE(finder_store_seed_list)

BOOST_AUTO_TEST_CASE(lists_as_people_save_them_give_the_same_seeds) {
  using namespace std::string_literals;
  const finder::SeedList expected{8463, 1707095715};
  for (const std::string& text : {
           "1707095715\n8463\n"s,
           "\xEF\xBB\xBF"
           "1707095715\r\n\r\n  8463  \r\n8463"s,
           "1707095715\r8463\r"s,
           "2 1 1 1 / CIR L10R / L1R\n1707095715\n8463\n"s,
           "2 1 1 1 /  / \n1707095715\n8463\n"s,
           "My Anno 1800 seeds\n# the best\n1707095715 lots of land\n8463 # played\n"s,
           "1707095715, 8463"s,
           "1707095715,560478.2\n8463,530000.0\n"s,
           "seed,map,score,rivers\n1707095715,corners,560478.2,0\n8463,atoll,1.5,3\n"s,
           "sep=;\nSeeds;;\n;;\nRank;SEED;Score\n1;1.707.095.715;560478,2\n;;\n2;8463,00;1\n"s,
           "note\t\"Seed\"\nbig\t1 707 095 715\nold\t8463\n"s,
           "Seed\n\"1,707,095,715\"\n8463.0\n"s,
           "Top seeds:\n1. 8463\n2) 1707095715 (Corners, 2 rivers)\n"s,
           "- 8463\n* **1707095715**\n\u2022\u00A08463\n"s,
           "Seed: 8463 (Atoll)\n> 2. Seed `1707095715`\n"s,
           "**Seed:** 8463\nSeed 2: 1\u00A0707\u00A0095\u00A0715\n"s,
           "| Seed | Map |\n|:--|---|\n| 8463 | Atoll |\n| 1707095715 | Arc |\n"s,
           "Name;Seed\na;8463\nb;1707095715\nTotal;1707104178\n"s,
           "Seed,Score\n8463,5\n1707095715,6\nSumme:,11\n"s,
           "8463\n1707095715\nTotal\t2\n"s,
       }) {
    BOOST_TEST(finder::parse_seed_list(text) == expected, text);
  }
  std::string utf16 = "\xFF\xFE";
  for (const char c : "8463\r\n1707095715"s) utf16 += {c, '\0'};
  BOOST_TEST(finder::parse_seed_list(utf16) == expected);
}

BOOST_AUTO_TEST_CASE(what_annoseed_prints_reads_back) {
  const finder::SeedList expected{8463, 1707095715};
  for (const char* const text : {
           "7,516 hits, from the baseline of a full scan (built in), in 0.02 s.\n\n"
           "  #        Seed  Map         Score  vs ordinary  Rivers\n"
           "  1  1707095715  Island Arc  562170.8        +5.1%       0\n"
           "  2        8463  Atoll       561505.6        -5.0%       12\n\n"
           "An ordinary seed, rivers and all, scores 534400.6.\n\n"
           "Choose in the game's menu:\n  Map Type  Corners\n  Old World traders  2\n\n"
           "annoseed show 1707095715 --map arc\n",
           ("2 Treffer, aus 1.000 Seeds, in 0,02 s.\r\n#  Seed  Karte  Punkte  Flüsse\r\n"
            "999  1707095715  Inselbogen  562.170,8  +5,1 %  0\r\n1.000  8463  Ecken  561.505,6  +5,0 %  0\r\n"),
           "  7  1707095715  Corners  560478.2  +4.9%  0\n  8  8463  Corners  560478.2  +4.9%  0",
           "1707095715  Corners  560478.2  +4.9%  0\n  8  8463  Corners  560478.2  +4.9%  0",
           "```\n> 1 1707095715 Corners 560478.2 +4.9% 0\n```\n8463 from a friend",
           "#\tSeed\tMap\tScore\tRivers\n1\t1707095715\tIsland Arc\t560478.2\t0\n2\t8463\tAtoll\t5.5\t0\n",
           "#;Seed;Map;Score\n1;1707095715;Corners;560478,2\n2;8463;Atoll;5,5\n",
           "seed,map\n1707095715,corners\nseed,map\n8463,atoll\n",
           "Seed 8463, score 541314.8\n  1  L2  starter  224  1456\nSeed 1707095715, score 560478.2\n",
           R"({"hits": 745, "settings": {"npcs": 2}, "results": [{"seed": 1707095715, "rivers": 0}, {"seed": 8463}]})",
           R"({"seeds": [{"seed": 8463, "worlds": {"old": {"fertilities": [1, 2]}}}, {"seed": 1707095715}]})",
           "Seed 8463, 541314,8 Punkte: mehr als 87,9 % der Seeds.\nSeed 1707095715, 560478,2 Punkte\n",
           "     Seed    8463      1707095715\n  *  Score   541314.8  560478.2\n  *  Rivers  5  0\n",
           "Seed\t8463\t1707095715\nRivers\t5\t0\n",
           "[1707095715, 8463]",
           "1  1707095715  Corners  560478.2  +4.9%  0\n- Seed: 8463\n",
           "```json\n[1707095715, 8463]\n```",
           "[My seeds]\n1707095715\n8463\n",
       }) {
    BOOST_TEST(finder::parse_seed_list(text) == expected, text);
  }
}

BOOST_AUTO_TEST_CASE(one_seed_may_be_spelled_as_in_a_list) {
  for (const char* const text : {"2022036380", "2.022.036.380", "2,022,036,380", " 2 022 036 380 ", "2022036380,00"})
    BOOST_TEST(finder::parse_seed(text).value_or(0) == 2022036380U, text);
  for (const char* const text : {"", "-1", "2.147.483.648", "2.022.36", "8463.5", "2.022,036"})
    BOOST_TEST(!finder::parse_seed(text), text);
}

BOOST_AUTO_TEST_CASE(what_is_wrong_or_ambiguous_is_named) {
  using namespace std::string_literals;
  for (const auto& [text, message] : std::vector<std::pair<std::string, std::string>>{
           {"1\r\n2\r\nthree\r\n", "line 3: 'three' is not a seed"},
           {"2147483648", "from 0 to 2147483647"},
           {"-5\n7", "'-5' is not a seed"},
           {"12x45\n7", "'12x45' is not a seed"},
           {"1.70710E+09", "a spreadsheet has rounded it"},
           {"1,71E+09", "a spreadsheet has rounded it"},
           {"1,707,095,715", "one seed or several"},
           {"1;8463\n2;975\n", "could be a table"},
           {"7550\n1 - 8463\n", "line 2: '1' could be a seed or a place"},
           {"1 8463 Atoll\n", "line 1: '1' could be a seed or a place"},
           {"3 good seeds\n8463\n", "line 1: '3' could be a seed or a place"},
           {"1. Atoll 8463\n2. Arc 7550\n", "line 1: 'Atoll' is not a seed"},
           {"Atoll: 8463\n7550\n", "line 1: 'Atoll:' is not a seed"},
           {"Seed;Note\n8463;good\n8463;Total\n", "line 3: could be a row of totals"},
           {"rank,seed\n1\n", "has no seed column"},
           {"\x89PNG\0"s, "not a text file"},
           {"PK\x03\x04\0"s, "is a spreadsheet"},
           {"ANNOBASE\1\0"s, "is a baseline"},
           {"<!DOCTYPE html>\n<html>\n12 islands", "is a web page"},
           {"# Most land\nmap = all\ntop = 5\n", "is a query file"},
           {R"({"islands": [{"name": "L1", "tiles": 5}]})", "is JSON without"},
           {"{\n\"results\": [\n{\"seed\": 8463},\n{\"se", "line 4: the JSON"},
           {R"({"seed": -1})", "'-1' is not a seed"},
           {"1  8463  Atoll  562170.8  +5.1%  0\n2  17070", "line 2: is not a whole row"},
           {std::string(2 << 20, '1'), "longer than the limit"},
       }) {
    const std::string& input = text;
    BOOST_TEST(contains(error_of([&] { finder::parse_seed_list(input); }), message));
  }
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace annoseed::test
