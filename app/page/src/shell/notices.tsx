// What the server has to tell, above every view, and what a click has led to, at the bottom.
import type {JSX} from "preact";
import {link, view} from "../core/address";
import {preference} from "../core/preference";
import {state} from "../core/state";
import {toast} from "../core/toast";
import {common, words} from "../core/words";
import {IconButton} from "../parts/icon";
import {Notice} from "../parts/notice";
import {replacing} from "../query/query";

const t = words("notices");

/** Holds the ids of the latest notices that the player has closed, with blanks between them. */
const closed = preference<string>("closed", null, "");

export function Banners(): JSX.Element {
  const shown = state.value?.notices.filter(({id}) => !closed.value.includes(id)) ?? [];
  return (
    <div role="status">
      {shown.map(({kind, id, text, fields}) => (
        <div class="banner" key={id}>
          <Notice kind="note">
            {text} {kind === "outdated" && view.value !== "game" && <a href={link("game")}>{t.readAgain}</a>}
            {fields && <a href={link("find", replacing(fields))}>{t.showSearch}</a>}
          </Notice>
          <IconButton
            icon="close"
            label={common.close}
            onClick={() => (closed.value = `${closed.value} ${id}`.slice(-900))}
          />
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
