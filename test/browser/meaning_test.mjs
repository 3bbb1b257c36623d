// The app says what it does, and works by keyboard as well as by mouse.
import assert from "node:assert/strict";
import {readFileSync} from "node:fs";
import {fileURLToPath} from "node:url";
import {button, column, eventually, goTo, inAddress, island, json, shownSeed, suite, tab} from "./support.mjs";

const realGame = "#/seed?seed=8463&map=archipelago&mode=multi";
const savegame = fileURLToPath(new URL("../data/games/8463-archipelago.txt", import.meta.url));
const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());
const compared = (page) => page.locator(".columns .seed-number").allTextContents();
const choose = (page, name, value) => page.locator(`select[name=${name}]`).selectOption(value);
const focused = (page) =>
  page.evaluate(() => {
    const element = document.activeElement;
    return element.ariaLabel ?? element.name ?? element.tagName;
  });

/** Gives the refusal, which must stand right below the row of that control. */
const refusalAt = (page, name) => page.locator(`.row:has([name=${name}]) + .fault`).textContent();

suite("The app says what it does", (test) => {
  test("Copy gives the bare seed, and a friend gets the menu too", realGame, async (page) => {
    await button(page, "Copy").click();
    await eventually(() => clipboard(page), "8463");
    await button(page, "Copy for a friend").click();
    await eventually(
      async () => (await clipboard(page)).split("\n").slice(0, 2),
      ["Anno 1800 seed: 8463", "Map Type: Archipelago"],
    );
    assert.match(await clipboard(page), /^Game Mode: Multiplayer$/m);
  });

  test(
    "a seed names the weights that it takes from Find, and can do without",
    "#/seed?seed=8463&weight=new=2",
    async (page) => {
      const score = () => page.locator(".worth .figure").textContent();
      const scoreWith = (...options) => Math.round(json("show", "8463", ...options).score).toLocaleString("en");
      await page.getByText("Scored as you chose under Find (Weights: The New World, 2)").waitFor();
      await eventually(score, scoreWith("--weight", "new=2"));
      await page.getByRole("link", {name: "Score it the usual way"}).click();
      await eventually(score, scoreWith());
      await tab(page, "Find").click();
      assert.deepEqual([inAddress(page, "weight"), inAddress(page, "usual")], [["new=2"], []]);
    },
  );

  test(
    "Compare shows every setting that differs",
    "#/compare?compare=5&compare=5_difficulty.hard_island-size.medium_npcs.1_minerals.sparse",
    async (page) => {
      const settings = page.locator(".columns .card > a").last();
      assert.match(await settings.textContent(), /Mainly Medium.*Hard.*Sparse.*Traders and pirates/);
      assert.ok(
        await settings.evaluate(
          (link) => link.scrollWidth <= link.clientWidth && link.scrollHeight <= link.clientHeight,
        ),
      );
    },
  );

  test("Compare refuses a seed twice and a ninth, and says so", "#/compare", async (page) => {
    const add = async (seed) => {
      await page.getByRole("textbox").fill(seed);
      await page.keyboard.press("Enter");
    };
    await add("8463");
    await eventually(() => compared(page), ["8463"]);
    await add("8.463");
    await page.getByText("8463 is in the comparison already").waitFor();
    const eight = ["1", "2", "3", "4", "5", "6", "7", "8"];
    await goTo(page, `#/compare?${[...eight, "8", "9"].map((seed) => `compare=${seed}`).join("&")}`);
    await page.getByText("Remove some to see these too: 9").waitFor();
    await add("10");
    await page.getByText("Remove one first").waitFor();
    await eventually(() => compared(page), eight);
  });

  test("nonsense in a link gets a message, and stays text", null, async (page, app) => {
    const nonsense = "<i>x</i>";
    const inFind = ["map", "want", "near", "top", "list", "seed", "colour", "zoom", "sort", "stage", "world", "pick"];
    const starts = [
      ...inFind.map((name) => `#/find?${name}=`),
      ...["#/seed?seed=", "#/seed?seed=5&deal=", "#/compare?compare=", "#/atlas?island=", "#/saves?savegame="],
    ];
    const message = page.locator("[role=alert], .banner, .results .blank, .notice:has-text('<i>')");
    for (const start of starts) {
      await page.goto(`${app.address}#/game`);
      await page.locator(".drop").waitFor();
      assert.equal(await message.count(), 0, start);
      await goTo(page, start + encodeURIComponent(nonsense));
      await eventually(async () => [start, await message.first().isVisible()], [start, true]);
      assert.equal(await page.locator("i", {hasText: /^x$/}).count(), 0, start);
    }
    await goTo(page, "#/nowhere");
    await page.getByText("a view that annoseed does not have: nowhere").waitFor();
  });

  test.ofProgram("the link leads to the web site, where the build knows its address", null, async (page, app) => {
    const site = "https://annoseed.example/maps/";
    await page.route("**/api/start", async (route) => route.fulfill({json: {...(await app.ask("start")), site}}));
    await page.goto(app.address + realGame);
    await button(page, "Link to this page").click();
    await eventually(
      async () => (await page.locator("dialog[open] .command").textContent()) === site + new URL(page.url()).hash,
      true,
    );
  });

  test("a refusal stands at the control that was changed", "#/find?mode=campaign", async (page) => {
    await shownSeed(page);
    await choose(page, "map", "atoll");
    assert.equal(await refusalAt(page, "map"), "The campaign is always a large Archipelago");
    await goTo(page, "#/find?difficulty=hard&to=1000");
    await page.locator(".results-table").waitFor();
    await choose(page, "rivers", "none");
    assert.match(await refusalAt(page, "rivers"), /^No seed can avoid the rivers.*“Best is: Fewest rivers”/);
    await goTo(page, "#/seed?seed=5&map=atoll");
    await eventually(() => shownSeed(page), "5");
    await choose(page, "mode", "campaign");
    assert.match(await refusalAt(page, "mode"), /always a large Archipelago/);
  });

  test("a refusal names conditions as their controls do", "#/find", async (page) => {
    for (const [query, words] of [
      ["near=Blake,starters=1", "“Distance at most: Blake – the starter islands, 1 tile”"],
      ["min=cape:land=9000000", "“At least: Land tiles (Cape Trelawney), 9,000,000”"],
      ["want=cape:L4@3&avoid=cape:L4", "L4 (Cape Trelawney) on slot 3"],
      ["grows=starters=hops", "“Fertility: Medium”"],
      ["score=L4=35.000", "write 35000 or 35"],
    ]) {
      await goTo(page, `#/find?${query}`);
      await page.locator(".fault", {hasText: words}).waitFor();
      assert.doesNotMatch(await page.locator(".fault").textContent(), /--|\w=\w/);
    }
  });

  test.ofProgram("no text that is only for the app has a word of the code", null, () => {
    const entries = readFileSync(new URL("../../po/de.po", import.meta.url), "utf8").split("\n\n");
    const texts = entries
      .filter((entry) => /^msgctxt "(page\.|\S+@app)/.test(entry))
      .map((entry) => entry.replace(/^.*\n|\{[^}]*\}/g, ""));
    assert.ok(texts.length > 200);
    assert.deepEqual(
      texts.filter((text) =>
        /--[a-z]|`|\b(deal[st]?|draws?|baselines?|packs?)\b|Datenpaket|Vorrat|ziehung/i.test(text),
      ),
      [],
    );
  });

  test("the key names each fertility that the map has", realGame, async (page) => {
    await page.locator(".legend summary").click();
    const names = await page.locator(".legend li:has(.symbol)").allTextContents();
    assert.deepEqual(names, ["Furs", "Grain", "Grapes", "Hops", "Nitre", "Potatoes", "Red peppers"]);
  });

  test("a seed and a save lead to seeds with their starters", realGame, async (page) => {
    const {islands} = json("show", "8463", "--map=archipelago", "--mode=multi").worlds.old;
    const starters = islands
      .filter(({role}) => role === "starter")
      .map(({name}) => name)
      .sort();
    const expectSearch = async () => {
      await button(page, "Find seeds with these starters").click();
      await eventually(() => inAddress(page, "want-starter").sort(), starters);
      assert.deepEqual([inAddress(page, "map"), inAddress(page, "mode")], [["archipelago"], ["multi"]]);
      await page.evaluate(() => (location.hash += "&from=8463&to=8463"));
      await eventually(() => column(page, "seed"), ["8463"]);
    };
    await expectSearch();
    await goTo(page, "#/saves");
    await page.locator("input[type=file]").setInputFiles(savegame);
    await expectSearch();
  });
});

suite("Hands", (test) => {
  test("a click on a name works its control", "#/find?score=L4=1&near=Blake,starters=900", async (page) => {
    await page.locator(".sentence").waitFor();
    for (const name of ["Traders, pirates and more", "Least and most"]) await page.getByText(name).click();
    const names = await page.locator(".side :is(.row, .inline):has(input, select) > span").all();
    assert.ok(names.length > 20);
    for (const name of names) {
      await name.click();
      assert.ok(
        await name.evaluate(
          (span) =>
            document.activeElement.matches("input, select") && span.parentElement.contains(document.activeElement),
        ),
        await name.textContent(),
      );
      await page.keyboard.press("Escape");
    }
    await page.locator(".label", {hasText: "Kahina"}).click();
    await page.locator(".map-card", {hasText: "Kahina"}).waitFor();
  });

  test("sorting shows the top of the new order, and moves no title", "#/find", async (page) => {
    const [best] = [await shownSeed(page)];
    const title = page.locator(".heads .score");
    const titleBox = () =>
      title.evaluate((head) => {
        const text = document.createRange();
        text.selectNode(head.lastChild);
        return text.getBoundingClientRect().toJSON();
      });
    const before = await titleBox();
    await title.click();
    await title.click();
    await eventually(async () => (await column(page, "rank"))[0], "100");
    assert.equal(await page.getByRole("grid").evaluate((grid) => grid.scrollTop), 0);
    assert.deepEqual([await titleBox(), await shownSeed(page)], [before, best]);
  });

  test("the focus outlasts dialogs, cards, removals and changes of view", "#/find?want=L6&want=L1", async (page) => {
    await shownSeed(page);
    await page.getByLabel("Export and import").press("Enter");
    await page.locator(".menu-items button").last().press("Enter");
    await page.keyboard.press("Escape");
    await eventually(() => focused(page), "Export and import");

    await button(page, "Remove Wanted: L6").press("Enter");
    await eventually(() => focused(page), "Remove Wanted: L1");

    await island(page, "L1").waitFor();
    await page.getByRole("application").press("n");
    await page.locator(".map-card").getByRole("button", {name: "Close"}).press("Enter");
    await eventually(async () => (await focused(page)).split(".")[0], "The Old World");

    await page.getByRole("application").press("n");
    await tab(page, "Atlas").press("Enter");
    await page.locator("a.island").first().press("Enter");
    await page.locator("main.split").waitFor();
    await eventually(() => page.evaluate(() => document.activeElement.closest("main") !== null), true);
  });
});
