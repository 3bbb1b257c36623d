// What the player has asked of single islands.
import type {Condition, Edit} from "answers";
import {words} from "../core/words";
import type {IconName} from "../parts/icon";
import {conditions, isSame, type Subject} from "./query";

export const demands = ["want", "want-starter", "avoid"] as const;
export type Demand = (typeof demands)[number];

export const demandNames = words("demand_names");

export const demandIcons: Record<Demand, IconName> = {want: "check", "want-starter": "star", avoid: "ban"};

export type Wish = Condition & {field: Demand};

export function wishes(): Wish[] {
  return conditions(...demands).filter(({control}) => control === "island") as Wish[];
}

export function wishFor(island: Subject): Wish | undefined {
  return wishes().find((wish) => isSame(wish, island));
}

export function isWished(island: Subject, field: Demand, slot = 0): boolean {
  return wishes().some((wish) => isSame(wish, island) && wish.field === field && wish.slot === slot);
}

/** Gives the edit that makes this wish, or takes it back where it is there. */
export function toggling(island: Subject, field: Demand, slot = 0): Edit {
  return isWished(island, field, slot) ? {remove: wishFor(island)} : {add: [{...island, field, slot}]};
}
