// Each kind of wish, built by clicking. The hits are held to `find`, and the best one to what `show` says of it.
import assert from "node:assert/strict";
import {button, column, eventually, expectResultsOf, inAddress, island, json, shownSeed, suite} from "./support.mjs";

const [hops, zinc, oil] = [1010572, 1010503, 101062];
const sentence = (page) => page.locator(".sentence").last();
const choose = (page, label, value) => sentence(page).getByLabel(label, {exact: true}).last().selectOption(value);
const tick = (page, name) => sentence(page).getByRole("button", {name, exact: true}).click();
const expectWish = (page, field, text) => eventually(() => inAddress(page, field), [text]);
const rarity = (page) => page.locator(".rarity").last().textContent();

async function type(page, label, text) {
  await sentence(page).getByLabel(label, {exact: true}).fill(text);
  await page.keyboard.press("Enter");
}

/** Adds a wish, which must have hits as it comes, and gives its text. */
async function add(page, app, kind, field, within = ".wishes") {
  await button(page.locator(within), kind).click();
  await page.locator(`.sentence[data-field=${field}]`).waitFor();
  const [text] = inAddress(page, field);
  await expectResultsOf(page, app, `--${field}=${text}`);
  return text;
}

/** Makes an edit, and waits until the form shows it. */
async function edit(page, change) {
  const before = await sentence(page).getAttribute("aria-label");
  await change();
  await eventually(async () => (await sentence(page).getAttribute("aria-label")) !== before, true);
}

async function tickOnly(page, ...names) {
  const ticked = await sentence(page).locator("[aria-pressed=true]").allTextContents();
  for (const name of [...names, ...ticked].filter((each) => names.includes(each) !== ticked.includes(each))) {
    await edit(page, () => tick(page, name));
  }
}

/** Gives the islands of the best hit, once the results are those of this one option. */
async function bestHit(page, app, field, text, world = "old") {
  await expectWish(page, field, text);
  await expectResultsOf(page, app, `--${field}=${text}`);
  const [seed] = await column(page, "seed");
  await eventually(() => shownSeed(page), seed);
  return json("show", seed).worlds[world].islands;
}

function distance(...ends) {
  const [a, b] = ends.map(({name, x, y, move}) => {
    const half = {L: 192, C: 192, M: 136, S: 96}[name[0]];
    return [x + half + move[0], y + half + move[1]];
  });
  return Math.hypot(a[0] - b[0], a[1] - b[1]);
}

