// @ts-check
// The report's behaviour. render/report.cpp writes the data. Names are only ever set as text, never as markup.
"use strict";

/**
 * @typedef {[x: number, y: number]} Point
 * @typedef {[x: number, y: number, width: number, height: number]} Box In tiles, y up.
 * @typedef {"island" | "starter" | "trader" | "pirate" | "landmark" | "scenery"} Kind
 * @typedef {{box: Box, hull: Point[], colour: string, opacity: string}} Art An island in its own square.
 * @typedef {{art: number, kind: Kind, name: string, size?: string, tiles?: number, river?: boolean}} Piece
 * @typedef {[x: number, y: number, width: number, percent: number, onLand: number]} Label
 *     Its centre, from the map's centre with y down; its width before it is scaled to `percent`.
 * @typedef {[piece: number, origin: Point, degrees: number, upright?: Label, minimap?: Label]} Figure
 * @typedef {{view: Box, tiles: number, rivers: number, summary: string, figures: Figure[]}} World
 * @typedef {{seed: number, map: string, score: number, scoreText: string, menu: number, worlds: World[]}} Result
 * @typedef {{region: string, name: string, size: string, tiles: number, river: boolean, starter: boolean,
 *            art: number}} AtlasEntry
 * @typedef {{results: Result[], atlas: AtlasEntry[], arts: Art[], pieces: Piece[], menus: string[][][],
 *            markers: Record<string, string>, unitsPerTile: number}} ReportData
 * @typedef {{title: string, value: (result: Result) => number | string, text?: (result: Result) => string,
 *            ascending?: boolean}} Column
 * @typedef {Record<string, string | number>} Attributes
 */

/** @param {string} selector */
const part = (selector) => /** @type {HTMLInputElement} */ (document.querySelector(selector));

/** @type {ReportData} */
const report = JSON.parse(part("#data").textContent ?? "");

const WORLDS = [
  {title: "Old World", region: "old", prefix: ""},
  {title: "Cape Trelawney", region: "old", prefix: "cape:"},
  {title: "New World", region: "new", prefix: "new:"},
];

/** @type {Record<string, string>} */
const ROLES = {starter: "Starter island", trader: "Trader", pirate: "Pirate", landmark: "Always here"};

/** @type {Column[]} */
const COLUMNS = [
  {title: "Rank", value: (result) => ranks.get(result) ?? 0, ascending: true},
  {title: "Seed", value: (result) => result.seed, text: (result) => String(result.seed), ascending: true},
  {title: "Map", value: (result) => result.map, ascending: true},
  {title: "Score", value: (result) => result.score, text: (result) => result.scoreText},
  ...WORLDS.map(({title}, i) => ({title, value: (/** @type {Result} */ result) => result.worlds[i].tiles})),
  {title: "Weakest starter", value: weakestStarter},
  {title: "Rivers", value: (result) => result.worlds.reduce((sum, world) => sum + world.rivers, 0), ascending: true},
];

const ranks = new Map(report.results.map((result, i) => [result, i + 1]));
const rows = new Map(report.results.map((result) => [result, resultRow(result)]));

const state = {
  picked: report.results[0],
  /** @type {Result | undefined} */
  compared: undefined,
  column: COLUMNS[0],
  ascending: true,
};

// Building blocks

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/** @param {string} tag @param {Attributes} attributes @param {(Node | string)[]} children */
function html(tag, attributes = {}, ...children) {
  return filled(document.createElement(tag), attributes, children);
}

