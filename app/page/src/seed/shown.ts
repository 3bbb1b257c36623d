// The seed on the stage, with all that the address says about it.
import type {SeedMaps} from "answers";
import {param, params, view} from "../core/address";
import {useAnswer, type Awaited} from "../core/state";
import {search} from "../query/search";
import {mapsRequest, type Entry} from "./entries";
import {favouriteOf} from "./favourites";

/** Gives what the player has ticked of their game's real fertilities. A favourite remembers that. */
export function seenOn(entry: Entry): string[] {
  return params("deal").length > 0 ? params("deal") : (favouriteOf(entry)?.seen ?? []);
}

/** A result's map also shows the shares, and what meets each wish, of the search that found it. */
function searchBehind({seed, settings}: Entry): string | undefined {
  const job = view.value === "find" ? search.job.value : undefined;
  return job?.findings?.rows.some((row) => row.seed === seed && row.map === settings.map) ? job.id : undefined;
}

export function shownRequest(entry: Entry, more: object = {}): object {
  return mapsRequest(entry, {
    grows: seenOn(entry),
    job: searchBehind(entry),
    as_kept: param("kept") !== undefined,
    ...more,
  });
}

/** The percentile takes a sample of seeds, which a click on a row need not wait for. */
export function useShownMaps(entry: Entry | undefined, percentile = false): Awaited<SeedMaps> {
  return useAnswer("maps", entry && shownRequest(entry, {percentile}));
}
