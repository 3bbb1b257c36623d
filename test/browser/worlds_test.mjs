// The DLCs that a player has, their worlds, and how far the predicted fertilities are trusted.
import assert from "node:assert/strict";
import {button, column, eventually, expectResultsOf, goTo, inAddress, island, newTab, suite, tab} from "./support.mjs";

const dlc = (page, name) => page.getByRole("checkbox", {name});
const worlds = (page) => page.locator(".rail-worlds b").allTextContents();
const addressed = (page, ...names) => names.flatMap((name) => inAddress(page, name));
const choose = (page, label) => page.locator(".segments label", {hasText: label}).click();

suite("The DLCs that you play", (test) => {
  test("without Sunken Treasures the Cape does not count, whatever the preset", null, async (page, app) => {
    const {list} = await app.ask("import/list", "277747629\n1179622746\n");
    await page.goto(`${app.address}#/find?map=archipelago&mode=multi&dlc12=off&list=${list}`);
    const best = async () => (await column(page, "seed"))[0];
    await eventually(best, "277747629");
    await dlc(page, "Sunken Treasures").uncheck();
    await eventually(best, "1179622746");
    await eventually(() => worlds(page), ["The Old World", "The New World", "Enbesa"]);
    await button(page, "Choose").click();
    await eventually(() => page.locator(".stage-head label", {hasText: "Cape"}).count(), 0);
    await button(page, "Fewest rivers").click();
    await eventually(() => addressed(page, "rank", "dlc1", "dlc12"), ["rivers", "off", "off"]);
  });

  test("they are remembered after a restart and a reset, but a link keeps its own", null, async (page, app) => {
    await app.ask("dlcs", {dlc1: "off"});
    await app.stop();
    await app.start();
    await page.goto(app.address);
    await eventually(() => addressed(page, "dlc1", "dlc6"), ["off"]);
    const linked = await newTab(page, `${app.address}#/seed?seed=8463`);
    await eventually(async () => (await worlds(linked)).length, 4);
    await dlc(linked, "Land of Lions").uncheck();
    await eventually(async () => (await app.ask("state")).dlcs, {dlc1: "off", dlc6: "off"});
    await button(page, "Reset").click();
    await eventually(() => addressed(page, "dlc1", "dlc6"), ["off", "off"]);
    for (const name of ["Sunken Treasures", "Land of Lions"]) await dlc(page, name).check();
    await eventually(async () => (await app.ask("state")).dlcs, {});
  });

  test("a favourite keeps them", "#/seed?seed=8463&dlc6=off", async (page, app) => {
    await button(page, "Favourite").click();
    const other = await newTab(page, `${app.address}#/favourites`);
    await other.getByText("Land of Lions: Off").waitFor();
    await other.getByRole("link", {name: "Show 8463"}).click();
    await eventually(() => worlds(other), ["The Old World", "Cape Trelawney", "The New World"]);
  });

  test("a condition on a world that is switched off is refused, and stays", "#/find?want=cape:L1", async (page) => {
    await page.getByRole("grid").waitFor();
    await dlc(page, "Sunken Treasures").uncheck();
    await page.locator(".tick + .fault", {hasText: "Sunken Treasures"}).waitFor();
    await dlc(page, "Sunken Treasures").check();
    await page.getByRole("grid").waitFor();
    assert.deepEqual(inAddress(page, "want"), ["cape:L1"]);
  });
});

suite("Enbesa and the Arctic", (test) => {
  const few = ["--avoid", "none", "--to", "3000"];
  const search = (page, app, ...options) => expectResultsOf(page, app, ...few, ...options);

  test(
    "Enbesa takes a slot, a distance and fertilities",
    "#/find?avoid=none&to=3000&world=enbesa",
    async (page, app) => {
      await button(page, "Place").click();
      await island(page, "1").click();
      await page.locator(".map-card .island").first().click();
      await eventually(() => /^enbesa:\w+@1$/.test(inAddress(page, "want")[0]), true);
      await button(page, "Done").click();

      const inEnbesa = async (kind, field) => {
        await button(page, kind).click();
        const sentence = page.locator(`.sentence[data-field=${field}]`);
        await sentence.getByLabel("World").selectOption("enbesa");
        await page.locator(`.sentence[data-field=${field}][aria-label*=Enbesa]`).waitFor();
        return sentence;
      };
      await inEnbesa("Fertilities", "grows");
      const [grows] = inAddress(page, "grows");
      assert.match(grows, /^enbesa:starter=/);

      const distance = await inEnbesa("Distance", "near");
      await distance.getByLabel("From which island").selectOption("Ketema");
      await page.locator(".sentence[aria-label*=Ketema]").waitFor();
      await distance.getByRole("textbox").fill("700");
      await page.keyboard.press("Enter");
      const near = ["--near", "enbesa:starters,Ketema=700"];
      await search(page, app, "--want", inAddress(page, "want")[0], "--grows", grows, ...near);
    },
  );

  test(
    "a search plays safe unless it trusts the prediction",
    "#/find?avoid=none&to=3000&grows=L4=hops",
    async (page, app) => {
      const certainty = page.getByLabel("Certainty");
      assert.equal(await certainty.locator(":checked").textContent(), "Play safe");
      await search(page, app, "--grows", "L4=hops", "--extra-draws", "predicted,0,1,2");
      const safe = await column(page, "seed");
      await certainty.selectOption({label: "Trust the prediction"});
      await search(page, app, "--grows", "L4=hops", "--extra-draws", "predicted");
      assert.notDeepEqual(await column(page, "seed"), safe);
    },
  );

  test("the atlas has both, and searches only for what is predicted", "#/atlas", async (page) => {
    await choose(page, "The Arctic");
    await page.locator("a.island").first().click();
    await page.getByText("does not predict this world").waitFor();
    assert.equal(await page.getByText("Find seeds with this one").count(), 0);
    await tab(page, "Atlas").click();
    await choose(page, "Enbesa");
    await page.locator("a.island", {hasText: "L3"}).click();
    await button(page, "Wanted").click();
    await eventually(() => inAddress(page, "want"), ["enbesa:L3"]);
  });

  test("ticks for a world that is off do not hide the map", "", async (page) => {
    await goTo(page, "#/seed?seed=8463&dlc6=off&deal=enbesa:starter=teff");
    await eventually(async () => (await worlds(page)).length, 3);
  });
});
