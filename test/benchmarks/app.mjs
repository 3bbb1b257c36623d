// node test/benchmarks/app.mjs PROGRAM: how quickly the app answers, in headless Chromium at 1366 by 768.
// Needs test/browser's packages: app/page/install test/browser
import {execFileSync} from "node:child_process";
import {App, button, goTo, launchChromium, newPage, scratchFolder} from "../browser/support.mjs";

const program = process.argv[2];
const median = (values) => [...values].sort((a, b) => a - b)[values.length >> 1];
const say = (what, values, unit = "ms") =>
  console.log(`${what}: median ${median(values).toFixed(1)} ${unit}, most ${Math.max(...values).toFixed(1)}`);

async function repeat(count, measure) {
  const values = [];
  while (values.length < count) values.push(await measure());
  return values;
}

/** From the program's start, with the browser already open. */
async function firstResults(browser) {
  const page = await newPage(browser);
  const start = Date.now();
  const app = await new App([], program).start();
  await page.addInitScript(() => {
    const look = () => {
      if (document.querySelector("[role=gridcell]")) window.rowsAt ??= Date.now();
      if (document.querySelector(".chart image")) window.mapAt ??= Date.now();
      if (!window.mapAt) requestAnimationFrame(look);
    };
    look();
  });
  await page.goto(app.address);
  await page.waitForFunction(() => window.mapAt);
  await page.waitForTimeout(1500);
  const times = await page.evaluate(() => {
    const loads = performance.getEntriesByType("resource");
    const shown = [...document.querySelectorAll(".chart image")].map(
      (image) => new URL(image.href.baseVal, location).href,
    );
    const ends = shown.map((address) => loads.find(({name}) => name === address)?.responseEnd ?? Infinity);
    return [window.rowsAt, performance.timeOrigin + Math.max(...ends)];
  });
  await Promise.all([page.context().close(), app.stop()]);
  return times.map((time) => time - start);
}

/** From the key to the frame after the one that has the next row's map. */
function pickNextRow(page) {
  return page.evaluate(async () => {
    const frame = () => new Promise(requestAnimationFrame);
    const seed = () => document.querySelector(".seed-number").textContent;
    const grid = document.querySelector("[role=grid]");
    // During a scan, better hits push the picked row towards the table's end, where there is no next one.
    if (grid.scrollTop > 0) grid.dispatchEvent(new KeyboardEvent("keydown", {key: "Home"}));
    await new Promise((resolve) => setTimeout(resolve, 300));
    const [before, start] = [seed(), performance.now()];
    grid.dispatchEvent(new KeyboardEvent("keydown", {key: "ArrowDown"}));
    while (seed() === before) await frame();
    await frame();
    return performance.now() - start;
  });
}

/** The times between frames while each of them zooms the map or scrolls the table. */
function frameTimes(page, action) {
  return page.evaluate(async (what) => {
    const times = [];
    let last = await new Promise(requestAnimationFrame);
    for (let i = 0; i < 120; ++i) {
      const wheel = {deltaY: i < 60 ? -20 : 20, clientX: 1000, clientY: 450, view: window, cancelable: true};
      if (what === "zoom") document.querySelector(".surface").dispatchEvent(new WheelEvent("wheel", wheel));
      else document.querySelector("[role=grid]").scrollTop += 300;
      const now = await new Promise(requestAnimationFrame);
      times.push(now - last);
      last = now;
    }
    return times;
  }, action);
}

/** From the address to the frame after the one that has the plan. */
function openPlan(page, name) {
  return page.evaluate(async (island) => {
    const frame = () => new Promise(requestAnimationFrame);
    await new Promise((resolve) => setTimeout(resolve, 500));
    const start = performance.now();
    location.hash = `#/atlas?island=${island}`;
    while (!document.querySelector(".plan-name")?.textContent.startsWith(`${island} `)) await frame();
    await frame();
    return performance.now() - start;
  }, name);
}

const scanned = 600_000_000;

function scanOnCommandLine() {
  const words = [
    "find",
    "--avoid=none",
    "--npcs=1",
    "--top=100",
    `--to=${scanned}`,
    "--format=json",
    "--cache",
    scratchFolder(),
  ];
  return JSON.parse(execFileSync(program, words, {stdio: ["ignore", "pipe", "ignore"]})).seconds;
}

/** With the page watching. */
async function scanInApp(browser) {
  const [page, app] = [await newPage(browser), await new App([], program).start()];
  await page.goto(`${app.address}#/find?avoid=none&npcs=1&to=${scanned}`);
  await page.waitForTimeout(1500);
  const started = page.waitForResponse("**/api/find");
  await button(page, "Search").click();
  const {job} = await (await started).json();
  await page.waitForFunction(() => document.querySelector(".origin"), null, {polling: 1000, timeout: 600_000});
  const {result} = await page.evaluate(async (id) => (await fetch(`/api/jobs/${id}`)).json(), job);
  await Promise.all([page.context().close(), app.stop()]);
  return result.seconds;
}

const browser = await launchChromium();
const starts = await repeat(5, () => firstResults(browser));
say(
  "start to the first results",
  starts.map(([rows]) => rows),
);
say(
  "start to the map with all its pictures",
  starts.map(([, map]) => map),
);

const [page, app] = [await newPage(browser), await new App([], program).start()];
await page.goto(`${app.address}#/find?map=all&top=1000`);
await page.waitForTimeout(3000);
say("a row to its map", await repeat(30, () => pickNextRow(page)));
say("a frame while zooming", await frameTimes(page, "zoom"));
say("a frame while scrolling 1,000 rows", await frameTimes(page, "scroll"));
let plans = 0;
say("an island to its plan", await repeat(14, () => openPlan(page, `L${++plans}R`)));
say("a frame while zooming a plan", await frameTimes(page, "zoom"));
await goTo(page, "#/find?avoid=none&map=all&npcs=1");
await button(page, "Search").click();
await page.waitForTimeout(3000);
say("a row to its map during a scan", await repeat(20, () => pickNextRow(page)));
await Promise.all([page.context().close(), app.stop()]);

say(
  "the app's scan rate",
  await repeat(3, async () => (100 * scanOnCommandLine()) / (await scanInApp(browser))),
  "% of the command line's",
);
await browser.close();
