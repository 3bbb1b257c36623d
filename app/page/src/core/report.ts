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

interface Contents {
  language: Language;
  answers: Record<Language, {state: State; start: Start; check: Check; job: Job; pool: Pool}>;
  /** What many seeds share. */
  parts: Record<Language, object>[];
  /** By "SEED MAP". */
  seeds: Record<string, PackedSeed>;
  pictures: Record<string, {colour: string; opacity: string}>;
}

class Report {
  constructor(readonly contents: Contents) {}

  answer(call: string, request: object): unknown {
    if (call === "maps") return this.maps(request as {seed: string; map: string});
    if (call !== "distance") return (this.contents.answers[language.peek()] as Record<string, unknown>)[call];
    // A report cannot hold an answer for every pair of islands.
    const {from, to} = request as Record<"from" | "to", Point>;
    return {tiles: Math.ceil(Math.hypot(to[0] - from[0], to[1] - from[1]))};
  }

  private part(index: number): object | undefined {
    return this.contents.parts[index]?.[language.peek()];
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
