// The address holds what the page shows: #/VIEW?NAME=VALUE&... All views share its parameters, so a query outlasts a
// visit to the atlas. What must outlast the tab is the server's; see state.ts.
import {computed, signal} from "@preact/signals";

export type Changes = Record<string, string | readonly string[] | undefined>;

const hash = signal(location.hash);
addEventListener("hashchange", () => (hash.value = location.hash));

/** The browser tells of a new address only a moment later. A change made meanwhile would overwrite it. */
export const isAboutToChange = (): boolean => location.hash !== hash.value;

export const view = computed(() => /^#\/?([^?/]*)/.exec(hash.value)?.[1] || "find");
const parameters = computed(() => new URLSearchParams(hash.value.replace(/^[^?]*/, "")));

const anything = /^/;
const word = /^-?[a-z][\w-]*$/;

/** The page's own parameters, beside the query's fields. Where anything passes, an answer says what is wrong with it. */
const shapes = {
  seed: anything,
  on: word,
  deal: /=/,
  data: anything,
  kept: anything,
  usual: anything,
  compare: anything,
  savegame: anything,
  has: /^\d+$/,
  world: anything,
  pick: /^[^<>"]+$/,
  zoom: /^[\d.]+(,-?[\d.]+){2}$/,
  turned: anything,
  sort: word,
  stage: /^(islands|slots)$/,
  island: anything,
  game: anything,
  beside: anything,
  order: word,
  q: anything,
};

const fits = (name: string, value: string): boolean =>
  Object.hasOwn(shapes, name) && shapes[name as keyof typeof shapes].test(value);

/** Gives the parameters that mean nothing to the page, as NAME=VALUE. */
export function strangeParameters(fields: string[]): string[] {
  const strange = [...parameters.value].filter(([name, value]) => !fields.includes(name) && !fits(name, value));
  return strange.map((pair) => pair.join("="));
}

export function param(name: keyof typeof shapes): string | undefined {
  return params(name).find((value) => fits(name, value));
}

export function params(name: string): string[] {
  return parameters.value.getAll(name);
}

/** Where a change names a parameter, those that say more about its value lapse, unless the change names them too. */
const ofSeed = ["deal", "pick", "data", "kept"];
const details: Record<string, string[]> = {
  seed: ["on", ...ofSeed],
  on: ofSeed,
  world: ["pick", "zoom"],
  island: ["zoom", "game", "beside"],
  stage: ["pick"],
  savegame: ["has", "world", "pick", "zoom"],
};

export function link(target: string, changes: Changes = {}): string {
  const next = new URLSearchParams(parameters.value);
  const lapsed = Object.keys(changes).flatMap((name) => details[name] ?? []);
  for (const name of target === view.value ? lapsed : [...lapsed, "pick", "zoom", "usual"]) next.delete(name);
  for (const [name, value] of Object.entries(changes)) {
    next.delete(name);
    for (const each of [value ?? []].flat()) next.append(name, each);
  }
  const readable = next.toString().replace(/%(2C|3A|3D|40)/g, decodeURIComponent);
  return `#/${target}${readable && "?"}${readable}`;
}

/** With "replace", Back skips this step. */
export function go(target: string, changes: Changes = {}, how: "push" | "replace" = "push"): void {
  const address = link(target, changes);
  if (address === hash.value) return;
  try {
    history[how === "push" ? "pushState" : "replaceState"](null, "", address);
  } catch {
    // Browsers refuse steps that come as fast as a held key's. The next one catches up.
  }
  hash.value = address;
}

export function change(changes: Changes, how: "push" | "replace" = "push"): void {
  go(view.value, changes, how);
}
