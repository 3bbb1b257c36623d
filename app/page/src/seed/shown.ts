// The seed on the stage, with all that the address says about it.
import type {SeedMaps} from "answers";
import {param, params} from "../core/address";
import {useAnswer, type Awaited} from "../core/state";
import {mapsRequest, type Entry} from "./entries";
import {favouriteOf} from "./favourites";

/** Gives what the player has ticked of their game's real fertilities. A favourite remembers that. */
export function seenOn(entry: Entry): string[] {
  return params("deal").length > 0 ? params("deal") : (favouriteOf(entry)?.seen ?? []);
}

export function shownRequest(entry: Entry, more: object = {}): object {
  return mapsRequest(entry, {grows: seenOn(entry), as_kept: param("kept") !== undefined, ...more});
}

/** The percentile takes a sample of seeds, which a click on a row need not wait for. */
export function useShownMaps(entry: Entry | undefined, percentile = false): Awaited<SeedMaps> {
  return useAnswer("maps", entry && shownRequest(entry, {percentile}));
}
