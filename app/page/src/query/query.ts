// The query in the address, as the fields of a request. The server takes its conditions apart and puts them together.
import {computed, effect, signal} from "@preact/signals";
import type {Choice, Condition, Edit, Fields, Form, Pool, PoolIsland, Settings, World} from "answers";
import {change, go, param, params, view, type Changes} from "../core/address";
import {report} from "../core/report";
import {ask, queue} from "../core/server";
import {situation, start, useAnswer, worldOf} from "../core/state";
import {attempt} from "../core/toast";

// By way of its text, so that a click on a row, which changes the address too, does not draw the form again.
const queryText = computed(() => {
  const given = report ? [] : start().query_fields.map((name) => [name, params(name)] as const);
  return JSON.stringify(Object.fromEntries(given.filter(([, values]) => values.length > 0)));
});
const queryFields = computed(() => JSON.parse(queryText.value) as Fields);

export function query(): Fields {
  return queryFields.value;
}

export function value(field: string): string | undefined {
  return query()[field]?.at(-1);
}

export function without<Item>(list: Item[], item: Item): Item[] {
  return list.filter((each) => each !== item);
}

export function toggled<Item>(list: Item[], item: Item): Item[] {
  return list.includes(item) ? without(list, item) : [...list, item];
}

const unpicked: Changes = {seed: undefined};

/** A new query has other results, so the picked row is let go. */
export function changeQuery(changes: Changes): void {
  change({...unpicked, ...changes});
}

/** Changes that put `fields` in place of the whole query. */
export function replacing(fields: Changes): Changes {
  return {...Object.fromEntries(start().query_fields.map((name) => [name, undefined])), ...unpicked, ...fields};
}

/** Changes that set these settings, and leave the defaults out of the address. */
export function setting(chosen: Settings): Changes {
  const entries = Object.entries(chosen).map(([name, word]) => [
    name,
    word === start().defaults[name] ? undefined : word,
  ]);
  return Object.fromEntries(entries) as Changes;
}

export function mapTypes(): string[] {
  const given = value("map")?.split(",") ?? [];
  return given.includes("all") ? start().mixed_maps : given;
}

/** Gives what a setting is when it is not among the `chosen`. */
export function usualSetting(name: string, chosen: Settings): string {
  const {defaults, usual_maps} = start();
  return defaults[name] ?? usual_maps[chosen.mode ?? defaults.mode ?? ""] ?? "";
}

/** The menu's settings that were chosen, with one map type where the query has several. */
export function settings(map?: string): Settings {
  const chosen: Settings = {};
  for (const {name} of start().settings) {
    const word =
      name === "map" ? (map ?? mapTypes().find((type) => type === param("on")) ?? mapTypes()[0]) : value(name);
    if (word !== undefined) chosen[name] = word;
  }
  return chosen;
}

/** Settings that the game does not have still leave an atlas: that of the defaults. */
export function usePool(): Pool | undefined {
  const own = useAnswer("pool", settings());
  const usual = useAnswer("pool", own.error && {});
  return own.value ?? usual.value;
}

/** Gives those that the settings and the game's data have. */
export function playedWorlds(pool: Pool | undefined): World[] {
  return start().worlds.filter(({id}) => !pool || id in pool.places);
}

export function worldChoices(pool: Pool | undefined): Choice[] {
  return playedWorlds(pool).map(({id, title}) => ({value: id, label: title}));
}

export function islandsOf(pool: Pool | undefined, world: Pick<World, "region">): PoolIsland[] {
  return pool?.islands.filter((island) => island.region === world.region) ?? [];
}

/** An island, or a group of them such as the starters. */
export type Subject = Pick<Condition, "world" | "name"> & {either_twin?: boolean};

export function isSame(a: Subject, b: Subject): boolean {
  return a.world === b.world && a.name === b.name;
}

export function islandOf(pool: Pool | undefined, {world, name}: Subject): PoolIsland | undefined {
  return islandsOf(pool, worldOf(world)).find((island) => island.name === name);
}

export const form = signal<Form>({conditions: [], rivers: "none", presets: []});

export function conditions(...fields: readonly string[]): Condition[] {
  return form.value.conditions.filter(({field}) => fields.includes(field));
}

const inTurn = queue();

export function followForm(): void {
  effect(() => {
    const fields = situation.value && query();
    if (fields) inTurn(async () => (form.value = await ask("form", {fields}))).catch(() => undefined);
  });
}

/** Edits wait for one another, so each begins with the address that the one before has left. */
export function editQuery(edit: Edit, target = view.value, more: Changes = {}): void {
  attempt(inTurn(async () => go(target, {...unpicked, ...(await ask("edit", {fields: query(), ...edit})), ...more})));
}
