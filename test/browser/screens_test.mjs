// Every view at four widths, each in two of the languages, so that another language costs no time.
// With ANNOSEED_SCREENSHOTS=FOLDER it opens each in every language, and leaves its pictures.
import assert from "node:assert/strict";
import {execFileSync} from "node:child_process";
import {mkdirSync, readdirSync, writeFileSync} from "node:fs";
import {join} from "node:path";
import {fileURLToPath, pathToFileURL} from "node:url";
import axe from "axe-core";
import {annoseed, built, button, eventually, goTo, island, isSite, scratchFolder, suite} from "./support.mjs";

const translations = readdirSync(new URL("../../po", import.meta.url)).filter((file) => file.endsWith(".po"));
const languages = ["en", ...translations.map((file) => file.replace(".po", ""))];
/** The third is a laptop's 1366 pixels at Windows' 125%. */
const screens = [
  [1920, 1080],
  [1366, 768],
  [1093, 614],
  [390, 844],
];
const savegame = fileURLToPath(new URL("../data/games/8463-archipelago.txt", import.meta.url));
const report = join(scratchFolder(), "report.html");
annoseed("find", "--cache", scratchFolder(), "--html", report);
const install = join(scratchFolder(), "Anno 1800");
execFileSync(built("test/system/write_install"), [install]);
const patches = join(install, "mods/Fewer islands/data/config/export/main/asset");
mkdirSync(patches, {recursive: true});
writeFileSync(
  join(patches, "assets.xml"),
  `<ModOps><ModOp Type="remove" Path="(//Asset[Template='RandomIsland'])[1]"/></ModOps>`,
);

const conditions = "want=L6*&want=cape:L1*&grows=L6=grain&near=Blake,starters=1200&min=old:land=300000&weight=new=1";
const click = (selector) => (page) => page.locator(selector).first().click();

/** An address, what shows that it is there, and what to do before that. */
const scenes = {
  find: ["#/find", ".chart .hull"],
  conditions: [
    `#/find?${conditions}&rank=fair&to=300000&avoid=none`,
    ".results-table .starters",
    click(".results .blank .primary"),
  ],
  shares: ["#/find?rank=share&map=arc&reach=starter=600:hops,zinc", ".chart .ring"],
  wishes: [
    "#/find?reach=starter=600:hops,zinc:2&near=Blake,L4/large=900&want-starter=L1/L4/L6&min=cape:small=3&avoid=none&npcs=1",
    ".forecast:has-text('0')",
  ],
  islands: ["#/find?stage=islands&want=L6", ".island[aria-pressed=true]"],
  slots: ["#/find?stage=slots", ".hull.slot"],
  "no-hit": ["#/find?to=1000&want=L6&near=Blake,starters=600", ".odds li"],
  refusal: ["#/find?mode=campaign&map=atoll", ".results .blank p"],
  paste: [
    "#/find",
    "dialog[open]",
    async (page) => {
      await page.locator(".results .menu summary").click();
      await page.locator(".menu-items button:has(.icon-copy)").click();
    },
  ],
  seed: ["#/seed?seed=8463&weight=new=1", ".legend li", click(".legend summary")],
  enbesa: ["#/seed?seed=8463&world=enbesa", "[data-world=enbesa] .hull"],
  campaign: ["#/seed?seed=5&mode=campaign", ".map-caption"],
  card: ["#/seed?seed=8463&pick=L6", ".map-card"],
  compare: [
    "#/compare?compare=8463_map.archipelago_mode.multi_difficulty.hard_npcs.1&compare=1707095715_map.corners_dlc1.off",
    ".totals",
  ],
  favourites: ["#/favourites", ".favourite .thumbnail"],
  atlas: ["#/atlas", ".island"],
  island: ["#/atlas?island=L6", ".chart"],
  saves: ["#/saves", ".saves .notice"],
  save: ["#/saves", ".seed-head", (page) => page.locator("input[type=file]").setInputFiles(savegame)],
  game: ["#/game", ".drop"],
  link: ["#/seed?seed=8463&list=0&colour=blue", "dialog[open]", click(".bar .icon-link")],
  report: [pathToFileURL(report).href, ".chart .hull"],
  // This comes last, as the app then uses that game.
  modded: [
    "#/game",
    ".whose:has-text('Fewer islands')",
    async (page) => {
      await page.locator("main input:not([type=checkbox])").first().fill(install);
      await page.locator("main input[type=checkbox]").first().waitFor();
      await page.locator("main .primary").click();
    },
  ],
};

/** The other scenes look the same on the web site as in the program. */
const siteScenes = ["find", "link", "saves", "game"];

