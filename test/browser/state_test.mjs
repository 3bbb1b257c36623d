// Whose game the app shows, and that it loses nothing: with two tabs, restarts and an install that changes.
import assert from "node:assert/strict";
import {execFileSync} from "node:child_process";
import {copyFileSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync} from "node:fs";
import {join} from "node:path";
import {
  App,
  built,
  button,
  column,
  downloaded,
  eventually,
  goTo,
  inAddress,
  island,
  isSite,
  json,
  newTab,
  shownSeed,
  suite,
  tab,
} from "./support.mjs";

const smallGame = "#/seed?seed=8463&map=corners"; // The made-up install has only this map type.
const realGame = "#/seed?seed=8463&map=archipelago&mode=multi";
const focus = (page) => page.evaluate(() => dispatchEvent(new Event("focus")));
const whose = (page) => page.locator(".whose").textContent();
const islands = (page) => page.locator(".chart .hull").evaluateAll((all) => all.map(({dataset}) => dataset.name));
const isKept = (page) => button(page, "Favourite").getAttribute("aria-pressed");
const notes = async (app) => (await app.ask("favourites")).filter(({removed}) => !removed).map(({note}) => note);

async function restart(app, meanwhile) {
  await app.stop();
  meanwhile?.();
  await app.start();
}

async function fromMenu(page, name) {
  await page.getByLabel("Export and import").click();
  await button(page, name).click();
}

function setFavourites(app, ...seeds) {
  writeFileSync(join(app.folder, "app/favourites.json"), JSON.stringify(seeds.map((seed) => ({seed, settings: {}}))));
}

suite("Whose game is this", (test) => {
  const install = (app) => join(app.folder, "My Games", "Anno 1800");
  const addMod = (app, name, change = "") => {
    const folder = join(install(app), "mods", name, "data/config/export/main/asset");
    mkdirSync(folder, {recursive: true});
    writeFileSync(join(folder, "assets.xml"), `<ModOps>${change}</ModOps>`);
  };
  const readGame = async (page, action) => {
    await tab(page, "My game").click();
    await page.getByRole("textbox", {name: "The game's folder"}).fill("~/My Games/Anno 1800");
    await button(page, action).click();
  };

  test.ofProgram(
    "a favourite and a second tab follow a changed install, and a restart keeps both maps",
    smallGame,
    async (page, app) => {
      execFileSync(built("test/system/write_install"), [install(app)]);
      await button(page, "Favourite").click();
      await eventually(() => isKept(page), "true");
      const plain = await islands(page);
      assert.equal(await whose(page), "Maps for the built-in data");
      assert.deepEqual(inAddress(page, "data"), [json("show", "5").data.id]);

      const other = await newTab(page, app.address);
      addMod(app, "Fewer", `<ModOp Type="remove" Path="(//Asset[Template='RandomIsland'])[1]"/>`);
      await readGame(other, "Read my game");
      await other.getByText(/New mods: Fewer.*The favourite 8463 has another map now/).waitFor();
      await eventually(() => whose(page), "Maps for your game with the mod Fewer");
      await page
        .getByText(/kept for the built-in data\. For your game with the mod Fewer its map is different/)
        .waitFor();
      assert.notDeepEqual(await islands(page), plain);
      assert.equal((await app.ask("show", {seed: 5})).data.source, "extracted");

      await restart(app);
      await page.goto(`${app.address}#/favourites`);
      await page.getByRole("link", {name: "Show it as it was kept"}).click();
      await eventually(() => islands(page), plain);

      await goTo(page, `${realGame}&data=${inAddress(page, "data")[0]}`);
      await page.getByText("For your game with the mod Fewer there is no map with these settings").waitFor();
      await island(page, "L6").waitFor();
    },
  );

  test.ofProgram("each change of the install is noticed at the next focus, and so is a move", "", async (page, app) => {
    const patched = page.locator(".banner", {hasText: "have changed since"});
    for (const change of [
      () => addMod(app, "Harmless"),
      () => rmSync(join(install(app), "mods/Fewer"), {recursive: true}),
    ]) {
      change();
      await focus(page);
      await button(patched, "Close").click();
      await patched.waitFor({state: "detached"});
    }
    await readGame(page, "Read it again");
    await page.getByText(/New mods: Harmless.*Mods that are gone: Fewer/).waitFor();
    assert.doesNotMatch(await page.locator("body").textContent(), /Nothing changed/);

    renameSync(install(app), `${install(app)} moved`);
    await focus(page);
    await page.getByText(`Your game is no longer in ${install(app)},`).waitFor();
    await button(page, "Use the built-in data").click();
    await eventually(() => whose(page), "Maps for the built-in data");
  });

  test(
    "a linked seed is the one shown, also for data that is not at hand",
    "#/find?seed=8463&data=0badc0de",
    async (page) => {
      await page.getByText("8463 of this address is not among the results").waitFor();
      assert.equal(await shownSeed(page), "8463");
      await page.getByText(/kept for other game data.*shows the map for the built-in data/).waitFor();
    },
  );

  test.ofProgram("the released favourites open whole, with their data unknown", null, async (page, app) => {
    const stored = new URL("../data/stored/format-1.favourites.json", import.meta.url);
    await restart(app, () => copyFileSync(stored, join(app.folder, "app/favourites.json")));
    await page.goto(`${app.address}#/favourites`);
    await eventually(() => page.getByText("not known which game").count(), 2);
    assert.equal(await page.getByLabel("Your note").last().inputValue(), "Größte Karte <3");
    await button(page, "Keep it for the game in use").first().click();
    await eventually(() => page.getByText("not known which game").count(), 1);
  });

  test.ofProgram("the list of saves refreshes", "#/saves", async (page, app) => {
    await page.getByText("No savegames were found").waitFor();
    const profile = join(app.folder, ".wine/drive_c/users/me/Documents/Anno 1800/accounts/1/Ben");
    mkdirSync(profile, {recursive: true});
    writeFileSync(join(profile, "Fresh.a7s"), "not yet written to its end");
    await focus(page);
    await page.getByRole("link", {name: "Fresh"}).waitFor();
  });
});

