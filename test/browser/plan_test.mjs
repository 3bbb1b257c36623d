// An island's plan in the atlas.
import assert from "node:assert/strict";
import {readFileSync} from "node:fs";
import {join} from "node:path";
import {annoseed, button, downloaded, eventually, goTo, island, json, scratchFolder, suite} from "./support.mjs";

const realGame = ["--seed=8463", "--map=archipelago", "--mode=multi", "--dlc12=off"];
const filled = (page) => page.locator(".site.filled").count();
const scales = (page) => page.locator(".ground").evaluateAll((all) => all.map((each) => each.getCTM().a));

async function openPlanOf(page, name) {
  await island(page, name).click();
  await page.getByRole("link", {name: "In the atlas"}).click();
}

/** Gives where the middle of a tile is on the screen. */
function pixelOf(page, x, y) {
  return page.locator(".ground").evaluate(
    (ground, tile) => {
      const point = new DOMPoint(tile[0] + 0.5, tile[1] + 0.5).matrixTransform(ground.getScreenCTM());
      return [point.x, point.y];
    },
    [x, y],
  );
}

suite("An island's plan", (test) => {
  test(
    "from a seed it is turned as in the game, and is saved as the command saves it",
    "#/seed?seed=8463&map=archipelago&mode=multi&dlc12=off",
    async (page) => {
      await openPlanOf(page, "L4R");
      await eventually(() => filled(page), 12);
      assert.match(await page.locator(".relief").getAttribute("transform"), /^rotate\(90 /);
      assert.match(await page.locator(".side").textContent(), /17,679.*4 oil/);
      const file = join(scratchFolder(), "plan.ad");
      annoseed("island", "L4R", ...realGame, "-o", file);
      assert.ok((await downloaded(page, () => button(page, "Anno Designer").click())).equals(readFileSync(file)));
      await page.getByRole("link", {name: "Show it without this game"}).click();
      await eventually(() => filled(page), 0);
    },
  );

  test("from a save it has that game's deposits", null, async (page, app) => {
    const report = readFileSync(new URL("../data/games/8463-archipelago.txt", import.meta.url), "utf8");
    const {id} = await app.ask("saves/upload?name=game.txt", report);
    await page.goto(`${app.address}#/saves?savegame=${id}`);
    await openPlanOf(page, "L4R");
    await eventually(() => filled(page), 12);
    await goTo(page, `#/atlas?world=cape&island=CrownFalls&game=8463_savegame.${id}`);
    await eventually(() => filled(page), 34);
  });

  test("it zooms to single tiles, and its ruler counts them", "#/atlas?world=new&island=S7", async (page) => {
    const {x, y, width, height} = json("island", "new:S7").largest_rectangle;
    await page.mouse.click(...(await pixelOf(page, x, y)));
    await page.mouse.click(...(await pixelOf(page, x + width - 1, y + height - 1)));
    await page.getByText(`${width} × ${height} tiles,`).waitFor();
    for (let i = 0; i < 8; i++) await page.getByRole("application").press("+");
    await eventually(async () => Math.round((await scales(page))[0]), 48);
    assert.match(await page.locator(".tiles").getAttribute("d"), /^M/);
    const picture = await downloaded(page, () => button(page, "Picture").click());
    assert.equal(picture.toString("latin1", 1, 4), "PNG");
  });

  test("two lie side by side at one scale", "#/atlas?island=L6", async (page) => {
    await page.getByRole("combobox", {name: "Lay beside"}).selectOption("new:S7");
    await eventually(async () => (await scales(page)).length, 2);
    assert.match(await page.locator(".plan-figures").textContent(), /30,004 tiles3,376 tiles/);
    await page.getByRole("application").first().press("+");
    await eventually(async () => new Set((await scales(page)).map((scale) => scale.toFixed(2))).size, 1);
  });

  test("the atlas sorts by every figure, with the unknown ones last", "#/atlas?world=new", async (page) => {
    const captions = () => page.locator(".island .caption").allTextContents();
    await page.getByLabel("Order").selectOption("most-area");
    await eventually(async () => (await captions())[0], "L831,823");
    await page.getByLabel("Order").selectOption("fewest-oil");
    await eventually(async () => /unknown$/.test((await captions()).at(-1)), true);
  });

  test("a file that is no template is refused by its name", "#/game", async (page) => {
    await page.getByText("For modders").click();
    await page.getByLabel("Seed, if any").fill("8463");
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(page, "Choose a template…").click()]);
    await chooser.setFiles({name: "bad.a7tinfo", mimeType: "application/octet-stream", buffer: Buffer.from("nothing")});
    await page.getByText(/bad\.a7tinfo: /).waitFor();
  });
});
