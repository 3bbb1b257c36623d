// The server has the favourites. A tab sends only what the player has changed, and shows the list that comes back.
import {computed, effect, signal} from "@preact/signals";
import type {Favourite} from "answers";
import {ask, queue} from "../core/server";
import {situation, state} from "../core/state";
import {attempt} from "../core/toast";
import {spellEntry, type Entry} from "./entries";

/** The latest removed ones are among them, and keeping one of those brings it back whole. */
export const favourites = signal<Favourite[] | undefined>(undefined);

const inTurn = queue();

export function exchange(
  call: "favourites" | "import/favourites" | `favourites/${Change}`,
  request?: object,
): Promise<unknown> {
  return inTurn(async () => (favourites.value = await ask(call, request)));
}

type Change = "keep" | "change" | "drop";

export function changeFavourite(how: Change, {seed, settings}: Entry, members: object = {}): void {
  attempt(exchange(`favourites/${how}`, {seed, settings, ...members}));
}

export function favouriteOf(entry: Entry): Favourite | undefined {
  const spelt = spellEntry(entry);
  return favourites.value?.find((favourite) => !favourite.removed && spellEntry(favourite) === spelt);
}

/** A note that the server does not have yet. It may replace the `seen_notes`; any other is another tab's, and stays. */
type Draft = Entry & {note: string; seen_notes: string[]};
const drafts = signal<ReadonlyMap<string, Draft>>(new Map());

export function noteOf(favourite: Favourite): string {
  return drafts.value.get(spellEntry(favourite))?.note ?? favourite.note;
}

/** Ends when the server has every note. */
export function sendNotes(): Promise<unknown> {
  return inTurn(async () => {
    for (const draft of drafts.peek().values()) {
      draft.seen_notes = [...draft.seen_notes.slice(-2), draft.note];
      favourites.value = await ask("favourites/change", draft);
      drafts.value = new Map([...drafts.peek()].filter(([, other]) => other !== draft));
    }
  });
}

export function typeNote(favourite: Favourite, note: string): void {
  const {seed, settings} = favourite;
  const seen_notes = drafts.peek().get(spellEntry(favourite))?.seen_notes ?? [favourite.note];
  drafts.value = new Map(drafts.peek()).set(spellEntry(favourite), {seed, settings, note, seen_notes});
  attempt(sendNotes());
}

export function followFavourites(): void {
  const version = computed(() => situation.value && situation.value + state.value?.favourites);
  // The shell says by itself that the program has gone, or that the favourites cannot be opened.
  effect(() => void (version.value && Promise.allSettled([sendNotes(), exchange("favourites")])));
  addEventListener("pagehide", () => drafts.peek().forEach((draft) => void ask("favourites/change", draft)));
}
