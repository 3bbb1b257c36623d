// The page draws each world as the game makes it.
import assert from "node:assert/strict";
import {writeFileSync} from "node:fs";
import {join} from "node:path";
import {fileURLToPath, pathToFileURL} from "node:url";
import {annoseed, button, column, eventually, goTo, inAddress, island, json, scratchFolder, suite} from "./support.mjs";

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

  test(
    "marks the ships' starts, names the fixed islands and gives Enbesa its own sea",
    "#/seed?seed=8463",
    async (page) => {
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
    },
  );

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

/** Gives the names of the islands whose label has this sign. */
const signed = async (page, sign) =>
  (await page.locator(`.label:has(${sign})`).evaluateAll((labels) => labels.map(({dataset}) => dataset.name))).sort();

suite("A hit's map", (test) => {
  const onlySeed = (seed) => [`--from=${seed}`, `--to=${seed}`, "--avoid=none"];
  const addressOf = (options) => `#/find?${options.map((option) => option.slice(2)).join("&")}`;
  const {islands} = json("show", "8463").worlds.old;
  const namesOf = (some) => some.map(({name}) => name).sort();

  /** Runs the check in the app and on the report. */
  async function inBoth(page, app, options, check) {
    await page.goto(app.address + addressOf([...onlySeed(8463), ...options]));
    await check();
    await openReport(page, "8463", ...options);
    await check();
  }

  test("ticks what meets an either-or, a count and a fertility", null, async (page, app) => {
    const hops = 1010572;
    const cases = {
      "--want=L6/L3": islands.filter(({name}) => ["L6", "L3"].includes(name)),
      "--min=L2/L10/L3=2": islands.filter(({name}) => ["L2", "L10", "L3"].includes(name)),
      "--grows=medium=hops": islands.filter(
        ({name, fertilities}) => name.startsWith("M") && fertilities.includes(hops),
      ),
    };
    for (const [option, meeting] of Object.entries(cases)) {
      assert.notEqual(meeting.length, 0);
      await inBoth(page, app, [option, "--extra-draws=predicted"], () =>
        eventually(() => signed(page, ".meets"), namesOf(meeting)),
      );
    }
    await island(page, cases["--grows=medium=hops"][0].name).click();
    await page.locator(".map-card", {hasText: "hops"}).locator(".meets").waitFor();
  });

  test("rings the reach, and ticks an island inside it that has the wish", null, async (page, app) => {
    const hops = 1010572;
    const centreOf = ({name, x, y, move}) => {
      const half = {L: 192, C: 192, M: 136, S: 96}[name[0]];
      return [x + half + move[0], y + half + move[1]];
    };
    const home = islands.find(({name}) => name === "L6");
    const distanceTo = (other) => Math.hypot(...centreOf(other).map((value, axis) => value - centreOf(home)[axis]));
    const suppliers = islands
      .filter(({fertilities}) => fertilities?.includes(hops))
      .sort((a, b) => distanceTo(a) - distanceTo(b));
    const tiles = Math.ceil(distanceTo(suppliers[0]));
    await inBoth(page, app, [`--reach=L6=${tiles}:hops`, "--extra-draws=predicted"], async () => {
      await eventually(() => signed(page, ".meets"), namesOf([home, suppliers[0]]));
      const ring = await page
        .locator(".chart .ring")
        .evaluate((circle) => ["cx", "cy", "r"].map((name) => Number(circle.getAttribute(name))));
      assert.deepEqual(ring, [...centreOf(home), tiles]);
    });
  });

  test("gives each player's islands a colour and a shape, and the results each share", null, async (page, app) => {
    const shown = json("show", "8463", "--players=3");
    const values = shown.shares.map(({value}) => value);
    const figures = (numbers) => numbers.map((value) => value.toLocaleString("en"));
    await inBoth(page, app, ["--rank=share", "--players=3"], async () => {
      const looks = new Set();
      for (const player of [1, 2, 3]) {
        const own = namesOf(shown.worlds.old.islands.filter((each) => each.player === player));
        await eventually(() => signed(page, `[data-player="${player}"]`), own);
        looks.add(await island(page, own[0]).evaluate((hull) => getComputedStyle(hull).fill));
        looks.add(await page.locator(`.label [data-player="${player}"]`).first().getAttribute("src"));
      }
      assert.equal(looks.size, 6);
      assert.deepEqual(
        (await page.locator(".starters small").allTextContents()).map((text) => text.trim()),
        figures(values),
      );
      assert.deepEqual(
        [...(await column(page, "weakest")), ...(await column(page, "gap"))],
        figures([Math.min(...values), Math.max(...values) - Math.min(...values)]),
      );
    });
  });

  test(
    "unequal shares lead to all map types",
    addressOf([...onlySeed(963367684), "--map=arc", "--rank=share"]),
    async (page) => {
      await page.getByText(/one player has \d+% more than another/).waitFor();
      await button(page, "Search all map types").click();
      await eventually(() => inAddress(page, "map"), ["all"]);
      await eventually(async () => (await column(page, "seed")).length, 5);
      assert.equal(await button(page, "Search all map types").count(), 0);
    },
  );
});
