// The page's own words, from the entries of po/ that begin with "page.". All others come with the answers.
import {effect} from "@preact/signals";
import {catalogues, sections, type Words} from "catalogues";
import {preference} from "./preference";

export type Language = keyof typeof catalogues;
export const languages = Object.keys(catalogues) as Language[];

/** The language with the longest code that the tag begins with: "fr-CA" is French. */
function languageOf(tag: string): Language | undefined {
  return languages.filter((code) => `${tag.toLowerCase()}-`.startsWith(`${code}-`)).at(-1);
}

export const ownName = (code: Language): string => catalogues[code].name;

const browsers = navigator.languages.map(languageOf).find(Boolean);
export const language = preference("language", languages, browsers ?? "en");
effect(() => void (document.documentElement.lang = language.value));

function sentence(place: number, values: (string | number)[]): string {
  const {plural, texts} = catalogues[language.value];
  const text = texts[place];
  const pattern = Array.isArray(text)
    ? text.find(
        ({when, count, form}) =>
          when.every((word, i) => !word || word === String(values[i])) &&
          (!count || plural(Number(values[count - 1])) === form),
      )?.pattern
    : text;
  return (pattern ?? "").replace(/\{(\d)(:n)?\}/g, (_, argument: string, isGrouped?: string) => {
    const value = values[Number(argument) - 1];
    return isGrouped ? number(Number(value)) : String(value);
  });
}

/** `words("shell").quit` is the entry "page.shell.quit". It follows the language, as does a component that reads it. */
export function words<Section extends keyof Words>(section: Section): Words[Section] {
  const current = {} as Words[Section];
  for (const [key, [place, arity]] of Object.entries(sections[section])) {
    const fill = (...values: (string | number)[]): string => sentence(place, values);
    Object.defineProperty(current, key, {get: () => (arity ? fill : fill())});
  }
  return current;
}

const formats = new Map<string, Intl.NumberFormat>();

export function number(value: number, decimals = 0, unit?: "percent"): string {
  const key = `${language.value}${decimals}${unit}`;
  const digits = {minimumFractionDigits: decimals, maximumFractionDigits: decimals};
  const format = formats.get(key) ?? new Intl.NumberFormat(language.value, {...digits, style: unit});
  formats.set(key, format);
  return format.format(value);
}

export function percent(value: number, decimals = 0): string {
  return number(value / 100, decimals, "percent");
}

/** Never rounded up to 100: a sample cannot show that a seed beats all others. */
export function percentileText(percentile: number): string {
  return percent(Math.min(percentile, 99.9), 1);
}

export function signed(value: number, text: (size: number) => string = number): string {
  return (value < 0 ? "−" : "+") + text(Math.abs(value));
}

/** Words that several views use. */
export const common = words("common");
