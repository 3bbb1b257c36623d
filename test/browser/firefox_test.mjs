import assert from "node:assert/strict";
import {test} from "node:test";
import puppeteer from "puppeteer-core";
import {isSite, json, newAppOrSite, onPath} from "./support.mjs";

test("from the start to a copied seed in Firefox", async () => {
  const app = await newAppOrSite().start();
  const extraPrefsFirefox = {"dom.events.testing.asyncClipboard": true, "intl.accept_languages": "en"};
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: onPath("firefox-esr"),
    extraPrefsFirefox,
    timeout: 120_000,
  });
  try {
    const page = await browser.newPage();
    page.setDefaultTimeout(60_000);
    const click = async (selector) => (await page.waitForSelector(selector)).click();
    await page.setViewport({width: 1366, height: 768});
    await page.goto(app.address);
    await click(".pair button");
    await click('.islands [data-name="L4"]');
    await click(".stage-head .primary");
    const best = String(json("find", "--want=L4", "--cache", app.folder).results[0].seed);
    await page.waitForFunction((seed) => document.querySelector(".seed-number")?.textContent === seed, {}, best);
    await page.waitForSelector('.chart .hull[data-name="L4"]');
    await click(".seed-head .copy");
    await page.waitForSelector(".copy .icon-check");
    assert.equal(await page.evaluate(() => navigator.clipboard.readText()), best);
    if (!isSite) return;

    // A scan takes nested workers, and a load without the host the service worker.
    const scanned = json("find", "--avoid=none", "--to=9000000", "--cache", app.folder).results[0].seed;
    await page.evaluate(async () => void (await navigator.serviceWorker.ready));
    await app.stop();
    await page.goto("about:blank");
    await page.goto(`${app.address}#/find?avoid=none&to=9000000`);
    await click(".results .blank .primary");
    await page.waitForSelector(".origin");
    assert.equal(await page.$eval("[role=gridcell].seed > span", (cell) => cell.textContent), String(scanned));
  } finally {
    await Promise.all([browser.close(), app.stop()]);
  }
});
