// The page draws each world as the game makes it.
import assert from "node:assert/strict";
import {writeFileSync} from "node:fs";
import {join} from "node:path";
import {fileURLToPath, pathToFileURL} from "node:url";
import {annoseed, button, eventually, goTo, island, json, scratchFolder, suite} from "./support.mjs";

const savegame = fileURLToPath(new URL("../data/games/8463-archipelago.txt", import.meta.url));
const realGame = "#/seed?seed=8463&map=archipelago&mode=multi&dlc12=off";
const realOptions = ["--map=archipelago", "--mode=multi", "--dlc12=off"];
const worlds = {old: "The Old World", cape: "Cape Trelawney", new: "The New World", enbesa: "Enbesa"};

/** Gives the place and turn of every picture on a world's map, with the name of each island. */
async function drawn(page, world) {
  await page.getByRole("radio", {name: worlds[world]}).check();
  await page.locator(`.map[data-world=${world}] .chart`).waitFor();
  return page
    .locator(".chart g:has(> g > image)")
    .evaluateAll((figures) =>
      figures
        .map((figure) => `${figure.getAttribute("transform")} ${figure.querySelector(".hull")?.dataset.name ?? ""}`)
        .sort(),
    );
}

/** Writes a report of one seed, and opens it. */
async function openReport(page, seed, ...options) {
  const [seeds, report] = ["seeds.txt", "report.html"].map((name) => join(scratchFolder(), name));
  writeFileSync(seeds, seed);
  annoseed("find", "--seeds", seeds, "--avoid=none", "--cache", scratchFolder(), "--html", report, ...options);
  await page.goto(pathToFileURL(report).href);
}

suite("The map", (test) => {
  test(
    "has a real game's islands and rocks where its savegame has them, in the report too",
    "#/saves",
    async (page, app) => {
      // The New World of that game is of an earlier version, which had fewer rocks.
      const compared = ["old", "cape", "enbesa"];
      const real = {};
      await page.locator("input[type=file]").setInputFiles(savegame);
      for (const world of compared) real[world] = await drawn(page, world);
      assert.ok(real.old.filter((figure) => figure.endsWith(" ")).length >= 10, "there are rocks");
      await page.goto(app.address + realGame);
      await page.locator(".worth").waitFor();
      for (const world of compared) assert.deepEqual(await drawn(page, world), real[world], world);
      await openReport(page, "8463", ...realOptions, "--min=enbesa:land=1");
      for (const world of compared) assert.deepEqual(await drawn(page, world), real[world], world);
    },
  );

  test("measures between the islands as they lie after their moves", realGame, async (page, app) => {
    const measured = async () => {
      await island(page, "M2").click();
      await button(page, "Distance to…").click();
      await island(page, "L6").click();
      return parseInt(await page.locator(".ruler text").textContent());
    };
    const tiles = await measured();
    const hits = (most) =>
      json(
        "find",
        ...realOptions,
        "--avoid=none",
        "--from=8463",
        "--to=8463",
        "--cache",
        app.folder,
        `--near=M2,L6=${most}`,
      ).results.length;
    assert.deepEqual([hits(tiles - 1), hits(tiles)], [0, 1]);
    await openReport(page, "8463", ...realOptions);
    assert.equal(await measured(), tiles);
  });

  test("marks the ships' starts, names the fixed islands and gives Enbesa its own sea", realGame, async (page) => {
    const sea = () => page.locator(".chart .sea").evaluate((rect) => getComputedStyle(rect).fill);
    await eventually(() => page.locator(".labels .ship").count(), 4);
    const seas = new Set([await sea()]);
    for (const [world, names] of Object.entries({
      cape: ["Crown Falls", "Old Nate"],
      new: [],
      enbesa: ["Ketema", "Story island"],
    })) {
      await drawn(page, world);
      for (const name of names) await page.locator(".label", {hasText: name}).first().waitFor();
      seas.add(await sea());
    }
    assert.equal(seas.size, 3);
  });

  test("says which island of the campaign is out of reach", "#/seed?seed=5&mode=campaign", async (page) => {
    const {islands} = json("show", "5", "--mode=campaign").worlds.old;
    const {name} = islands.find(({x}) => x === 3120); // The template has this slot far beyond the edge.
    const expectNote = async () => {
      await page.locator(".map-caption", {hasText: `${name} lies outside the world, out of reach.`}).waitFor();
      assert.equal(await island(page, name).count(), 0);
    };
    await expectNote();
    await goTo(page, "#/compare?compare=5_mode.campaign");
    await page.locator(".totals").waitFor();
    await expectNote();
    await openReport(page, "5", "--mode=campaign");
    await expectNote();
  });

  test(
    "compares world with world where one game lacks a DLC",
    "#/compare?compare=5_dlc1.off&compare=5&world=cape",
    async (page) => {
      await page.locator(".card", {hasText: "Cape Trelawney is not part of this game"}).waitFor();
      assert.deepEqual(await page.locator(".map").evaluateAll((maps) => maps.map(({dataset}) => dataset.world)), [
        "cape",
      ]);
      const leadIn = (title) => page.locator(".totals > div", {hasText: title}).locator("dd + dd").allTextContents();
      for (const title of [worlds.new, worlds.enbesa]) assert.deepEqual(await leadIn(title), ["=", "="]);
      assert.equal((await leadIn(worlds.cape))[1], "best");
    },
  );
});
