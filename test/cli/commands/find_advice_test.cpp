#include <boost/filesystem/operations.hpp>
#include <cstdlib>

#include "test/support/find_command.hpp"

namespace annoseed::test {

BOOST_FIXTURE_TEST_SUITE(cli_commands_find_advice, FindCommand)

BOOST_AUTO_TEST_CASE(files_are_written_though_nobody_reads_the_output) {
  const std::string command =
      io::concat("'", ANNOSEED_PROGRAM, "' find --map all --top all --cache '", folder / "cache", "' --save '",
                 folder / "list.txt", "' --near Blake,starters=9999 2>&1 | true");
  BOOST_TEST(std::system(command.c_str()) == 0);
  BOOST_TEST(contains(read_text(folder / "list.txt"), "\n1707095715\n"));
}

BOOST_AUTO_TEST_CASE(every_output_is_checked_before_the_work) {
  // A scan of all seeds with the plain generator would take hours.
  const std::string under_a_file = folder.write("file", "") + "/out";
  for (const std::string& path : {under_a_file, std::string("/proc/annoseed/out")}) {
    for (const char* option : {"--save", "--html", "--plot"}) {
      BOOST_TEST(find("--rescan --kernel plain", {option, path}).status == 1, option << " " << path);
    }
    BOOST_TEST(run({"baselines", "--kernel", "plain", "-o", path}).status == 1);
    BOOST_TEST(run({"pack", "export", "builtin", "-o", path}).status == 1);
  }
  BOOST_TEST(find("--top 0", {"--save", folder / "new/list.txt"}).status == 2);
  BOOST_TEST(!boost::filesystem::exists(folder / "new"));
}

BOOST_AUTO_TEST_CASE(each_listed_seed_is_accounted_for) {
  // By the reference layouts, seed 0 has rivers and L13R as a starter; 1707095715 has no river.
  const Outcome by_default = find("--seeds -", {}, "0\n1707095715\n");
  BOOST_TEST(
      contains(by_default.err, "1 of 2 listed seeds has rivers, which are avoided by default; add --avoid none"));
  BOOST_TEST(find("--seeds - --avoid none", {}, "0\n1707095715\n").err == "");
  BOOST_TEST(contains(find("--seeds - --avoid none,L13R", {}, "0\n1707095715\n").err,
                      "1 of 2 listed seeds does not meet --avoid L13R"));
  BOOST_TEST(
      contains(find("--seeds - --from 1", {}, "0\n1707095715\n").err, "1 of the 2 listed seeds lies outside --from"));
  BOOST_TEST(contains(find("--seeds - --avoid none", {}, "1\n2\n3\n4\n5\n6\n7\n8\n9\n10\n11\n12\n13\n14\n15\n16\n").err,
                      "the best 15 of 16 hits; --top all"));
}

BOOST_AUTO_TEST_CASE(without_a_hit_the_advice_names_the_real_cause) {
  BOOST_TEST(contains(find("--to 1000").out, "Only 1,001 of the 2,147,483,648 seeds were tested. Leave out --to"));
  BOOST_TEST(json("--from 5 --to 1000")["advice"]["id"].get<std::string>() == "advice.range");
  BOOST_TEST(contains(find("--want-starter L1,L2,L3,L4 --want cape:L1,cape:L2,new:L8,new:L1,M1,M2,M3").out,
                      "allow a few with --max-rivers"));
}

BOOST_AUTO_TEST_CASE(a_word_too_many_is_told_what_was_meant) {
  BOOST_TEST(contains(run({"show", "1", "2"}).err, "annoseed compare 1 2"));
  BOOST_TEST(contains(find("--want L4 L6").err, "with commas: --want L4,L6"));
  BOOST_TEST(contains(run({"extract", "C:/Anno", "1800"}).err, "in quotes"));
  BOOST_TEST(contains(run({"find", "now"}).err, "`annoseed find --help` shows"));
  BOOST_TEST(contains(find("--top").err, "--top needs a value"));
}

BOOST_AUTO_TEST_CASE(a_decimal_comma_is_told_from_a_list) {
  BOOST_TEST(results("--weight new=0,5,cape=2") == results("--weight new=0.5,cape=2"));
  BOOST_TEST(results("--weight new=0,125") == results("--weight new=0.125"));
  BOOST_TEST(find("", {"--weight", "new=0, 5"}).status == 2);
}

BOOST_AUTO_TEST_CASE(what_is_printed_can_be_read_back) {
  const std::string expected = results("--map arc --top 4");
  for (const char* options : {"", "--lang de", "--format json", "--format csv"}) {
    const Outcome outcome =
        find("--map arc --seeds - --format json", {}, find(io::concat("--map arc --top 4 ", options)).out);
    BOOST_TEST(nlohmann::json::parse(outcome.out)["results"].dump() == expected, options);
  }
  BOOST_TEST(contains(run({"show", "2.022.036.380"}).out, "Seed 2022036380,"));
  BOOST_TEST(json("--from 1.707.095.715 --to 1,707,095,715 --rescan")["hits"].dump() == "1");
}

BOOST_AUTO_TEST_CASE(the_table_explains_its_score_and_ends_with_a_show_command) {
  const std::string table = find("--map atoll --mode multi --weight new=1,small=0 --top 1").out;
  BOOST_TEST(contains(table, "Score = Old World + Cape + New World, in buildable tiles; small islands count 0 times."));
  const nlohmann::json best = json("--map atoll --mode multi --weight new=1,small=0")["results"][0];
  BOOST_TEST(table.ends_with(
                 io::concat("  annoseed show ", best["seed"], " --map atoll --mode multi --weight new=1,small=0\n")),
             table);
}

BOOST_AUTO_TEST_CASE(csv_keeps_its_released_columns_and_adds_the_worlds) {
  const std::string csv = find("--rank fair --avoid none --from 0 --to 0 --format csv").out;
  BOOST_TEST(csv.starts_with(
      "seed,map,score,rivers,map_size,island_size,difficulty,mode,dlc12,npcs,pirates,new_npcs,new_pirates,"
      "source,weakest_starter,old_tiles,old_rivers,old_islands,cape_tiles,"));
  BOOST_TEST(contains(csv, "\n0,corners,528089.0,"));
  BOOST_TEST(contains(csv, ",L6R L13R L14 CIR M7 L1R "));
}

BOOST_AUTO_TEST_CASE(german_has_the_games_words_and_aligns_by_characters) {
  const std::string table = find("--top 1 --lang de").out;
  BOOST_TEST(contains(table,
                      "  Startweltgröße              Groß\n  Inselgröße                  Mehrheitlich groß\n  "
                      "Inselschwierigkeit          Normal\n"));
  BOOST_TEST(contains(table, "Ecken  560478,2"));
  BOOST_TEST(contains(run({"--LANG=de", "find", "--npcs", "7"}).err, "--npcs muss eine ganze Zahl von 0 bis 2 sein"));
  BOOST_TEST(contains(find("", {"--config", folder.write("q.ini", "lang = de")}).out, "Wähle im Menü"));
  BOOST_TEST(results("--lang de") == results(""));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace annoseed::test
