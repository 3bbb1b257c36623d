// The one-file report and the app, on a pack in which two islands' names are markup.
import assert from "node:assert/strict";
import {execFileSync} from "node:child_process";
import {cpSync, readFileSync, writeFileSync} from "node:fs";
import {join} from "node:path";
import {pathToFileURL} from "node:url";
import {
  annoseed,
  built,
  button,
  column,
  downloaded,
  eventually,
  json,
  scratchFolder,
  shownSeed,
  suite,
  tab,
} from "./support.mjs";

const folder = scratchFolder();
const [tables, pack, seeds, report] = ["tables", "odd.pack", "seeds.txt", "report.html"].map((name) =>
  join(folder, name),
);
const oddNames = ['<b>&"', "</script><!--"];

cpSync(new URL("../../data/tables", import.meta.url), tables, {recursive: true});
for (const table of ["islands.tsv", "sites.tsv"].map((name) => join(tables, name))) {
  const text = readFileSync(table, "utf8");
  writeFileSync(
    table,
    text.replace("old\tL6\t", `old\t${oddNames[0]}\t`).replace("old\tL13\t", `old\t${oddNames[1]}\t`),
  );
}
execFileSync(built("data/compile_tables"), [tables, pack]);
writeFileSync(seeds, "8463\n1707095715\n5\n");
const common = ["--seeds", seeds, "--pack", pack, "--cache", folder, "--avoid=none"];

async function expectOddNames(page) {
  const labels = async () =>
    (await page.locator(".label > b").allTextContents()).filter((name) => oddNames.includes(name));
  await eventually(async () => (await labels()).sort(), [...oddNames].sort());
}

suite("The report", (test) => {
  test.ofProgram(
    "has the results, maps, comparison and atlas, and fetches nothing",
    null,
    async (page) => {
      const {results} = json("find", ...common, "--map=corners,archipelago", "--html", report);
      const fetched = [];
      page.on("request", (request) => !/^(data|file):/.test(request.url()) && fetched.push(request.url()));
      await page.goto(pathToFileURL(report).href);
      await eventually(
        () => column(page, "seed"),
        results.map(({seed}) => String(seed)),
      );
      await expectOddNames(page);
      await button(page, "Add to the comparison").click();
      await page.getByRole("grid").press("End");
      await eventually(() => shownSeed(page), String(results.at(-1).seed));
      await button(page, "Add to the comparison").click();
      await tab(page, "Compare").click();
      await eventually(() => page.locator(".columns .chart").count(), 2);
      await page.getByLabel("Language").selectOption("de");
      await page.getByRole("radio", {name: "Kap Trelawney"}).check();
      await tab(page, "Atlas").click();
      await page.locator('.island image[href^="data:"]').first().waitFor({state: "attached"});
      assert.deepEqual(fetched, []);
      assert.ok(!readFileSync(report, "utf8").includes(folder));
    },
    {offline: true},
  );

  test.ofProgram("says so when there is no hit", null, async (page) => {
    annoseed("find", ...common, "--want=L1R,L2R,L4R,L7R,L12R,cape:L1R,cape:L2R", "--html", report);
    await page.goto(pathToFileURL(report).href);
    await page.getByText("No seed has all of this").waitFor();
  });

  test("comes from the app too, where names also stay text", null, async (page, app) => {
    await app.ask("import/pack?name=odd.pack", readFileSync(pack));
    await page.goto(`${app.address}#/find?from=1707095700&to=1707095800`);
    await expectOddNames(page);
    await page.getByLabel("Export and import").click();
    writeFileSync(report, await downloaded(page, () => button(page, "Report as one HTML file").click()));
    await page.goto(pathToFileURL(report).href);
    assert.equal(await shownSeed(page), "1707095715");
  });
});