/** @param {string} tag @param {Attributes} attributes @param {(Node | string)[]} children */
function svg(tag, attributes = {}, ...children) {
  return filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** @param {number | string} value */
function withCommas(value) {
  return value.toLocaleString("en-US");
}

/** @param {string} kind @param {string} meaning */
function marker(kind, meaning) {
  return html("img", {class: "marker", src: report.markers[kind], alt: meaning, title: meaning});
}

/** Defines each island's picture once, for every map and the atlas to use. */
function defineArt() {
  report.arts.forEach(({box: [x, y, width, height], colour, opacity}, i) => {
    const size = {width, height, preserveAspectRatio: "none"};
    part("#art defs").append(
        svg("mask", {id: `opacity-${i}`}, svg("image", {...size, href: opacity})),
        svg("g", {id: `art-${i}`, transform: `translate(${x} ${y + height}) scale(1 -1)`},
            svg("image", {...size, href: colour, mask: `url(#opacity-${i})`})));
  });
}

// The table

/** @param {Result} result */
function weakestStarter(result) {
  const starters = result.worlds[0].figures.map(([piece]) => report.pieces[piece]).filter((p) => p.kind === "starter");
  return starters.length === 0 ? 0 : Math.min(...starters.map((piece) => piece.tiles ?? 0));
}

/** @param {Result} result */
function resultRow(result) {
  const cells = COLUMNS.map((column) => html("td", {}, column.text?.(result) ?? withCommas(column.value(result))));
  const compare = html("button", {class: "pill"}, "Compare");
  const row = html("tr", {tabindex: 0}, ...cells, html("td", {}, compare));
  row.addEventListener("click", (event) => {
    if (event.target !== compare) state.picked = result;
    else state.compared = state.compared === result ? undefined : result;
    showChoice();
  });
  row.addEventListener("keydown", (event) => {
    const next = {ArrowDown: row.nextElementSibling, ArrowUp: row.previousElementSibling, Enter: row}[event.key];
    if (event.target !== row || !(next instanceof HTMLElement)) return;
    event.preventDefault();
    next.focus();
    next.click();
  });
  return row;
}

/** @param {Column} column */
function columnHeading(column) {
  const button = html("button", {}, column.title);
  button.addEventListener("click", () => {
    state.ascending = state.column === column ? !state.ascending : Boolean(column.ascending);
    state.column = column;
    showOrder();
  });
  return html("th", {scope: "col"}, button);
}

function showOrder() {
  document.querySelectorAll("th").forEach((heading, i) => {
    if (COLUMNS[i] === state.column) heading.setAttribute("aria-sort", state.ascending ? "ascending" : "descending");
    else heading.removeAttribute("aria-sort");
  });
  const keyed = [...rows].map(([result, row]) => ({key: state.column.value(result), row}));
  keyed.sort((a, b) => (Number(a.key > b.key) - Number(a.key < b.key)) * (state.ascending ? 1 : -1));
  part("tbody").replaceChildren(...keyed.map(({row}) => row));
  part(".scroller").scrollTop = 0;
}

// The maps

/** The tooltip's lines. @param {Piece} piece @param {string} prefix */
function description(piece, prefix) {
  if (piece.tiles === undefined) return [piece.name, ROLES[piece.kind]];
  const facts = [ROLES[piece.kind] ?? "Island", piece.size, piece.river ? "with a river" : "no river"];
  return [prefix + piece.name, `${withCommas(piece.tiles)} buildable tiles`, facts.join(", ")];
}

/** @param {string[]} lines @param {number} x @param {number} y */
function showTooltip([name, ...facts], x, y) {
  const tooltip = part("#tooltip");
  tooltip.replaceChildren(html("b", {}, name), ...facts.map((fact) => html("div", {}, fact)));
  tooltip.hidden = false;
  const page = document.documentElement;
  const beside = (/** @type {number} */ at, /** @type {number} */ size, /** @type {number} */ room) =>
      `${Math.max(0, at + 16 + size < room ? at + 16 : at - 16 - size)}px`;
  tooltip.style.left = "0";  // So that its width is measured with all the room there is.
  tooltip.style.left = beside(x, tooltip.offsetWidth, page.clientWidth);
  tooltip.style.top = beside(y, tooltip.offsetHeight, page.clientHeight);
}

function hideTooltip() {
  part("#tooltip").hidden = true;
}

/** @param {Figure} figure @param {string} prefix */
function islandShape([index, origin, degrees], prefix) {
  const piece = report.pieces[index];
  const transform = `translate(${origin}) rotate(${degrees})`;
  const group = svg("g", {transform}, svg("use", {href: `#art-${piece.art}`}));
  if (piece.kind === "scenery") return group;
  const lines = description(piece, prefix);
  const points = report.arts[piece.art].hull.join(" ");
  const hull = svg("polygon", {class: "hull", points, tabindex: 0, role: "img", "aria-label": lines.join(", ")});
  hull.addEventListener("pointermove", (event) => showTooltip(lines, event.clientX, event.clientY));
  hull.addEventListener("pointerleave", hideTooltip);
  hull.addEventListener("focus", () => {
    const box = hull.getBoundingClientRect();
    showTooltip(lines, box.x + box.width / 2, box.y + box.height / 2);
  });
  hull.addEventListener("blur", hideTooltip);
  return filled(group, {class: "island"}, [hull]);
}

/** @param {Piece} piece @param {Label} label */
function islandLabel(piece, [x, y, width, percent, onLand]) {
  const classes = ["label", onLand ? "on-land" : "at-sea", piece.river ? "river" : ""].join(" ");
  const group = svg("g", {class: classes, transform: `translate(${x} ${y}) scale(${percent / 100})`});
  const badge = report.markers[piece.kind];
  if (badge) group.append(svg("image", {href: badge, x: -width / 2, y: -12, width: 24, height: 24}));
  group.append(svg("text", {x: badge ? 14.5 : 0, y: "0.36em"}, piece.name));
  return group;
}

/** @param {World} world @param {string} prefix */
function worldMap(world, prefix) {
  const [x, y, width, height] = world.view;
  const turned = part("#minimap").checked;
  const side = width * report.unitsPerTile;
  const scale = report.unitsPerTile / (turned ? Math.SQRT2 : 1);
  const frame = {x, y, width, height};
  const centred = `translate(${-x - width / 2} ${-y - height / 2})`;
  const transform = `scale(${scale} ${-scale}) rotate(${turned ? 45 : 0}) ${centred}`;
  const labels = world.figures.flatMap(([piece, , , upright, minimap]) => {
    const label = turned ? minimap : upright;
    return label ? [islandLabel(report.pieces[piece], label)] : [];
  });
  const islands = world.figures.map((figure) => islandShape(figure, prefix));
  const clipped = svg("svg", {...frame, viewBox: world.view.join(" ")}, ...islands);
  const layers = [svg("rect", {...frame, class: "sea"}), clipped, svg("rect", {...frame, class: "neatline"})];
  const viewBox = [-side / 2, -side / 2, side, side].join(" ");
  return svg("svg", {class: "map", viewBox}, svg("g", {transform}, ...layers), ...labels);
}

/** @param {HTMLElement} number */
function copyButton(number) {
  const button = html("button", {class: "pill copy", "aria-live": "polite"}, "Copy seed");
  button.addEventListener("click", async () => {
    try {
      await navigator.clipboard.writeText(number.textContent ?? "");
      button.textContent = "Copied";
    } catch {
      getSelection()?.selectAllChildren(number);
      button.textContent = "Press Ctrl+C";
    }
    setTimeout(() => (button.textContent = "Copy seed"), 2000);
  });
  return button;
}

/** @param {Result} result @param {number[]} worldIndices */
function seedView(result, worldIndices) {
  const number = html("span", {class: "seed-number"}, String(result.seed));
  const figures = worldIndices.map((i) => {
    const world = result.worlds[i];
    const figure = html("figure", {"data-region": WORLDS[i].region, style: `--tiles: ${world.view[2]}`},
                        html("figcaption", {}, html("b", {}, WORLDS[i].title), html("small", {}, world.summary)));
    figure.append(worldMap(world, WORLDS[i].prefix));
    return figure;
  });
  const choices = report.menus[result.menu].map(
      ([label, value]) => html("div", {}, html("dt", {}, label), html("dd", {}, value)));
  const facts = html("span", {}, `Rank ${ranks.get(result)} · ${result.map} · Score `, html("b", {}, result.scoreText));
  return html("article", {class: "seed"},
              html("div", {class: "seed-title"}, number, copyButton(number), facts),
              html("div", {class: "worlds"}, ...figures),
              html("h3", {class: "menu-title"}, "Choose in the game"),
              html("dl", {class: "menu"}, ...choices));
}

function showChoice() {
  for (const [result, row] of rows) {
    row.setAttribute("aria-current", String(result === state.picked));
    row.querySelector("button")?.setAttribute("aria-pressed", String(result === state.compared));
  }
  const shown = state.compared && state.compared !== state.picked ? [state.picked, state.compared] : [state.picked];
  const choice = part("#world-choice :checked").value;
  const worldIndices = choice === "all" ? [0, 1, 2] : [Number(choice)];
  const seeds = part("#seeds");
  seeds.classList.toggle("comparing", shown.length === 2);
  seeds.classList.toggle("one-world", worldIndices.length === 1);
  const sides = shown.flatMap((result) => worldIndices.map((i) => result.worlds[i].view[2]));
  seeds.style.setProperty("--most-tiles", String(Math.max(...sides)));
  seeds.replaceChildren(...shown.map((result) => seedView(result, worldIndices)));
  hideTooltip();
}

// The atlas

/** All cards have one scale, unless an island is too large for it. @param {AtlasEntry} entry */
function atlasCard(entry) {
  const [x, y, width, height] = report.arts[entry.art].box;
  const side = Math.max(400, width - 60, height - 60);
  const frame = {x: x + (width - side) / 2, y: -y - (height + side) / 2, width: side, height: side};
  const name = (entry.region === "new" ? "new:" : "") + entry.name;
  return html("li", {},
              svg("svg", {viewBox: Object.values(frame).join(" "), "aria-hidden": "true"},
                  svg("rect", {...frame, class: "sea"}),
                  svg("use", {href: `#art-${entry.art}`, transform: "scale(1 -1)"})),
              html("p", {}, html("b", {class: entry.river ? "river" : ""}, name),
                   entry.starter ? marker("starter", "Can be a starter island") : "",
                   html("small", {}, withCommas(entry.tiles))));
}

function showAtlas() {
  // "large", "medium" and "small" happen to sort as they should; L2 comes before L2R and L10.
  const entries = [...report.atlas].sort(
      (a, b) => a.size.localeCompare(b.size, "en") || a.name.localeCompare(b.name, "en", {numeric: true}));
  for (const entry of entries) part(`#atlas [data-region="${entry.region}"]`).append(atlasCard(entry));
}

function start() {
  defineArt();
  showAtlas();
  const isEmpty = report.results.length === 0;
  part("#no-results").hidden = !isEmpty;
  part("#results").hidden = part("#maps").hidden = part("nav").hidden = isEmpty;
  if (isEmpty) return;
  part("thead tr").append(...COLUMNS.map(columnHeading), html("th", {"aria-label": "Compare"}));
  part("#legend").append(
      ...["starter", "trader", "pirate"].map((kind) => html("li", {}, marker(kind, ""), ` ${ROLES[kind]}`)),
      html("li", {}, html("b", {class: "river"}, "R"), " River island"));
  part(".toolbar").addEventListener("change", showChoice);
  showOrder();
  showChoice();
}

start();