suite("Nothing lost", (test) => {
  test.ofProgram("a note outlasts a heart in another tab, and the closing of its own", realGame, async (page, app) => {
    await shownSeed(page);
    await page.route("**/api/favourites", (route) => route.fulfill({json: []})); // This tab hears of no change.
    const other = await newTab(page, app.address + realGame);
    await button(other, "Favourite").click();
    await tab(other, "Favourites").click();
    await other.getByLabel("Your note").pressSequentially("for Ben, to the last word");
    await other.goto("about:blank");
    await eventually(() => notes(app), ["for Ben, to the last word"]);
    await button(page, "Favourite").click();
    await page.unroute("**/api/favourites");
    await eventually(() => isKept(page), "true");
    await button(page, "Favourite").click();
    await button(page, "Undo").click();
    await eventually(() => notes(app), ["for Ben, to the last word"]);
  });

  test.ofProgram("a double click removes one favourite, and it comes back in its place", null, async (page, app) => {
    setFavourites(app, 1, 2, 3);
    await page.goto(`${app.address}#/favourites`);
    const seeds = async () => (await app.ask("favourites")).filter(({removed}) => !removed).map(({seed}) => seed);
    await eventually(() => page.locator(".favourite .thumbnail").count(), 3);
    await button(page, "Remove 2").dblclick({delay: 150});
    await eventually(seeds, [1, 3]);
    await button(page, "Undo").click();
    await eventually(seeds, [1, 2, 3]);
  });

  test(
    "a favourite has its ticked fertilities, also in another app, and no other seed has them",
    null,
    async (page, app) => {
      if (!isSite) setFavourites(app);
      await page.goto(`${app.address + realGame}&pick=L6`);
      await button(page, "Favourite").click();
      await page.getByText("Different in your game?").click();
      for (const name of ["Potato", "Grain", "pepper"])
        await page.locator(".map-card").getByRole("button", {name}).click();
      await eventually(() => page.locator(".map-card [aria-pressed=true]").count(), 3);
      await page.getByLabel("Type a seed").fill("5");
      await page.keyboard.press("Enter");
      await eventually(() => shownSeed(page), "5");
      assert.deepEqual(inAddress(page, "deal"), []);

      await tab(page, "Favourites").click();
      const buffer = await downloaded(page, () => button(page, "Export").click());
      const friend = await new App().start();
      try {
        await page.goto(`${friend.address}#/favourites`);
        const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(page, "Import…").click()]);
        await chooser.setFiles({name: "favourites.json", mimeType: "application/json", buffer});
        await page.getByRole("link", {name: "Show 8463"}).click();
        await island(page, "L6").click();
        await eventually(() => page.locator(".map-card [aria-pressed=true]").count(), 3);
      } finally {
        await friend.stop();
      }
    },
  );

  test("a preset changes only the goal", "#/find?map=arc&dlc12=off&want=L4&avoid=M3&weight=cape=2", async (page) => {
    await button(page, "Fewest rivers").click();
    const fields = () => ["map", "dlc12", "want", "avoid", "weight", "rank"].flatMap((name) => inAddress(page, name));
    await eventually(fields, ["arc", "off", "L4", "M3", "rivers"]);
  });

  test("a pasted list goes with the exports, and its folder does not", "#/find?avoid=none", async (page, app) => {
    await fromMenu(page, "Paste a seed list…");
    await page.getByRole("textbox", {name: "Your list"}).fill("8463\n1707095715");
    await button(page, "Search these seeds").click();
    await eventually(() => column(page, "seed"), ["1707095715", "8463"]);
    const files = [];
    page.on("download", (download) => files.push(download));
    await fromMenu(page, "Query file and seed list");
    await eventually(() => files.length, 2);
    const [query, list] = await Promise.all(files.map(async (file) => readFileSync(await file.path(), "utf8")));
    assert.ok(query.includes(`seeds = ${files[1].suggestedFilename()}\n`), query);
    assert.equal(list, "8463\n1707095715");
    const report = (await downloaded(page, () => fromMenu(page, "Report as one HTML file"))).toString();
    assert.ok(report.includes(`--seeds ${files[1].suggestedFilename()}`) && !report.includes(app.folder));
  });

  test("a short address holds the zoom and the picked island", "", async (page) => {
    await button(page, "Fair multiplayer").click();
    await page.getByText("Fairest shares first").waitFor();
    await page.getByRole("grid").press("ArrowDown");
    await eventually(async () => [await shownSeed(page)], inAddress(page, "seed"));
    await island(page, "Blake").click();
    for (const key of ["+", "+", "ArrowLeft"]) await page.getByRole("application").press(key);
    await eventually(() => /^2\.25,-0\.\d+,0$/.test(inAddress(page, "zoom")[0]), true);
    assert.ok(page.url().length <= 200, page.url());

    const other = await newTab(page, page.url());
    await other.locator(".map-card", {hasText: "Blake"}).waitFor();
    const [here, there] = [await island(page, "Blake").boundingBox(), await island(other, "Blake").boundingBox()];
    assert.ok(Math.hypot(here.x - there.x, here.y - there.y) < 3);
  });

  test.ofProgram("a scan that was killed is offered", "#/find?avoid=none&map=all&npcs=1&top=15", async (page, app) => {
    await button(page, "Search").click();
    await eventually(() => readFileSync(join(app.folder, "app/scans.json"), "utf8").includes('"15"'), true);
    await app.stop("SIGKILL");
    await app.start();
    await page.goto(app.address);
    await page.getByRole("link", {name: "Show that search"}).click();
    await button(page, "Go on").waitFor();
    assert.deepEqual(inAddress(page, "map"), ["all"]);
  });
});
