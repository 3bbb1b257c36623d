import assert from "node:assert/strict";
import {readdirSync, writeFileSync} from "node:fs";
import {join} from "node:path";
import {
  annoseed,
  button,
  column,
  downloaded,
  eventually,
  expectResultsOf,
  goTo,
  inAddress,
  island,
  json,
  randomFrom,
  shownSeed,
  suite,
} from "./support.mjs";

const pick = (page, name) => page.locator(`.islands [data-name="${name}"]`).click();

async function fromMenu(page, name) {
  await page.getByLabel("Export and import").click();
  await button(page, name).click();
}

async function upload(page, item, text) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), fromMenu(page, item)]);
  await chooser.setFiles({name: "mine.txt", mimeType: "text/plain", buffer: Buffer.from(text)});
}

suite("Find", (test) => {
  test("opens on the best seed, and copies it", "", async (page) => {
    assert.equal(await shownSeed(page), "1707095715");
    await button(page, "Copy").click();
    await eventually(() => page.evaluate(() => navigator.clipboard.readText()), "1707095715");
    assert.match(await page.locator(".origin").textContent(), /745 hits among 2,147,483,648 seeds/);
    assert.match(await page.locator(".formula").textContent(), /0\.2 × New World/);
    assert.match(await page.locator(".menu-choices").textContent(), /Map Type Corners.*Island Size Mainly Large/);
    assert.doesNotMatch(page.url(), /token/);
  });

  test("gives the results of `find` for random queries", "", async (page, app) => {
    const oneOf = randomFrom(1800);
    for (let round = 0; round < 8; ++round) {
      const fields = Object.entries({
        map: oneOf(["corners", "arc", "atoll,snowflake", "all"]),
        "island-size": oneOf(["large", "medium", "small"]),
        mode: oneOf(["single", "multi"]),
        avoid: oneOf(["none", "none,M3", "new:rivers"]),
        want: oneOf(["M2*", "cape:L1*", "new:L8*"]),
        weight: oneOf(["new=1", "small=0", "cape=0.5"]),
        rank: oneOf(["total", "fair", "rivers"]),
        to: oneOf(["3000", "5000"]),
      });
      const {results} = json(
        "find",
        "--top=10",
        "--cache",
        app.folder,
        ...fields.map(([name, value]) => `--${name}=${value}`),
      );
      await goTo(page, `#/find?top=10&${new URLSearchParams(fields)}`);
      const scores = results.map(({score}) => score.toLocaleString("en", {maximumFractionDigits: 0}));
      await eventually(async () => {
        if (await button(page, "Search").isVisible()) await button(page, "Search").click();
        return [await column(page, "seed"), await column(page, "score")];
      }, [results.map(({seed}) => String(seed)), scores]);
    }
  });

  test("takes islands from their pictures, and Back takes them out again", "", async (page, app) => {
    await button(page, "Choose").click();
    await pick(page, "L4");
    await page.getByRole("radio", {name: "Avoided"}).check();
    await page.getByRole("radio", {name: "Cape Trelawney"}).check();
    await pick(page, "M3");
    await expectResultsOf(page, app, "--want=L4", "--avoid=cape:M3");
    await page.reload();
    await expectResultsOf(page, app, "--want=L4", "--avoid=cape:M3");
    await page.goBack();
    await expectResultsOf(page, app, "--want=L4");
  });

  test("says beside the control what cannot be", "#/find?want=L4,L4R", async (page) => {
    const islands = page.locator(".side section", {hasText: "Islands"}).first();
    assert.match(await islands.getByRole("alert").textContent(), /L4R/);
    assert.doesNotMatch(await page.locator("main").textContent(), /--want/);
  });

  test("shows all four starters and their gap in a fair ranking", "", async (page, app) => {
    await page.getByLabel("Best is").selectOption("fair");
    await expectResultsOf(page, app, "--rank=fair");
    const starters = await page.locator(".starters").first().locator("small").allTextContents();
    const tiles = starters.map((text) => Number(text.split(" ")[1].replace(",", "")));
    assert.equal(tiles.length, 4);
    assert.equal((await column(page, "gap"))[0], (Math.max(...tiles) - Math.min(...tiles)).toLocaleString("en"));
  });

  test(
    "keeps its pick when sorted, draws only the rows in sight, and is one tab stop",
    "#/find?top=1000",
    async (page) => {
      await page.getByRole("grid").press("ArrowDown");
      await eventually(() => shownSeed(page), "392667587");
      await page.getByRole("columnheader", {name: "Seed"}).click();
      await eventually(() => inAddress(page, "sort"), ["seed"]);
      assert.equal(await shownSeed(page), "392667587");
      assert.ok((await page.getByRole("row").count()) < 50);
      await page.getByRole("grid").press("Tab");
      assert.equal(await page.locator(":focus").textContent(), "Copy");
    },
  );

  test("pins an island on a slot, and makes a distance on the map", "", async (page, app) => {
    await button(page, "Place").click();
    await island(page, "12").click();
    await pick(page, "L4");
    await expectResultsOf(page, app, "--want=L4@12");
    await button(page, "Reset").click();
    await button(page, "Done").click();
    await island(page, "Blake").click();
    await button(page, "Distance to…").click();
    await island(page, "L10").click();
    await page.locator(".map-card").getByLabel("Tiles").fill("600");
    await button(page, "Search for this").click();
    await eventually(() => inAddress(page, "near"), ["Blake,L10=600"]);
    await expectResultsOf(page, app, "--near=Blake,L10=600");
  });

  test("asks for what grows on a chosen island", "#/find?want-starter=L4", async (page, app) => {
    await page.locator(".wish-head").click();
    await button(page.locator(".wish"), "Fertilities").click();
    await page.locator(".sentence").waitFor();
    assert.match(inAddress(page, "grows")[0], /^L4=/);
    await expectResultsOf(page, app, "--want-starter=L4", `--grows=${inAddress(page, "grows")[0]}`);
    await goTo(page, "#/find?want-starter=L4&grows=L4=peppers");
    await page.locator(".sentence [aria-pressed=true]", {hasText: "pepper"}).waitFor();
    await page.locator(".sentence").getByRole("button", {name: "Hops"}).click();
    assert.match(await page.locator(".fault").textContent(), /hops/);
  });

  test(
    "names the condition to loosen",
    "#/find?want=L1,L2,L4,L6,L7,L10,M2,M3,M4,cape:L1,cape:L2,cape:L4,new:L1,new:L2",
    async (page) => {
      await page.getByText("No seed has all of this").waitFor();
      const [, world] = /No rivers: (?:The )?(Old|Cape|New)/.exec(await page.locator(".odds li").first().textContent());
      await button(page, "Drop").first().click();
      const others = ["old", "cape", "new"].filter((id) => id !== world.toLowerCase());
      await eventually(
        () => inAddress(page, "avoid"),
        others.map((id) => `${id}:rivers`),
      );
    },
  );

  test.ofProgram(
    "scans with the best so far, stops, and goes on after a restart",
    "#/find?avoid=none&map=all&npcs=1",
    async (page, app) => {
      const share = () => page.locator("progress").evaluate((bar) => bar.value);
      await button(page, "Search").click();
      await page.getByText(/left · /).waitFor();
      await page.getByRole("grid").waitFor();
      await button(page, "Stop").click();
      await page.getByText("Stopped at").waitFor();
      const stoppedAt = await share();
      await button(page, "Go on").click();
      await eventually(async () => (await share()) > stoppedAt, true);
      const reached = await share();

      await app.stop();
      await page.getByText("annoseed has closed").waitFor();
      assert.ok(readdirSync(app.folder).some((name) => name.endsWith(".checkpoint")));
      await app.start();
      await page.goto(app.address);
      await page.getByRole("link", {name: "Show that search"}).click();
      await page.getByText("Stopped at").waitFor();
      assert.ok((await share()) >= reached);
    },
  );

  test("exports and imports", "#/find?map=arc&want=L4&top=15", async (page, app) => {
    const options = ["--map=arc", "--want=L4", "--cache", app.folder];
    await expectResultsOf(page, app, ...options);
    const csv = await downloaded(page, () => fromMenu(page, "Results as CSV"));
    assert.equal(csv.toString(), annoseed("find", ...options, "--format=csv"));
    const png = await downloaded(page, () => button(page, "Save as a picture (PNG)").click());
    assert.equal(png.toString("latin1", 1, 4), "PNG");
    const file = join(app.folder, "query.ini");
    writeFileSync(file, await downloaded(page, () => fromMenu(page, "Query file")));
    await expectResultsOf(page, app, "--config", file);
    await fromMenu(page, "Show the command");
    assert.equal(await page.locator("dialog[open] .command").textContent(), "annoseed find --map arc --want L4");
    await page.keyboard.press("Escape");

    await upload(page, "Open a query file…", "\ufeffMAP = Atoll\r\navoid = M3\r\nsave = out.txt\r\n");
    await expectResultsOf(page, app, "--map=atoll", "--avoid=M3");
    assert.match(await page.locator(".toast").textContent(), /left them out: save/);
    await goTo(page, "#/find?avoid=none");
    await upload(page, "Open a seed list…", "seed\n8463\n1707095715\n");
    await eventually(() => column(page, "seed"), ["1707095715", "8463"]);
    await upload(page, "Open a seed list…", "nothing here");
    assert.match(await page.locator(".toast").textContent(), /mine\.txt/);
  });
});
