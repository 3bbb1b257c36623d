// The terminal and its pictures in each language. The game's words are from HuijiFE/wiki-anno1800.
#include "io/languages.hpp"

#include "cli/text_width.hpp"
#include "test/support/find_command.hpp"

namespace annoseed::test {
BOOST_FIXTURE_TEST_SUITE(cli_languages, FindCommand)

BOOST_AUTO_TEST_CASE(the_menu_has_the_games_words_and_aligns_by_cells) {
  const std::string french = find("--top 1 --lang fr").out;
  BOOST_TEST(contains(french,
                      "  Type de carte                Coins\n"
                      "  Taille du monde de départ    Grand\n"
                      "  Taille de l'île              Plutôt grande\n"));
  BOOST_TEST(contains(french, "Coins  560478,2"));
  const std::string chinese = find("--top 1 --lang zh").out;
  BOOST_TEST(
      contains(chinese, "  地图类型" + std::string(20, ' ') + "角落\n  起始世界大小" + std::string(16, ' ') + "大\n"));
  BOOST_TEST(contains(chinese, "亚奇博德·布莱克爵士、卡希纳女士、伊莱·布利克沃斯"));
  BOOST_TEST(contains(run({"show", "8463", "--lang", "zh"}).out, "崔老妮海角"));
}

BOOST_AUTO_TEST_CASE(what_each_language_prints_is_a_seed_list) {
  const auto seeds_in = [&](const std::string& text) {
    return results("--avoid none --top all", {"--seeds", folder.write("list.txt", text)});
  };
  for (const io::Catalogue& catalogue : io::catalogues()) {
    BOOST_TEST_CONTEXT(catalogue.code) {
      const std::string lang = io::concat("--lang=", catalogue.code);
      const std::string scan = "--map snowflake --avoid none --to 1999 --top 3";
      std::string found;
      const nlohmann::json answer = json(scan);
      for (const auto& result : answer["results"]) found += result["seed"].dump() + "\n";
      const Outcome table = find(scan, {lang});
      BOOST_TEST(seeds_in(table.out + table.err) == seeds_in(found));
      BOOST_TEST(seeds_in(run({"show", "8463", lang}).out) == seeds_in("8463"));
      BOOST_TEST(seeds_in(run({"compare", "8463", "975", lang}).out) == seeds_in("8463\n975"));
    }
  }
  BOOST_TEST(seeds_in("种子,得分\n8463,1\n975,2\n合计,3") == seeds_in("8463\n975"));
  BOOST_TEST(seeds_in("种子：8463，975") == seeds_in("8463\n975"));
}

BOOST_AUTO_TEST_CASE(typed_values_may_have_french_spaces_and_chinese_marks) {
  const std::string expected =
      results("--avoid none --to 2000 --min old:land=300000 --near Blake,L4=1200 --grows L4=hops,grain");
  BOOST_TEST(expected != "[]");
  for (const std::string space : {" ", "\u00A0", "\u202F"}) {
    BOOST_TEST(results("--avoid none --grows L4=houblon,céréales",
                       {"--to", "2" + space + "000", "--min", "old:land=300" + space + "000", "--near",
                        "Blake,L4=1" + space + "200"}) == expected);
  }
  BOOST_TEST(results("--avoid none --to 2000 --min old：land＝300000 --near 布莱克，L4=1200 --grows L4=啤酒花、谷物") ==
             expected);
}

BOOST_AUTO_TEST_CASE(help_wraps_and_names_the_other_languages) {
  for (const io::Catalogue& catalogue : io::catalogues()) {
    const std::string help = run({"find", "--help", io::concat("--lang=", catalogue.code)}).out;
    for (const std::string_view line : io::split(help, "\n")) {
      if (line.starts_with("  -") || line.starts_with("    ")) BOOST_TEST(cli::cells_of(line) <= 114U, line);
    }
  }
  BOOST_TEST(contains(run({}).out, "Français: --lang fr"));
  BOOST_TEST(run({}).out.find("language model") == std::string::npos);
  BOOST_TEST(contains(run({"--lang", "zh"}).out, "po/zh.po"));
}

BOOST_AUTO_TEST_CASE(a_picture_is_english_only_where_the_font_lacks_the_letters) {
  const auto picture = [&](std::vector<std::string> words, const std::string& code) {
    words.insert(words.end(), {"-o", folder / "picture.png", "--lang", code});
    BOOST_TEST_REQUIRE(run(words).status == 0);
    return read_text(folder / "picture.png");
  };
  for (const std::vector<std::string>& words : {std::vector<std::string>{"show", "1", "--world=cape", "--size=1000"},
                                                std::vector<std::string>{"island", "S1"}}) {
    const std::string english = picture(words, "en");
    BOOST_TEST((picture(words, "zh") == english));
    BOOST_TEST((picture(words, "fr") != english));
    BOOST_TEST((picture(words, "de") != english));
  }
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace annoseed::test
