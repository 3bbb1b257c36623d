// What the player has asked of single islands.
import type {Changes} from "../core/address";
import type {World} from "../core/types";
import {words} from "../core/words";
import type {IconName} from "../parts/icon";
import {items, parseWord, query, sides, spell, type IslandWord} from "./query";

export const demands = ["want", "want-starter", "avoid"] as const;
export type Demand = (typeof demands)[number];

export const demandNames = words("demand_names");

export const demandIcons: Record<Demand, IconName> = {want: "check", "want-starter": "star", avoid: "ban"};

export interface Wish extends IslandWord {
  demand: Demand;
  text: string;
}

/** These two belong to the control for rivers. */
export function isRiverSwitch(item: string): boolean {
  return ["none", "rivers"].includes(item.toLowerCase());
}

export function wishes(): Wish[] {
  return demands.flatMap((demand) =>
    items(demand)
      .filter((text) => demand !== "avoid" || !isRiverSwitch(text))
      .map((text) => ({...parseWord(text), demand, text})),
  );
}

function isAbout(text: string, world: World, name: string): boolean {
  const word = parseWord(text);
  return word.world.id === world.id && word.name.toLowerCase() === name.toLowerCase();
}

export function wishFor(world: World, name: string): Wish | undefined {
  return wishes().find(({text}) => isAbout(text, world, name));
}

/** Changes that make this the only wish about its island. Without a demand, what should grow there goes too. */
export function wishing(word: IslandWord, demand: Demand | undefined): Changes {
  const isOther = (text: string): boolean => !isAbout(text, word.world, word.name);
  const changes: Changes = {};
  for (const field of demands)
    changes[field] = [...items(field).filter(isOther), ...(field === demand ? [spell(word)] : [])];
  for (const field of ["grows", "mines"]) {
    const isKept = demand === "want" || demand === "want-starter";
    const respell = (text: string): string[] =>
      isOther(sides(text)[0]) ? [text] : isKept ? [`${spell({...word, slot: undefined})}=${sides(text)[1]}`] : [];
    changes[field] = query()[field]?.flatMap(respell);
  }
  return changes;
}
