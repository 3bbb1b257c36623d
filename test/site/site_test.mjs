// What only the web site has: fetching, the browser's storage, working offline and new versions.
import assert from "node:assert/strict";
import {execFileSync} from "node:child_process";
import {cpSync, readdirSync, readFileSync, writeFileSync} from "node:fs";
import {join} from "node:path";
import {fileURLToPath} from "node:url";
import {gunzipSync} from "node:zlib";
import {
  button,
  eventually,
  expectResultsOf,
  goTo,
  island,
  newSite,
  newTab,
  scratchFolder,
  shownSeed,
  suite,
  tab,
} from "../browser/support.mjs";

const inRepository = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
const isReadyForOffline = (page) => page.evaluate(async () => void (await navigator.serviceWorker.ready));
const baselines = (site) => site.requests.flatMap(({path}) => /([^/]+)-\w+\.baseline/.exec(path)?.[1] ?? []);

/** Takes the site in `folder` apart, with only the first query's baseline. */
function takeApart(folder, target) {
  const listed = /id="site"[^>]*>(.*)<\/script>/.exec(readFileSync(join(folder, "index.html"), "utf8"))[1];
  const kept = Object.entries(JSON.parse(listed)).filter(
    ([name]) => !name.endsWith(".baseline") || name === "corners-dlc12.baseline",
  );
  for (const [name, path] of kept) {
    const bytes = readFileSync(join(folder, path));
    writeFileSync(join(target, name), path.endsWith(".bin") ? gunzipSync(bytes) : bytes);
  }
  writeFileSync(join(target, "offline.js"), readFileSync(join(folder, "offline.js"), "utf8").replace(/.*\n/, ""));
}

/** Puts the site together again, with a mark in the page's script and in the workers'. */
function versionOf(folder, mark) {
  const [parts, files] = [scratchFolder(), scratchFolder()];
  takeApart(folder, parts);
  writeFileSync(join(parts, "page.js"), `window.mark = "${mark}";`, {flag: "a"});
  writeFileSync(join(parts, "worker.js"), `// ${mark}`, {flag: "a"});
  const paths = [inRepository("app/web/index.html"), ...readdirSync(parts).map((name) => join(parts, name))];
  execFileSync(process.execPath, [inRepository("app/web/assemble.mjs"), files, ...paths]);
  return files;
}

