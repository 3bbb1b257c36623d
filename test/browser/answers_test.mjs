// Every call's answer is as described. It takes no browser.
import assert from "node:assert/strict";
import {execFileSync} from "node:child_process";
import {readFileSync} from "node:fs";
import {join} from "node:path";
import {test} from "node:test";
import {breachOf, describedCalls} from "./answers.mjs";
import {App, built, scratchFolder} from "./support.mjs";

test("an answer with a key too many or too few is a breach", () => {
  assert.equal(breachOf("distance", {tiles: 5}), undefined);
  assert.match(breachOf("distance", {tiles: 5, miles: 1}), /miles/);
  assert.match(breachOf("distance", {}), /tiles/);
});

test("every call answers as it is described", async (context) => {
  const app = await new App().start();
  context.after(() => app.stop());
  const asked = new Set();
  const ask = async (address, request) => {
    const [call] = address.split("?");
    const answer = await app.ask(address, request);
    assert.equal(breachOf(call, answer), undefined, JSON.stringify(answer.error));
    asked.add(call);
    return answer;
  };
  const finished = async ({job}) => {
    while ((await ask("job", {job, rows: true, wait: 1000})).state === "running");
    return ask("job/stop", {job});
  };
  const fields = {want: ["L4@7"], near: ["Blake,starters=400"], grows: ["L4=hops"]};
  const seed = {seed: 8463, settings: {map: "arc"}};

  for (const call of ["start", "pool", "check", "saves"]) await ask(call);
  await ask("form", {fields});
  await ask("edit", {fields, preset: "most-land"});
  await ask("odds", {fields: {want: ["L4/L6"]}});
  await ask("forecast", {want: "L4"});
  await finished(await ask("find"));
  await finished(await ask("find", {to: 5}));
  await ask("show", {seed: 5});
  await ask("compare", {seeds: [5, 6]});
  await ask("maps", {seed: 5, mode: "campaign", percentile: true, kept_for: "0", grows: ["starter=hops"]});
  for (const call of ["island", "plan"]) await ask(call, {name: "CrownFalls", seed: 5});
  await ask("dlcs", {dlc1: "off"});
  await ask("distance", {from: [0, 0], to: [3, 4]});
  const {data} = await ask("state");
  for (const how of ["keep", "drop", "change"]) await ask(`favourites/${how}`, {...seed, data: data.id});
  await ask("import/favourites", JSON.stringify([{seed: 5, settings: {}}]));
  await ask("favourites");
  await ask("import/query", "want = L4\nsave = out.txt\n");
  await ask("import/list", "8463\n");
  const report = readFileSync(new URL("../data/games/8463-archipelago.txt", import.meta.url), "utf8");
  await ask("saves/open", await ask("saves/upload?name=game.txt", report));

  const folder = join(scratchFolder(), "game");
  execFileSync(built("test/system/write_install"), [folder]);
  await ask("mods", {folder});
  await finished(await ask("game/extract", {folder}));
  await ask("import/pack?name=anno.pack", readFileSync(built("data/builtin.pack")));
  for (const call of ["state", "game", "game/forget", "quit"]) await ask(call);
  assert.deepEqual([...asked].sort(), describedCalls.sort());
});