/** Options, commands, and the words that only the code needs. */
const jargon = /--[a-z]|`|[a-z\d]=\w|\b(deal[st]?|draws?|baselines?|packs?|slot order)\b|Datenpaket|Vorrat|ziehung/i;

/** Runs in the page. It lists what sticks out of the screen or of a panel that cannot scroll sideways. */
function overflowing() {
  const panels = document.querySelectorAll(
    "html, .bar, .side, .stage, .results, .card, .page, .map-card, dialog[open], [role=gridcell], .rail-worlds",
  );
  return [...panels]
    .filter((panel) => panel.scrollWidth > panel.clientWidth + 1)
    .map((panel) => `${panel.tagName}.${panel.className}`);
}

async function seriousFindings(page) {
  await page.evaluate(axe.source);
  const {violations} = await page.evaluate(() => window.axe.run({resultTypes: ["violations"]}));
  const serious = violations.filter(({impact}) => ["serious", "critical"].includes(impact));
  return serious.map(({id, nodes}) => `${id}: ${nodes[0].html.slice(0, 150)} ${nodes[0].failureSummary}`);
}

const folder = process.env.ANNOSEED_SCREENSHOTS;
const groups = Math.ceil(languages.length / 2);

for (const [number, locale] of languages.entries()) {
  const isSecond = number >= groups;
  const own = Object.entries(scenes).filter(([name], i) =>
    isSite
      ? siteScenes.includes(name) && (folder || number === 0)
      : name !== "link" && (folder || i % groups === number % groups),
  );
  if (own.length === 0) continue;
  suite(`The views, in ${locale}`, (test) => {
    test(
      "fits, is accessible and speaks as players do",
      null,
      async (page, app) => {
        await app.ask("favourites/keep", {seed: 8463, settings: {}});
        const faults = [];
        for (const [name, [address, sign, prepare]] of own) {
          await page.setViewportSize({width: 1366, height: 768});
          await page.goto("about:blank");
          await page.goto(address.startsWith("#") ? app.address + address : address);
          await prepare?.(page);
          await page.locator(sign).first().waitFor();
          const words = await page.evaluate(() =>
            [...document.querySelectorAll("body > :not(script, noscript)")].map((part) => part.innerText).join(),
          );
          const found = [jargon.exec(words.replace(/ = |http\S+|colour=blue/g, ""))?.[0]];
          for (const [i, [width, height]] of screens.entries()) {
            await page.setViewportSize({width, height});
            await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
            found.push(...(await page.evaluate(overflowing)).map((panel) => `${panel} overflows at ${width}`));
            // axe is slow, so the languages share the two layouts between them, as they share the two themes.
            if (i === (isSecond ? 3 : 1)) found.push(...(await seriousFindings(page)));
            if (folder) await page.waitForTimeout(400); // Sharper pictures come a moment later.
            if (folder) await page.screenshot({path: join(folder, `${name}-${locale}-${width}.png`)});
          }
          faults.push(...found.filter(Boolean).map((fault) => `${name}: ${fault}`));
        }
        assert.deepEqual(faults, []);
      },
      {locale, colorScheme: isSecond ? "light" : "dark"},
    );
  });
}

suite("Small screens", (test) => {
  const isWholeOnScreen = (locator) =>
    locator.evaluate((element) => {
      const {top, bottom, left, right} = element.getBoundingClientRect();
      return top >= 0 && left >= 0 && bottom <= innerHeight && right <= innerWidth;
    });

  test(
    "a small laptop shows the form, the results and the map at once",
    "#/find",
    async (page) => {
      for (const part of ["select[name=map]", "#result-2", ".surface", ".rail label:last-child"]) {
        assert.ok(await isWholeOnScreen(page.locator(part)), part);
      }
    },
    {viewport: {width: 1093, height: 614}},
  );

  test(
    "on a phone an island's card is on the screen",
    "#/seed?seed=8463",
    async (page) => {
      await island(page, "L2").click();
      await eventually(() => isWholeOnScreen(page.locator(".map-card")), true);
      await goTo(page, "#/compare?compare=8463&compare=5");
      await island(page, "L2").first().click();
      await eventually(() => isWholeOnScreen(page.locator(".map-card")), true);
    },
    {viewport: {width: 390, height: 664}},
  );

  test(
    "on a phone a search that waits has its button on the screen",
    "#/find?difficulty=hard&avoid=none",
    async (page) => {
      await page.locator(".chart .hull.slot").first().waitFor();
      assert.ok(await isWholeOnScreen(button(page, "Search")));
    },
    {viewport: {width: 390, height: 664}},
  );

  test.ofProgram(
    "on a phone the report's islands have their masks",
    null,
    async (page) => {
      await page.goto(pathToFileURL(report).href);
      await island(page, "L7").waitFor();
      const areMasked = await page
        .locator(".chart image[mask]")
        .evaluateAll((images) =>
          images.map(
            (image) => document.getElementById(image.getAttribute("mask").slice(5, -1)).closest(".chart") !== null,
          ),
        );
      assert.deepEqual([...new Set(areMasked)], [true]); // A mask in the hidden thumbnails would leave a rectangle.
    },
    {viewport: {width: 390, height: 844}},
  );
});
