import assert from "node:assert/strict";
import {execFileSync} from "node:child_process";
import {mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync} from "node:fs";
import {join} from "node:path";
import {fileURLToPath} from "node:url";
import {
  annoseed,
  built,
  button,
  downloaded,
  eventually,
  expectResultsOf,
  goTo,
  island,
  json,
  scratchFolder,
  shownSeed,
  suite,
  tab,
} from "./support.mjs";

const realGame = "#/seed?seed=8463&map=archipelago&mode=multi";
const placeOf = (page) => page.locator(".chart > g").first().getAttribute("transform");
const overflow = (page) => page.evaluate(() => document.documentElement.scrollWidth - innerWidth);

suite("The other views", (test) => {
  test("a typed seed gets its land and percentile", "#/seed?map=arc", async (page) => {
    const type = async (text) => {
      await page.getByLabel("Type a seed").fill(text);
      await page.keyboard.press("Enter");
    };
    await type("1.234.567");
    assert.equal(await shownSeed(page), "1234567");
    const shown = json("show", "1234567", "--map=arc");
    const text = await page.locator(".worth").textContent();
    assert.ok(text.includes(shown.worlds.cape.tiles.toLocaleString("en")), text);
    assert.ok(
      text.includes(shown.percentile.toLocaleString("en", {minimumFractionDigits: 1, maximumFractionDigits: 1})),
      text,
    );
    await type("soon");
    assert.match(await page.getByRole("alert").textContent(), /whole number/);
  });

  test("the map pans and zooms, with names of one size and sharper pictures", realGame, async (page) => {
    const label = page.locator(".label", {hasText: "L13"}).locator("b");
    const {height} = await label.boundingBox();
    const whole = await placeOf(page);
    await island(page, "L13").hover();
    await page.mouse.wheel(0, -1200);
    await page.locator('.chart image[data-level="2"]').first().waitFor({state: "attached"});
    assert.equal((await label.boundingBox()).height, height);
    const zoomed = await placeOf(page);
    await page.mouse.down();
    await page.mouse.move(700, 300, {steps: 3});
    await page.mouse.up();
    assert.notEqual(await placeOf(page), zoomed);
    await page.getByRole("application").press("0");
    await eventually(() => placeOf(page), whole);
    await page.keyboard.press("n");
    await page.locator(".map-card").waitFor();
  });

  test(
    "two fingers zoom",
    realGame,
    async (page) => {
      const {width} = await island(page, "L13").boundingBox();
      const touch = await page.context().newCDPSession(page);
      for (const [type, gap] of [
        ["touchStart", 30],
        ["touchMove", 60],
        ["touchMove", 90],
      ]) {
        await touch.send("Input.dispatchTouchEvent", {
          type,
          touchPoints: [
            {x: 880 - gap, y: 400},
            {x: 880 + gap, y: 400},
          ],
        });
      }
      await eventually(async () => (await island(page, "L13").boundingBox()).width > 2 * width, true);
    },
    {hasTouch: true},
  );

  test("a starter's real fertilities give the deal of the real game", realGame, async (page) => {
    await island(page, "L6").click();
    await page.getByText("Different in your game?").click();
    for (const name of ["Potato", "Grain", "pepper"])
      await page.locator(".map-card").getByRole("button", {name}).click();
    await page.getByText("These fertilities fit your ticks").waitFor();
    // As the savegame has them.
    await eventually(async () => /Potato.*Grain.*pepper/i.test(await page.locator(".resources").textContent()), true);
  });

  test("compared seeds zoom together and mark what `compare` marks", "#/compare", async (page) => {
    for (const seed of ["8463", "5"]) {
      await page.getByLabel("Another seed").fill(seed);
      await page.keyboard.press("Enter");
    }
    const rows = json("compare", "8463", "5").aligned.old.filter(({differs}) => differs);
    const marked = (i) =>
      page
        .locator(".columns .card")
        .nth(i)
        .locator(".marked")
        .evaluateAll((all) => all.map((each) => each.dataset.name).sort());
    for (const i of [0, 1]) await eventually(() => marked(i), rows.flatMap(({names}) => names[i] ?? []).sort());
    const whole = await placeOf(page);
    await page.getByRole("application").last().press("+");
    await eventually(async () => (await placeOf(page)) === whole, false);
  });

  test.ofProgram("favourites outlast a restart, and a damaged file costs a note", realGame, async (page, app) => {
    await button(page, "Favourite").click();
    await tab(page, "Favourites").click();
    const saved = page.waitForResponse((response) => response.request().postData()?.includes("Ben"));
    await page.getByLabel("Your note").fill("<b>for Ben</b>");
    await saved;
    await app.stop();
    await app.start();
    await page.reload();
    assert.equal(await page.getByLabel("Your note").inputValue(), "<b>for Ben</b>");
    await page.locator(".favourite", {hasText: /Archipelago.*Multiplayer/}).waitFor();

    await app.stop();
    writeFileSync(join(app.folder, "app/favourites.json"), "[{");
    await app.start();
    await page.reload();
    await page.getByText("favourites.json was damaged").waitFor();
    await page.getByText("No favourites yet").waitFor();
  });

  test("an island leads to the atlas, and from there to a search", realGame, async (page, app) => {
    await island(page, "L6").click();
    await page.getByRole("link", {name: "In the atlas"}).click();
    await page.locator(".side", {hasText: /L6.*30,004/}).waitFor();
    await page.getByRole("button", {name: "As starter"}).first().click();
    await expectResultsOf(page, app, "--map=archipelago", "--mode=multi", "--want-starter=L6");
    await tab(page, "Atlas").click();
    await page.getByLabel("Order").selectOption("most");
    await page.getByRole("searchbox").fill("large river");
    await eventually(() => page.locator(".island b").first().textContent(), "L4R");
  });

  test(
    "German and a phone: every view fits",
    "",
    async (page) => {
      assert.match(await page.locator(".menu-choices").textContent(), /Art der Karte Ecken/);
      for (const name of await page.locator("nav a").allTextContents()) {
        await tab(page, name).click();
        await page.locator("main :is(h1, h2)").last().waitFor({state: "attached"});
        assert.equal(await overflow(page), 0, name);
      }
      await tab(page, "Suchen").click();
      await page.getByLabel("Sprache").selectOption("en");
      await page.reload();
      await page.getByText("Highest score first").waitFor();
    },
    {locale: "de-AT", viewport: {width: 390, height: 800}},
  );

  test(
    "the browser's Chinese is taken, and a translation says who made it",
    "",
    async (page) => {
      await page.locator(".menu-choices", {hasText: "地图类型 角落"}).waitFor();
      await page.locator(".bar > select").selectOption({label: "Français"});
      await page.locator(".menu-choices", {hasText: "Type de carte Coins"}).waitFor();
      await page.getByRole("button", {name: "À propos de cette traduction"}).click();
      assert.match(await page.locator("dialog[open]").textContent(), /modèle de langage.*po\/fr\.po/);
    },
    {locale: "zh-Hans-CN"},
  );

  test.ofProgram("my game is read, used, seen to be patched, and may be lost", "#/game", async (page, app) => {
    const game = join(scratchFolder(), "Anno 1800");
    execFileSync(built("test/system/write_install"), [game]);
    const read = async (folder) => {
      await page.getByRole("textbox", {name: "The game's folder"}).fill(folder);
      await button(page, "Read my game").click();
    };
    await read(join(game, "nowhere"));
    assert.match(await page.locator(".notice.error").first().textContent(), /nowhere/);
    await read(game);
    await page.getByRole("heading", {name: "Your game", exact: true}).waitFor();
    assert.match(await page.locator("main").textContent(), /real terrain.*differs from the built-in data/);

    await app.stop();
    writeFileSync(join(game, "maindata/data99.rda"), "a patch");
    await app.start();
    await page.reload();
    await page.getByText(/changed since annoseed read/).waitFor();
    await goTo(page, "#/find");
    await page.getByLabel("Export and import").click();
    await button(page, "Show the command").click();
    assert.match(await page.locator("dialog .command").textContent(), /--pack .*\.pack/);

    await app.stop();
    const pack = readdirSync(join(app.folder, "app")).find((name) => name.endsWith(".pack"));
    writeFileSync(join(app.folder, "app", pack), "damaged");
    await app.start();
    await page.reload();
    await page.getByText("the built-in data is in use").waitFor();
    assert.equal(await shownSeed(page), "1707095715");
  });

  test.ofProgram("mods are listed, applied by default, and seen to change", "#/game", async (page, app) => {
    const game = join(scratchFolder(), "Anno 1800");
    execFileSync(built("test/system/write_install"), [game]);
    const patches = join(game, "mods/<i>Fewer/data/config/export/main/asset");
    mkdirSync(patches, {recursive: true});
    const removal = `<ModOp Type="remove" Path="(//Asset[Template='RandomIsland'])[1]"/>`;
    writeFileSync(join(patches, "assets.xml"), `<ModOps>${removal}</ModOps>`);
    await page.getByRole("textbox", {name: "The game's folder"}).fill(game);
    await page.getByText("One mod changes maps.").waitFor();
    await button(page, "Read my game").click();
    await page.getByRole("heading", {name: "Your game", exact: true}).waitFor();
    const packs = () => readdirSync(join(app.folder, "app")).filter((name) => name.endsWith(".pack"));
    assert.deepEqual(
      packs().flatMap((name) => json("pack", "info", join(app.folder, "app", name)).mods.map(({id}) => id)),
      ["<i>Fewer"],
    );
    assert.equal(await page.locator("main i", {hasText: /^Fewer/}).count(), 0);

    const tick = page.getByRole("checkbox", {name: "<i>Fewer"}).first();
    await tick.uncheck();
    await page.getByText("None of your mods changes maps.").waitFor();
    await button(page, "Read it again").click();
    await page.getByText(/^This data is for the game with/).waitFor({state: "detached"});
    await app.stop();
    await app.start();
    await page.reload();
    await page.getByText("None of your mods changes maps.").waitFor();
    assert.equal(await tick.isChecked(), false);

    await app.stop();
    writeFileSync(join(patches, "assets.xml"), "<ModOps/>");
    await app.start();
    await page.reload();
    await page.getByText(/changed since annoseed read/).waitFor();
    await app.stop();
    for (const name of packs()) rmSync(join(app.folder, "app", name));
    await app.start();
  });

  test("my game comes as a file, goes as one, and outlasts a reload", "#/game", async (page, app) => {
    const [game, pack] = ["Anno 1800", "mine.pack"].map((name) => join(scratchFolder(), name));
    execFileSync(built("test/system/write_install"), [game]);
    annoseed("extract", game, "-o", pack);
    const input = page.locator(".drop input");
    await input.setInputFiles({name: "<i>notes.pack", mimeType: "text/plain", buffer: Buffer.from("not one")});
    assert.match(await page.getByRole("alert").last().textContent(), /<i>notes\.pack/);
    await input.setInputFiles(pack);
    await page.getByRole("heading", {name: "Your game", exact: true}).waitFor();
    await page.reload();
    assert.ok(readFileSync(pack).equals(await downloaded(page, () => button(page, "Save as a file").click())));
    assert.match((await app.ask("check", {map: "corners", avoid: "none"})).command, /--pack mine\.pack/);

    // So many seeds are scanned by the site's helpers, which must have the same data.
    await goTo(page, "#/find?map=corners&avoid=none&to=5000000");
    await button(page, "Search").click();
    await page.locator(".origin").waitFor();
    await expectResultsOf(page, app, "--pack", pack, "--map=corners", "--avoid=none", "--to=5000000");
    await tab(page, "My game").click();
    await button(page, "Use the built-in data").click();
    await page.getByRole("heading", {name: "The built-in data"}).waitFor();
  });

  test("a dropped file opens as a save", "#/saves", async (page) => {
    const text = readFileSync(new URL("../data/games/8463-archipelago.txt", import.meta.url), "utf8");
    await page.locator("input[type=file]").waitFor({state: "attached"});
    const dataTransfer = await page.evaluateHandle((content) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([content], "report.txt"));
      return transfer;
    }, text);
    await eventually(async () => {
      await page.dispatchEvent("main", "drop", {dataTransfer});
      await page.locator(".seed-head").waitFor({timeout: 5000});
      return shownSeed(page);
    }, "8463");
  });

  test("an amount can be limited from above", "#/find", async (page, app) => {
    await page.getByText("Least and most").click();
    await page.getByLabel("Kind of limit").selectOption("max");
    await page
      .getByLabel(/^Least and most: /)
      .first()
      .fill("780000");
    await page.keyboard.press("Tab");
    await expectResultsOf(page, app, "--max", "land=780000");
  });

  test("a game's report opens as a save", "#/saves", async (page) => {
    const file = fileURLToPath(new URL("../data/games/8463-archipelago.txt", import.meta.url));
    await page.locator("input[type=file]").setInputFiles(file);
    assert.equal(await shownSeed(page), "8463");
    await page.getByRole("radio", {name: "Enbesa"}).check();
    await page.locator('.map[data-world="enbesa"] .hull').first().waitFor();
    await page.getByText("Foreseen: 12 of 12 islands, 12 of 12 places").waitFor();
  });

  test("a save is compared with its real map", "#/saves", async (page) => {
    const file = fileURLToPath(new URL("../data/games/8463-archipelago.txt", import.meta.url));
    await page.locator("input[type=file]").setInputFiles(file);
    await page.getByRole("link", {name: "Compare with the best seeds"}).click();
    await tab(page, "Compare").click();
    await page.getByRole("link", {name: /Your save 8463-archipelago/}).waitFor();
    await page.getByRole("radio", {name: "New World"}).check();
    // A new game with this seed has no L1R there.
    await page.locator('.map[data-world="new"] [data-name="L1R"]').first().waitFor();
  });

  test.ofProgram("a browser without the token is told what to do", null, async (page, app) => {
    await page.goto(new URL(app.address).origin);
    await page.getByText("This browser is not signed in").waitFor();
  });

  test.ofProgram("Quit ends the program", "", async (page, app) => {
    await button(page, "Quit").click();
    await page.getByText("annoseed has closed").waitFor();
    assert.deepEqual(await app.exit, [0, null]);
  });
});
