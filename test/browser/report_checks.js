// @ts-check
// Runs inside a report of the seeds 5, 8463 and 1707095715, on Corners and Archipelago, and uses it as a player would.
"use strict";

/** @typedef {Record<string, () => void | Promise<void>>} Checks */

const ODD_NAME = '<b>&"';  // The Old World's L6: a starter of 30,004 tiles on Archipelago 8463.

/** @param {string} selector @param {ParentNode} within */
const every = (selector, within = document) => /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);

/** @param {string} selector @param {ParentNode} within */
const texts = (selector, within = document) => every(selector, within).map((element) => element.textContent ?? "");

/** @param {unknown} actual @param {unknown} expected */
function same(actual, expected) {
  const [is, should] = [actual, expected].map((value) => JSON.stringify(value));
  if (is !== should) throw new Error(`${is} should be ${should}`);
}

/** @param {string} selector @param {string} text @param {ParentNode} within */
function withText(selector, text, within = document) {
  const element = every(selector, within).find((candidate) => candidate.textContent?.includes(text));
  if (!element) throw new Error(`no ${selector} says ${text}`);
  return element;
}

/** @param {Element} element */
function middleOf(element) {
  const box = element.getBoundingClientRect();
  return {clientX: box.x + box.width / 2, clientY: box.y + box.height / 2};
}

/** Sends the event to whatever a mouse would meet there. @param {Element} element @param {string} type */
function pointAt(element, type) {
  element.scrollIntoView({block: "center"});
  const at = middleOf(element);
  const event = new (type === "click" ? MouseEvent : PointerEvent)(type, {...at, bubbles: true});
  document.elementFromPoint(at.clientX, at.clientY)?.dispatchEvent(event);
}

/** @param {Element} element */
const click = (element) => pointAt(element, "click");

const oddHull = () => /** @type {SVGGraphicsElement} */ (document.querySelector(`.hull[aria-label^='${ODD_NAME}']`));

/** The direction of the odd island's x axis on the screen, counter-clockwise. */
function oddDegrees() {
  const matrix = /** @type {DOMMatrix} */ (oddHull().getScreenCTM());
  same(matrix.a * matrix.d - matrix.b * matrix.c < 0, true);  // The island's y axis points up, the screen's down.
  return Math.round(Math.atan2(-matrix.b, matrix.a) * 180 / Math.PI);
}

/** @param {Element} element An SVG image. */
async function loaded(element) {
  const image = new Image();
  image.src = element.getAttribute("href") ?? "";
  await new Promise((resolve, reject) => Object.assign(image, {onload: resolve, onerror: reject}));
  return image;
}

