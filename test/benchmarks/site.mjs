// node test/benchmarks/site.mjs PROGRAM SITE_FOLDER [SAVEGAME]: how quickly the web site loads, scans and reads a save,
// in headless Chromium on Linux. Needs test/browser's packages: app/page/install test/browser
import {execFileSync} from "node:child_process";
import {readFileSync} from "node:fs";
import {tapWorker} from "../browser/site.mjs";
import {launchChromium, newPage, newSite, scratchFolder} from "../browser/support.mjs";

const [program, files, savegame] = process.argv.slice(2);
const site = await newSite(files).start();

/** `measure` gives an object of figures. Each round has a browser of its own, which has seen and compiled nothing. */
async function report(rounds, measure) {
  const all = [];
  while (all.length < rounds) {
    const browser = await launchChromium();
    site.page = await newPage(browser);
    all.push(await measure(site.page, browser));
    await browser.close();
  }
  for (const name of Object.keys(all[0])) {
    const values = all.map((figures) => figures[name]).sort((a, b) => a - b);
    const [least, median, most] = [0, rounds >> 1, rounds - 1].map((i) => values[i].toFixed(2));
    console.log(`${name}: median ${median}, from ${least} to ${most}`);
  }
}

/** Runs in the page. It notes when the results are there, and when the map has all its pictures. */
function watchForMap() {
  const look = () => {
    const pictures = [...document.querySelectorAll(".surface image")];
    if (document.querySelector("[role=gridcell]")) window.rowsAt ??= performance.now();
    if (pictures.length > 0 && pictures.every((each) => each.href.baseVal)) window.mapAt = performance.now();
    else setTimeout(look, 20);
  };
  look();
}

async function firstVisit(page) {
  site.requests = [];
  await page.addInitScript(watchForMap);
  await page.goto(site.address);
  await page.waitForFunction(() => window.mapAt, null, {polling: 500});
  await page.evaluate(async () => void (await navigator.serviceWorker.ready));
  const [rows, map] = await page.evaluate(() => [window.rowsAt, window.mapAt]);
  return {
    "first results, s": rows / 1000,
    "their map with all its pictures, s": map / 1000,
    "fetched, with all that offline use needs, MB": site.requests.reduce((sum, {bytes}) => sum + bytes, 0) / 1e6,
  };
}

/** Both scan the same seeds on every core, from their start to their answer. */
async function scan(page, fields) {
  const options = Object.entries(fields).map(([name, value]) => (value === true ? `--${name}` : `--${name}=${value}`));
  const words = ["find", ...options, "--kernel=sse4", "--format=json", "--cache", scratchFolder()];
  const native = JSON.parse(execFileSync(program, words, {stdio: ["ignore", "pipe", "ignore"]})).seconds;
  await page.addInitScript(tapWorker);
  await site.ask("start");
  const start = performance.now();
  const {job} = await site.ask("find", fields);
  while ((await site.ask("job", {job, rows: true, wait: 1000})).state === "running");
  const seconds = (performance.now() - start) / 1000;
  const cores = await page.evaluate(() => navigator.hardwareConcurrency);
  const name = options.join(" ");
  return {
    [`${name}: million seeds a second and core`]: fields.to / 1e6 / seconds / cores,
    [`${name}: % of the native sse4 kernel's rate`]: (100 * native) / seconds,
  };
}

/** The memory is the peak of the process that has the page and its workers. */
async function readSave(page, browser) {
  await page.addInitScript(watchForMap);
  await page.goto(`${site.address}#/saves`);
  const input = page.locator("input[type=file]");
  await input.waitFor({state: "attached"});
  const start = await page.evaluate(() => performance.now());
  await input.setInputFiles(savegame);
  const end = await (await page.waitForFunction(() => window.mapAt, null, {polling: 500})).jsonValue();
  const {processInfo} = await (await browser.newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
  const peaks = processInfo
    .filter(({type}) => type === "renderer")
    .map(({id}) => Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${id}/status`, "utf8"))[1]));
  return {
    "a savegame to its map, s": (end - start) / 1000,
    "the tab's peak memory, MB": (1024 * Math.max(...peaks)) / 1e6,
  };
}

site.line = {bitsPerSecond: 20e6, milliseconds: 40};
await report(5, firstVisit);
site.line = undefined;
if (savegame) await report(3, readSave);
await report(1, (page) => scan(page, {rescan: true, to: 200_000_000}));
await report(1, (page) => scan(page, {avoid: "none", rescan: true, to: 200_000_000}));
await site.stop();
