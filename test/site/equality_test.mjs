// The web site answers as the program does.
import assert from "node:assert/strict";
import {existsSync, readFileSync} from "node:fs";
import {after} from "node:test";
import {App, json, randomFrom, suite} from "../browser/support.mjs";

const realSave = new URL("../../../shared/samples/a7s/seed-8463.a7s", import.meta.url);
const optionsOf = (fields) => Object.entries(fields).map(([name, value]) => `--${name}=${value}`);

const program = await new App().start();
const programsAnswer = (...parts) => program.ask(...parts);
after(() => program.stop());

function randomSettings(oneOf) {
  return {
    map: oneOf(["corners", "arc", "atoll", "snowflake", "archipelago"]),
    "island-size": oneOf(["large", "medium", "small"]),
    mode: oneOf(["single", "multi"]),
    dlc12: oneOf(["on", "off"]),
  };
}

async function expectSameSearch(site, fields) {
  const {job, error} = await site.ask("find", fields);
  assert.equal(error, undefined, JSON.stringify(fields));
  let status;
  do status = await site.ask("job", {job, wait: 1000});
  while (status.state === "running");
  const {results, hits, data} = json("find", ...optionsOf(fields), "--cache", site.folder);
  assert.notEqual(results.length, 0, JSON.stringify(fields));
  const {result} = status;
  assert.deepEqual(
    [status.state, result.results, result.hits, result.data],
    ["done", results, hits, data],
    JSON.stringify(fields),
  );
}

suite("The site and the program", (test) => {
  test("find the same seeds for random queries", null, async (page, site) => {
    const oneOf = randomFrom(1404);
    const wishes = [
      {want: "M2*"},
      {"want-starter": "L1/L4/L6", "island-size": "large"},
      {min: "new:land=200000", "island-size": "large"},
      {near: "Blake,starters=700"},
      {grows: "medium=hops"},
      {reach: "starter=700:hops,zinc"},
      {mines: "new:any=oil:8"},
      {"max-rivers": 9},
    ];
    for (const wish of [...wishes, ...wishes]) {
      const from = oneOf([0, 1_000_000_000, 2_144_000_000]);
      await expectSameSearch(site, {
        ...randomSettings(oneOf),
        ...oneOf([{}, {}, {map: "arc,atoll"}]),
        ...wish,
        avoid: "none",
        weight: oneOf(["new=1", "small=0.25", "cape=0.5"]),
        rank: oneOf(["total", "fair", "rivers", "share"]),
        from,
        to: from + oneOf([3000, 100_000, 2_000_000]),
        top: oneOf([5, 20]),
      });
    }
  });

  test("find the same seeds in the shipped baselines", null, async (page, site) => {
    const oneOf = randomFrom(2070);
    for (let round = 0; round < 4; ++round) await expectSameSearch(site, {...randomSettings(oneOf), top: 10});
    await expectSameSearch(site, {map: "all", rank: "rivers", avoid: "none", top: 10});
    await expectSameSearch(site, {map: "random", grows: "starter=potatoes,peppers", top: 10});
  });

  test("show the same maps", null, async (page, site) => {
    const oneOf = randomFrom(2205);
    for (const seed of [0, 8463, 1707095715, 2147483647, 277747629, 1179622746, 31415926, 999]) {
      const fields = {...randomSettings(oneOf), "map-size": oneOf(["large", "medium", "small"])};
      assert.deepEqual(await site.ask("show", {seed, ...fields}), await programsAnswer("show", {seed, ...fields}));
    }
  });

  test("read the same from the real savegame", null, async (page, site) => {
    if (!existsSync(realSave)) return console.log("skipped: ../shared is not there");
    const open = async (ask) => ask("saves/open", await ask("saves/upload?name=real.a7s", readFileSync(realSave)));
    const opened = await open((...parts) => site.ask(...parts));
    assert.equal(opened.seed, 8463);
    assert.deepEqual(opened, await open(programsAnswer));
  });
});
