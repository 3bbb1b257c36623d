// The page's own words. Those of the game and of the finder come from the server.
import {effect} from "@preact/signals";
import {preference} from "./preference";

export const languages = ["en", "de"] as const;
export type Language = (typeof languages)[number];

const browsers = navigator.languages.map((tag) => languages.find((known) => tag.startsWith(known))).find(Boolean);
export const language = preference("language", languages, browsers ?? "en");
effect(() => void (document.documentElement.lang = language.value));

type Pair = readonly [english: unknown, german: unknown];

/** `words({copy: ["Copy", "Kopieren"]}).copy` follows the language, and so does a component that reads it. */
export function words<Table extends Record<string, Pair>>(table: Table): {[Id in keyof Table]: Table[Id][0 | 1]} {
  const current = {} as {[Id in keyof Table]: Table[Id][0 | 1]};
  for (const [id, pair] of Object.entries(table)) {
    Object.defineProperty(current, id, {get: () => pair[languages.indexOf(language.value)]});
  }
  return current;
}

const formats = new Map<string, Intl.NumberFormat>();

export function number(value: number, decimals = 0): string {
  const key = `${language.value}${decimals}`;
  const digits = {minimumFractionDigits: decimals, maximumFractionDigits: decimals};
  const format = formats.get(key) ?? new Intl.NumberFormat(language.value, digits);
  formats.set(key, format);
  return format.format(value);
}

export function percent(value: number, decimals = 0): string {
  return number(value, decimals) + (language.value === "de" ? "\u00a0%" : "%");
}

/** Never rounded up to 100: a sample cannot show that a seed beats all others. */
export function percentileText(percentile: number): string {
  return percent(Math.min(percentile, 99.9), 1);
}

export function signed(value: number, text: (size: number) => string = number): string {
  return (value < 0 ? "−" : "+") + text(Math.abs(value));
}

/** Words that several views use. */
export const common = words({
  tiles: ["Tiles", "Felder"],
  tileCount: [(n: number) => `${number(n)} tiles`, (n: number) => `${number(n)} Felder`],
  rivers: ["Rivers", "Flüsse"],
  riverCount: [
    (n: number) => (n === 0 ? "no rivers" : n === 1 ? "1 river" : `${n} rivers`),
    (n: number) => (n === 0 ? "keine Flüsse" : n === 1 ? "1 Fluss" : `${n} Flüsse`),
  ],
  score: ["Score", "Punkte"],
  land: ["All land", "Land gesamt"],
  world: ["World", "Welt"],
  close: ["Close", "Schließen"],
  remove: [(what: string) => `Remove ${what}`, (what: string) => `${what} entfernen`],
});
