// A seed with its own settings, as the address has those that are compared: 8463_map.arc_mode.multi.
// Among these, savegame.ID asks for the real maps of that save.
import type {Settings} from "answers";
import {change, param, params, type Changes} from "../core/address";
import {dataId, start} from "../core/state";
import {toast} from "../core/toast";
import {words} from "../core/words";
import {query, setting, usualSetting} from "../query/query";

const t = words("entries");

export interface Entry {
  seed: number | string;
  settings: Settings;
}

export function spellEntry({seed, settings}: Entry): string {
  const all = Object.entries({...settings, map: settings.map ?? usualSetting("map", settings)});
  const unusual = all.filter(([name, word]) => word !== start().defaults[name]);
  return [seed, ...unusual.sort().map((pair) => pair.join("."))].join("_");
}

export function parseEntry(text: string): Entry {
  const [seed = "", ...pairs] = text.split("_");
  return {seed, settings: Object.fromEntries(pairs.map((pair) => pair.split("."))) as Settings};
}

/** Gives the changes that make the view "seed" show it. */
export function showing({seed, settings}: Entry): Changes {
  return {...setting(settings), seed: String(seed)};
}

export const mostCompared = 8;

export function compared(): string[] {
  return [...new Set(params("compare"))];
}

/** Says why where it cannot. */
export function addToComparison(entry: Entry): void {
  const spelt = spellEntry(entry);
  if (compared().includes(spelt)) toast.value = {text: t.isThere(entry.seed)};
  else if (compared().length >= mostCompared) toast.value = {text: t.isFull(mostCompared)};
  else change({compare: [...compared(), spelt]}, "replace");
}

/** It is scored by the weights of the query, and told how it stands to the data that the address was made for. */
export function mapsRequest({seed, settings}: Entry, more: object = {}): object {
  const {weight, score} = param("usual") === undefined ? query() : {};
  const kept_for = param("data") ?? dataId.value;
  return {seed: String(seed), ...settings, weight, score, kept_for, ...more};
}