/** @type {Checks} */
const WITH_RESULTS = {
  "the best seed comes first, with three worlds"() {
    same(every("tbody tr").length, 6);
    same(texts("tbody tr:first-child td").slice(0, 4), ["1", "1707095715", "Corners", "560,478.2"]);
    same(texts(".seed-number"), ["1707095715"]);
    same(texts("figcaption b"), ["Old World", "Cape Trelawney", "New World"]);
  },

  "a heading sorts by number, and back"() {
    click(withText("th button", "Seed"));
    same(texts("td:nth-child(2)"), ["5", "5", "8463", "8463", "1707095715", "1707095715"]);
    click(withText("th button", "Seed"));
    same(texts("td:nth-child(2)"), ["1707095715", "1707095715", "8463", "8463", "5", "5"]);
    same(texts("th[aria-sort=descending]"), ["Seed"]);
  },

  "a row shows its seed and settings"() {
    click(withText("tbody tr", "8463Archipelago").children[1]);
    same(texts(".seed-number"), ["8463"]);
    same(texts(".menu div").slice(0, 2), ["Map typeArchipelago", "Map sizeLarge"]);
  },

  "pointing at an island gives its name, tiles and role"() {
    pointAt(oddHull(), "pointermove");
    same(every("#tooltip")[0].hidden, false);
    same(texts("#tooltip > *"), [ODD_NAME, "30,004 buildable tiles", "Starter island, large, no river"]);
    pointAt(oddHull(), "pointerleave");
    same(every("#tooltip")[0].hidden, true);
  },

  "names that look like markup stay text"() {
    for (const name of [ODD_NAME, "<" + "/script><" + "!--"]) {
      same(texts(".label text").includes(name), true);
      same(texts("#atlas li b").includes(name), true);
    }
    same(every("b b, text b").length, 0);
  },

  "an island lies on its slot, turned as the generator says"() {
    // The slot's centre is at (1248, 808) in a playable area from 203 to 1853, and the rotation is 3.
    const map = every(".sea")[0].getBoundingClientRect();
    const {clientX, clientY} = middleOf(oddHull());
    same(Math.abs((clientX - map.left) / map.width - (1248 - 203) / 1650) < 0.02, true);
    same(Math.abs((map.bottom - clientY) / map.height - (808 - 203) / 1650) < 0.02, true);
    same(oddDegrees(), -90);
    click(every("#minimap")[0]);
    same(oddDegrees(), -45);
    click(every("#minimap")[0]);
  },

  async "every picture loads, and has its land where the pointer finds it"() {
    await Promise.all(every("image").map(loaded));
    const id = oddHull().previousElementSibling?.getAttribute("href") ?? "";
    const art = /** @type {SVGGElement} */ (document.querySelector(id));
    const mask = /** @type {SVGImageElement} */ (document.querySelector(`${id.replace("art", "opacity")} image`));
    const [width, height] = [mask.width.baseVal.value, mask.height.baseVal.value];
    const canvas = /** @type {OffscreenCanvasRenderingContext2D} */ (
        new OffscreenCanvas(width, height).getContext("2d", {willReadFrequently: true}));
    canvas.drawImage(await loaded(mask), 0, 0, width, height);
    for (const point of /** @type {SVGPolygonElement} */ (oddHull()).points) {
      const {x, y} = point.matrixTransform(art.transform.baseVal.consolidate()?.matrix.inverse());
      same(canvas.getImageData(x, y, 1, 1).data[0] > 200, true);
    }
  },

  async "the button copies the seed, or selects it where the browser refuses"() {
    let copied = "";
    navigator.clipboard.writeText = async (text) => void (copied = text);
    click(every(".copy")[0]);
    await Promise.resolve();
    same([copied, ...texts(".copy")], ["8463", "Copied"]);
    navigator.clipboard.writeText = () => Promise.reject(new Error("refused"));
    click(every(".copy")[0]);
    await Promise.resolve();
    same([String(getSelection()).trim(), ...texts(".copy")], ["8463", "Press Ctrl+C"]);
  },

  "two seeds stand side by side"() {
    const compare = withText("button", "Compare", withText("tbody tr", "1707095715Corners"));
    click(compare);
    same(texts(".seed-number"), ["8463", "1707095715"]);
    const [left, right] = every(".seed").map((seed) => seed.getBoundingClientRect());
    same([left.top === right.top, left.right <= right.left], [true, true]);
    click(withText("label", "New World").children[0]);
    same(texts("figcaption b"), ["New World", "New World"]);
    click(compare);
    same(texts(".seed-number"), ["8463"]);
  },

  "the arrow keys walk the table"() {
    const [first, second] = every("tbody tr");
    first.dispatchEvent(new KeyboardEvent("keydown", {key: "ArrowDown"}));
    same(texts("tr[aria-current=true]"), [second.textContent]);
  },

  "the atlas has the names that options take"() {
    same(texts("b, small", withText("#atlas li", "new:L8")), ["new:L8", "31,806"]);
    same(texts("#atlas li b").filter((name) => /^L(2|10)R?$/.test(name)), ["L2", "L2R", "L10"]);
  },

  "nothing was fetched"() {
    same(performance.getEntriesByType("resource").length, 0);
  },
};

/** @type {Checks} */
const WITHOUT_RESULTS = {
  "the page says so, and still has its atlas"() {
    same(every("#no-results, #results, #maps, #atlas").map((part) => part.offsetHeight > 0), [true, false, false, true]);
    same(texts("#atlas li b").includes("L4R"), true);
  },
};

/** @param {Checks} checks */
async function runChecks(checks) {
  for (const [name, check] of Object.entries(checks)) {
    try {
      await check();
      console.log(`ok: ${name}`);
    } catch (error) {
      console.error(`FAILED: ${name}: ${error}`);
    }
  }
  console.log("ok: all checks ran");
}
