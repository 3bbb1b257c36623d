// In a one-file report, the answers that a server would give are inside the page. api/views/report_json.cpp
// writes them.
import type {Chart, Check, Figure, Job, Point, Pool, SeedMaps, Start, State} from "answers";
import {language, type Language} from "./words";

/** Its parts have `heart` and `centre` relative to x and y. */
type PackedFigure = [x: number, y: number, ...parts: number[]];

interface PackedSeed {
  figures: Pick<SeedMaps, "seed" | "score" | "land" | "rivers">;
  part: number;
  charts: [part: number, totals: Pick<Chart, "tiles" | "rivers" | "shares" | "rings">, figures: PackedFigure[]][];
}

/** The members or items that differ, by key or index. A value that replaces another is in an array. */
type Changes = [unknown] | {[key: string]: Changes};

/** The English, and what other languages change in it. */
type Translated<Value> = {en: Value} & Partial<Record<Exclude<Language, "en">, Changes>>;

function changed(base: unknown, changes: Changes): unknown {
  if (Array.isArray(changes)) return changes[0];
  const copy = Object.assign(Array.isArray(base) ? [] : {}, base) as Record<string, unknown>;
  for (const [key, inner] of Object.entries(changes)) copy[key] = changed(copy[key], inner);
  return copy;
}

function translated<Value>(all: Translated<Value>): Value {
  const code = language.peek();
  return changed(all.en, (code !== "en" && all[code]) || {}) as Value;
}

interface Contents {
  language: Language;
  answers: Translated<{state: State; start: Start; check: Check; job: Job; pool: Pool}>;
  /** What many seeds share. */
  parts: Translated<object>[];
  /** By "SEED MAP". */
  seeds: Record<string, PackedSeed>;
  pictures: Record<string, {colour: string; opacity: string}>;
}

class Report {
  constructor(readonly contents: Contents) {}

  answer(call: string, request: object): unknown {
    if (call === "maps") return this.maps(request as {seed: string; map: string});
    if (call !== "distance") return (translated(this.contents.answers) as Record<string, unknown>)[call];
    // A report cannot hold an answer for every pair of islands.
    const {from, to} = request as Record<"from" | "to", Point>;
    return {tiles: Math.ceil(Math.hypot(to[0] - from[0], to[1] - from[1]))};
  }

  private part(index: number): object | undefined {
    const part = this.contents.parts[index];
    return part && translated(part);
  }

  private maps({seed, map}: {seed: string; map: string}): SeedMaps {
    const packed = this.contents.seeds[`${seed} ${map}`];
    if (!packed) throw new RangeError(seed);
    const figure = ([x, y, ...parts]: PackedFigure): Figure => {
      const whole = parts.reduce((sum, part) => ({...sum, ...this.part(part)}), {}) as Figure;
      const inWorld = ([right, up]: Point): Point => [x + right, y + up];
      return {...whole, at: [x, y], heart: inWorld(whole.heart), centre: inWorld(whole.centre)};
    };
    const charts = packed.charts.map(
      ([part, totals, figures]) => ({...this.part(part), ...totals, figures: figures.map(figure)}) as Chart,
    );
    return {...this.part(packed.part), ...packed.figures, charts} as SeedMaps;
  }
}

const contents = document.getElementById("report")?.textContent;

/** Nothing in the app. */
export const report = contents ? new Report(JSON.parse(contents) as Contents) : undefined;