suite("The web site", (test) => {
  test(
    "fetches only the baseline that a query needs, from its own folder, and uploads nothing",
    null,
    async (page, site) => {
      const addresses = [];
      page.context().on("request", (request) => addresses.push(request.url()));
      site.requests = [];
      await page.goto(site.address);
      assert.equal(await shownSeed(page), "1707095715");
      await isReadyForOffline(page);
      assert.deepEqual(baselines(site), ["corners-dlc12"]);
      const fetched = new Map(site.requests.map(({path, bytes}) => [path, bytes])); // This host lets nothing be cached.
      assert.ok([...fetched.values()].reduce((sum, bytes) => sum + bytes) < 3e6);
      await page.locator("select[name=map]").selectOption("arc");
      await expectResultsOf(page, site, "--map=arc");
      assert.deepEqual(baselines(site), ["corners-dlc12", "arc-dlc12"]);

      await tab(page, "My saves").click();
      await page.locator("input[type=file]").setInputFiles(inRepository("test/data/games/8463-archipelago.txt"));
      await eventually(() => shownSeed(page), "8463");
      assert.deepEqual(
        site.requests.filter(({method, bytes}) => method !== "GET" || bytes === 0),
        [],
      );
      assert.deepEqual(
        addresses.filter((each) => !/^(blob|data):/.test(each) && !each.startsWith(site.address)),
        [],
      );
    },
  );

  test(
    "scans with the best so far, goes on after a reload, and stops",
    "#/find?avoid=none&map=all&weight=new=0.9",
    async (page) => {
      const share = () => page.locator("progress").evaluate((bar) => bar.value);
      await button(page, "Search").click();
      await page.getByText(/left · processor \(wasm\)/).waitFor();
      await page.getByRole("grid").waitFor();
      await button(page, "Stop").click();
      await page.getByText("Stopped at").waitFor();
      const stoppedAt = await share();
      assert.ok(stoppedAt > 0);
      await page.reload();
      await page.getByText("Stopped at").waitFor();
      assert.equal(await share(), stoppedAt);

      await button(page, "Go on").click();
      await button(page, "Stop").waitFor();
      await page.reload();
      await button(page, "Stop").waitFor();
      await eventually(async () => (await share()) > stoppedAt, true);
    },
  );

  test("keeps favourites for all its tabs", "#/seed?seed=8463", async (page, site) => {
    const other = await newTab(page, `${site.address}#/seed?seed=5`);
    await Promise.all([page, other].map((each) => button(each, "Favourite").click()));
    await tab(other, "Favourites").click();
    await other.locator(".favourite", {hasText: "8463"}).getByLabel("Your note").fill("<b>for Ben</b>");
    const kept = async () => (await site.ask("favourites")).map(({seed, note}) => `${seed} ${note}`).sort();
    await eventually(kept, ["5 ", "8463 <b>for Ben</b>"]);
    await other.close();
    await page.reload();
    assert.deepEqual(await kept(), ["5 ", "8463 <b>for Ben</b>"]);
  });

  test("gives a link that shows another browser the same", "#/find?map=arc&want=L4", async (page) => {
    await page.getByRole("grid").press("ArrowDown");
    await island(page, "Blake").click();
    await button(page, "Link to this page").click();
    const link = await page.locator("dialog[open] .command").textContent();
    const friend = await page.context().browser().newPage();
    await friend.goto(link);
    await friend.locator(".map-card", {hasText: "Blake"}).waitFor();
    assert.equal(await shownSeed(friend), await shownSeed(page));
    await friend.close();
  });

  test("works offline, and scans where it never fetched the baseline", "", async (page, site) => {
    await shownSeed(page);
    await isReadyForOffline(page);
    await site.stop();
    try {
      await page.reload();
      assert.equal(await shownSeed(page), "1707095715");
      await page.locator(".chart image[href^=blob]").first().waitFor({state: "attached"});
      await goTo(page, "#/find?map=snowflake&dlc1=off&dlc12=off&to=9000000");
      await button(page, "Search").click();
      await page.locator(".origin").waitFor();
      await expectResultsOf(page, site, "--map=snowflake", "--dlc1=off", "--dlc12=off", "--to=9000000");
    } finally {
      await site.start();
    }
    await goTo(page, "#/find?map=snowflake&dlc1=off&dlc12=off");
    await expectResultsOf(page, site, "--map=snowflake", "--dlc1=off", "--dlc12=off");
  });

  test("takes a new version whole, while a tab of the old one goes on", null, async (page, {files}) => {
    const site = await newSite(versionOf(files, "old")).start();
    const mark = (where) => where.evaluate(() => window.mark);
    const cached = (where) =>
      where.evaluate(async () => {
        const requests = await (await caches.open((await caches.keys())[0])).keys();
        return requests.flatMap(({url}) => url.split("files/")[1] ?? []).sort();
      });
    try {
      await page.goto(site.address);
      await isReadyForOffline(page);
      await page.reload();
      await shownSeed(page);

      site.files = versionOf(files, "new");
      const later = await newTab(page, site.address);
      assert.deepEqual([await mark(page), await mark(later), await shownSeed(later)], ["old", "new", "1707095715"]);
      await later.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
      await eventually(() => later.evaluate(async () => (await navigator.serviceWorker.ready).waiting !== null), true);
      await site.stop();
      await goTo(page, "#/find?avoid=none&to=5000000");
      await button(page, "Search").click();
      await page.locator(".origin").waitFor();

      await later.close();
      await eventually(
        async () => {
          await page.goto("about:blank"); // The old version goes when it has no tab.
          await page.waitForTimeout(500);
          await page.goto(site.address);
          return cached(page);
        },
        readdirSync(join(site.files, "files")).sort(),
      );
      assert.deepEqual([await mark(page), await shownSeed(page)], ["new", "1707095715"]);
    } finally {
      await site.stop();
    }
  });

  test("says so where the browser stores nothing, and works", null, async (page, site) => {
    await page.addInitScript(() => {
      const {createObjectURL} = URL;
      const refusal = "indexedDB.open = () => { throw new DOMException('', 'SecurityError'); };";
      URL.createObjectURL = (blob) =>
        createObjectURL(blob.type === "text/javascript" ? new Blob([refusal, blob], blob) : blob);
      for (const name of ["localStorage", "sessionStorage", "caches"])
        Object.defineProperty(window, name, {value: undefined});
    });
    await page.goto(site.address);
    await page.getByText("This browser lets annoseed store nothing").waitFor();
    await button(page, "Favourite").click();
    await tab(page, "Favourites").click();
    await page.locator(".favourite", {hasText: "1707095715"}).waitFor();
  });

  test("says so where WebAssembly lacks an instruction", null, async (page, site) => {
    await page.addInitScript(() => {
      const {compile} = WebAssembly;
      // Every vector instruction begins with this byte, and none with the next.
      WebAssembly.compile = (bytes) => compile(new Uint8Array(bytes).map((byte) => (byte === 0xfd ? 0xff : byte)));
    });
    await page.goto(site.address);
    await page.getByText("It needs WebAssembly with vector instructions").waitFor();
  });

  test("needs the fonts only for a picture, and says so where they do not arrive", null, async (page, {files}) => {
    const folder = scratchFolder();
    cpSync(files, folder, {recursive: true, filter: (path) => !path.includes(".ttf")});
    const site = await newSite(folder).start();
    try {
      await page.goto(site.address);
      assert.equal(await shownSeed(page), "1707095715");
      await button(page, "Save as a picture (PNG)").click();
      await page.getByText(/Lato.* could not be fetched/).waitFor();
    } finally {
      await site.stop();
    }
  });

  test("says so where its core does not arrive, and tries again", null, async (page, site) => {
    await page.route("**/core-*", (route) => route.fulfill({body: "<p>Sign in to this hotel's network"}));
    await page.goto(site.address);
    await page.getByText("annoseed could not be loaded").waitFor();
    await page.unroute("**/core-*");
    await button(page, "Load again").click();
    assert.equal(await shownSeed(page), "1707095715");
  });
});
