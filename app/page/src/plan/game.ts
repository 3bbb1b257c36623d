// The game in which an island is looked at. The address has it as "game", spelt like a compared seed.
import {createContext} from "preact";
import {param} from "../core/address";
import {report} from "../core/report";
import {parseEntry, spellEntry, type Entry} from "../seed/entries";
import {seenOn} from "../seed/shown";

/** Names the game whose map is shown, for the links to its islands' plans. */
export const GameOf = createContext<Entry | undefined>(undefined);

/** A plan is drawn from the data in use, so a map of other data does not pass its game on. */
export function spellGame(entry?: Entry): string | undefined {
  return entry && !report && param("kept") === undefined ? spellEntry(entry) : undefined;
}

export function planRequest(name: string, game?: string): object {
  if (!game) return {name};
  const entry = parseEntry(game);
  const {savegame} = entry.settings;
  return savegame ? {name, savegame} : {name, seed: String(entry.seed), ...entry.settings, grows: seenOn(entry)};
}