suite("Wishes", (test) => {
  test("my starter has hops and zinc within reach", "", async (page, app) => {
    assert.match(await add(page, app, "Within reach", "reach"), /^starter=/);
    await tickOnly(page, "Hops", "Zinc");
    await type(page, "Tiles", "450");
    const islands = await bestHit(page, app, "reach", "starter=450:hops,zinc");
    const isSupplied = (home) => {
      const near = islands.filter((other) => other.fertilities && distance(home, other) <= 450);
      const hasZinc = (other) => other.deposit_counts.some(({guid, least}) => guid === zinc && least > 0);
      return near.some(({fertilities}) => fertilities.includes(hops)) && near.some(hasZinc);
    };
    assert.ok(islands.filter(({role}) => role === "starter").some(isSupplied));
    await page.locator(".chart .ring").first().waitFor();
  });

  test("either of two is a starter, and one alone is a chosen island", "", async (page, app) => {
    await add(page, app, "Either-or", "want");
    await edit(page, () => choose(page, "What is wished", "want-starter"));
    await edit(page, () => sentence(page).getByLabel("Another island").first().selectOption("CI"));
    await edit(page, () => choose(page, "Which island", "L12"));
    const islands = await bestHit(page, app, "want-starter", "L12/CI");
    assert.ok(islands.some(({name, role}) => ["L12", "CI"].includes(name) && role === "starter"));
    await sentence(page).getByLabel("Another island").first().selectOption("");
    await page.locator(".wish-head", {hasText: "L12"}).click();
    await page.locator(".wish").getByLabel("Another island").selectOption("L4");
    await expectWish(page, "want-starter", "L12/L4");
  });

  test("three of these four", "", async (page, app) => {
    const [choice] = (await add(page, app, "How many", "min")).split("=");
    await edit(page, () => choose(page, "Another island that will do", "M3"));
    await type(page, "Number", "3");
    const islands = await bestHit(page, app, "min", `${choice}/M3=3`);
    assert.ok(islands.filter(({name}) => `${choice}/M3`.split("/").includes(name)).length >= 3);
  });

  test("a medium island on the Cape grows hops", "", async (page, app) => {
    await add(page, app, "Fertilities", "grows");
    await edit(page, () => choose(page, "World", "cape"));
    await choose(page, "Which island", "medium");
    await eventually(async () => (await sentence(page).getAttribute("aria-label")).includes("medium"), true);
    await tickOnly(page, "Hops");
    const islands = await bestHit(page, app, "grows", "cape:medium=hops", "cape");
    assert.ok(islands.some(({name, fertilities}) => name.startsWith("M") && fertilities.includes(hops)));
  });

  test("an island of the New World has twelve oil springs", "#/find?mines=new:any=gold", async (page, app) => {
    await edit(page, () => tick(page, "Gold"));
    await page.locator(".sentence + .fault", {hasText: "at least one deposit"}).waitFor();
    await edit(page, () => tick(page, "Oil"));
    await type(page, "Oil, at least", "12");
    const islands = await bestHit(page, app, "mines", "new:any=oil:12", "new");
    assert.ok(islands.some((each) => each.deposit_counts?.some(({guid, least}) => guid === oil && least >= 12)));
  });

  test("a new distance can be met, either way round", "", async (page, app) => {
    await add(page, app, "Distance", "near");
    await edit(page, () => choose(page, "What is wished", "far"));
    await expectResultsOf(page, app, `--far=${inAddress(page, "far")[0]}`);
    assert.deepEqual(inAddress(page, "near"), []);
  });

  test("a wish starts from the island that was clicked", "", async (page, app) => {
    await island(page, "L10").click();
    assert.match(await add(page, app, "Within reach…", "reach", ".map-card"), /^L10=/);
  });

  test(
    "a wish shows how rare it is, and a query what to expect",
    "#/find?avoid=none&npcs=1&want=L4*@12",
    async (page) => {
      const {hits} = json("find", "--avoid=none", "--npcs=1", "--want=L4*@12", "--to=19999");
      await eventually(async () => /% of seeds/.test(await rarity(page)), true);
      const share = parseFloat(/[\d.]+/.exec(await rarity(page))[0]) / 100;
      assert.ok(Math.abs(share / (hits / 20_000) - 1) < 0.25, `${share} for ${hits} hits`);
      const forecast = await page.locator(".forecast", {hasText: /needs about [\d,]+ (second|minute)/}).textContent();
      const expected = Number(/about ([\d,]+) hits/.exec(forecast)[1].replaceAll(",", ""));
      assert.ok(Math.abs(Math.log2(expected / ((hits / 20_000) * 2 ** 31))) < 1, forecast);
    },
  );

  test("presets for a first game and for several players", "", async (page, app) => {
    await button(page, "First game").click();
    await expectResultsOf(page, app, "--reach=starter=600:grapes,nitre,potatoes,peppers,grain,hops,furs");
    assert.equal(await sentence(page).locator("[aria-pressed=true]").count(), 7);
    await button(page, "Fair multiplayer").click();
    await expectResultsOf(page, app, "--rank=share");
    await page.getByLabel("Players").selectOption("3");
    await expectResultsOf(page, app, "--rank=share", "--players=3");
    await page.getByLabel("Best is").selectOption("total");
    await expectResultsOf(page, app);
  });
});
