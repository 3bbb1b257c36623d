// Starts the program and a browser, each with folders of its own. With ANNOSEED_SITE_FILES=FOLDER, the web site in that
// folder takes the place of the program's server.
import assert from "node:assert/strict";
import {execFileSync, spawn} from "node:child_process";
import {once} from "node:events";
import {mkdtempSync, readFileSync, rmSync} from "node:fs";
import {tmpdir} from "node:os";
import {join} from "node:path";
import {createInterface} from "node:readline";
import {describe, after, before, it} from "node:test";
import {chromium} from "playwright-core";
import {breachOf} from "./answers.mjs";
import {Site, tapWorker} from "./site.mjs";

process.setMaxListeners(100); // Each folder and program is cleaned up at the exit.

const patience = 60_000; // CI runs other stages on the same two cores.

export const isSite = process.env.ANNOSEED_SITE_FILES !== undefined;
export const built = (path) => join(process.env.ANNOSEED_BUILD, path);
export const onPath = (name) => execFileSync("sh", ["-c", 'command -v "$0"', name], {encoding: "utf8"}).trim();

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "annoseed-"));
  process.on("exit", () => rmSync(folder, {recursive: true, force: true}));
  return folder;
}

export function annoseed(...words) {
  return execFileSync(built("annoseed"), words, {encoding: "utf8", stdio: ["ignore", "pipe", "ignore"]});
}

export const json = (...words) => JSON.parse(annoseed(...words, "--format", "json"));

export class App {
  constructor(options = [], program = built("annoseed")) {
    Object.assign(this, {options, program, folder: scratchFolder(), port: "0"});
  }

  /** After a stop, on the same port and with the same files. */
  async start() {
    const words = ["app", "--no-browser", "--port", this.port, "--cache", this.folder, ...this.options];
    const env = {...process.env, HOME: this.folder};
    const child = (this.process = spawn(this.program, words, {env, stdio: ["ignore", "pipe", "ignore"]}));
    process.on("exit", () => child.kill());
    this.exit = once(child, "exit");
    [this.address] = await once(createInterface(child.stdout), "line");
    this.port = new URL(this.address).port;
    return this;
  }

  /** Makes a call as a script would. */
  async ask(call, request = {}) {
    const {origin, searchParams} = new URL(this.address);
    const headers = {Authorization: `Bearer ${searchParams.get("token")}`};
    const body = typeof request === "string" || Buffer.isBuffer(request) ? request : JSON.stringify(request);
    return (await fetch(`${origin}/api/${call}`, {method: "POST", headers, body})).json();
  }

  async stop(signal) {
    this.process.kill(signal);
    await this.exit;
  }
}

export const newSite = (files = process.env.ANNOSEED_SITE_FILES) => new Site(files, scratchFolder());
export const newAppOrSite = () => (isSite ? newSite() : new App());

export function launchChromium() {
  return chromium.launch({executablePath: onPath("chromium")});
}

/** Its `complaints` are uncaught errors, and breaches of the content security policy or of the answers' description. */
export async function newPage(browser, options = {}) {
  const permissions = ["clipboard-read", "clipboard-write"];
  const context = await browser.newContext({
    viewport: {width: 1366, height: 768},
    locale: "en",
    permissions,
    ...options,
  });
  const complaints = [];
  context.setDefaultTimeout(patience);
  context.on("weberror", (error) => complaints.push(error.error().stack));
  context.on("console", (message) => message.text().includes("Content Security") && complaints.push(message.text()));
  context.on("response", async (response) => {
    if (!response.ok() || response.headers()["content-type"] !== "application/json") return;
    const answer = await response.json().catch(() => undefined); // The tab may have closed.
    const breach = answer && breachOf(new URL(response.url()).pathname.replace("/api/", ""), answer);
    if (breach) complaints.push(breach);
  });
  if (isSite) {
    await context.addInitScript(tapWorker);
    await context.exposeFunction("onAnswer", (call, text) => {
      const breach = breachOf(call, JSON.parse(text));
      if (breach) complaints.push(breach);
    });
  }
  return Object.assign(await context.newPage(), {complaints});
}

/** Opens another tab of the same browser. */
export async function newTab(page, address) {
  const other = await page.context().newPage();
  await other.goto(address);
  return other;
}

/**
 * `define` gets a `test(name, hash, body, options)` whose body has a new page at that address of one app. A
 * `test.ofProgram` is about what only the program has: its folders, its process or the player's install.
 */
export function suite(title, define, makeApp = newAppOrSite) {
  describe(title, () => {
    const shared = {};
    before(async () => {
      [shared.app, shared.browser] = await Promise.all([makeApp().start(), launchChromium()]);
    });
    after(() => Promise.all([shared.app.stop(), shared.browser.close()]));
    const test = (name, hash, body, options) =>
      it(name, async () => {
        const page = (shared.app.page = await newPage(shared.browser, options));
        try {
          if (hash !== null) await page.goto(shared.app.address + hash);
          await body(page, shared.app);
          assert.deepEqual(page.complaints, []);
        } finally {
          await page.context().close();
        }
      });
    define(Object.assign(test, {ofProgram: isSite ? () => undefined : test}));
  });
}

/** Gives a function that picks one of its choices, by the minimal standard generator. */
export function randomFrom(state) {
  return (choices) => choices[(state = (state * 48271) % 2147483647) % choices.length];
}

/** Asks until the answer is the expected one. */
export async function eventually(ask, expected) {
  for (const end = Date.now() + patience / 2; ; await new Promise((resolve) => setTimeout(resolve, 50))) {
    try {
      return assert.deepEqual(await ask(), expected);
    } catch (error) {
      if (Date.now() > end) throw error;
    }
  }
}

export const button = (page, name) => page.getByRole("button", {name, exact: true});
export const tab = (page, name) => page.locator("nav").getByRole("link", {name});
export const island = (page, name) => page.locator(`.chart .hull[data-name="${name}"]`);
export const column = (page, id) => page.locator(`[role=gridcell].${id} > span`).allTextContents();
export const shownSeed = (page) => page.locator(".seed-head .seed-number").textContent();
export const inAddress = (page, name) => new URLSearchParams(new URL(page.url()).hash.split("?")[1]).getAll(name);
export const goTo = (page, hash) => page.evaluate((to) => (location.hash = to), hash);

/** The table begins with the seeds that `find` gives for these options. */
export async function expectResultsOf(page, app, ...options) {
  const seeds = json("find", "--top", "10", "--cache", app.folder, ...options).results.map(({seed}) => String(seed));
  assert.notEqual(seeds.length, 0);
  await eventually(async () => (await column(page, "seed")).slice(0, 10), seeds);
}

export async function downloaded(page, click) {
  const [download] = await Promise.all([page.waitForEvent("download"), click()]);
  return readFileSync(await download.path());
}
