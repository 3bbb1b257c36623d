// What the server has to tell, above every view, and what a click has led to, at the bottom.
import {signal} from "@preact/signals";
import type {State} from "answers";
import type {JSX} from "preact";
import {link, param, strangeParameters, view} from "../core/address";
import {preference} from "../core/preference";
import {site} from "../core/site";
import {start, state} from "../core/state";
import {toast} from "../core/toast";
import {common, words} from "../core/words";
import {IconButton} from "../parts/icon";
import {Notice} from "../parts/notice";
import {replacing} from "../query/query";

const t = words("notices");

/** Holds the ids of the latest notices that the player has closed, with blanks between them. */
const closed = preference<string>("closed", null, "");
const closedHere = signal<string[]>([]);

function strangeParts(): string[] {
  const {query_fields, worlds, regions} = start();
  const world = param("world");
  const isKnown = worlds.some(({id}) => id === world) || regions.some(({value}) => value === world);
  // A savegame may have worlds of its own.
  const isStrange = world !== undefined && !isKnown && !param("savegame");
  return [...strangeParameters(query_fields), ...(isStrange ? [`world=${world}`] : [])];
}

/** Gives the notices that only the page knows of. */
function ownNotices(): State["notices"] {
  const strange = strangeParts().join(", ").slice(0, 200);
  const texts = [strange && t.strange(strange), site?.keepsNothing.value && t.keepsNothing];
  return texts.flatMap((text) => (text ? {kind: "fault", id: text, text} : []));
}

export function Banners(): JSX.Element {
  const own = ownNotices().filter(({id}) => !closedHere.value.includes(id));
  const shown = [...own, ...(state.value?.notices.filter(({id}) => !closed.value.includes(id)) ?? [])];
  const close = (id: string): void => {
    if (own.some((notice) => notice.id === id)) closedHere.value = [...closedHere.value, id];
    else closed.value = `${closed.value} ${id}`.slice(-900);
  };
  return (
    <div role="status">
      {shown.map(({kind, id, text, fields}) => (
        <div class="banner" key={id}>
          <Notice kind="note">
            {text} {kind === "outdated" && view.value !== "game" && <a href={link("game")}>{t.readAgain}</a>}
            {fields && <a href={link("find", replacing(fields))}>{t.showSearch}</a>}
          </Notice>
          <IconButton icon="close" label={common.close} onClick={() => close(id)} />
        </div>
      ))}
    </div>
  );
}

export function Toast(): JSX.Element | null {
  if (!toast.value) return null;
  const {text, undo} = toast.value;
  return (
    <div class="toast">
      <Notice kind={undo ? "note" : "error"}>{text}</Notice>
      {undo && (
        <button class="button" onClick={undo}>
          {common.undo}
        </button>
      )}
      <IconButton icon="close" label={common.close} onClick={() => (toast.value = undefined)} />
    </div>
  );
}
