// The mods of an install, and the choice whether to apply them.
import type {Signal} from "@preact/signals";
import type {Mod} from "answers";
import type {JSX} from "preact";
import {useEffect, useState} from "preact/hooks";
import {state, useAnswer} from "../../core/state";
import {words} from "../../core/words";
import {Fold} from "../../parts/controls";
import {Notes, Notice} from "../../parts/notice";

const t = words("mods");

/** Listing mods reads the game, which is too much for every letter typed. */
function useSettled(text: string): string {
  const [settled, setSettled] = useState(text);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(text), 500);
    return () => clearTimeout(timer);
  }, [text]);
  return settled;
}

type Choice = Signal<Record<string, unknown>>;

/** The ids of the mods that the player has unticked. */
function leftOut(choice: Choice): string[] {
  return (choice.value.without_mod as string[] | undefined) ?? [];
}

function ModTable({mods, choice}: {mods: Mod[]; choice: Choice}): JSX.Element {
  const unticked = leftOut(choice);
  const toggle = ({id}: Mod): void => {
    const without_mod = unticked.includes(id) ? unticked.filter((other) => other !== id) : [...unticked, id];
    choice.value = {...choice.value, without_mod};
  };
  return (
    <div class="changes" tabIndex={0}>
      <table class="plain">
        {mods.map((mod) => (
          <tr class={mod.active ? "" : "muted"} title={mod.path}>
            <td>
              <label class="tick">
                <input
                  type="checkbox"
                  checked={(mod.active || mod.state === "left-out") && !unticked.includes(mod.id)}
                  disabled={!mod.active && !unticked.includes(mod.id)}
                  onChange={() => toggle(mod)}
                />
                {mod.name} <small class="muted">{mod.version}</small>
              </label>
            </td>
            <td class="muted">{t[mod.state]}</td>
            <td>{mod.changes_maps && <b>{t.changes}</b>}</td>
          </tr>
        ))}
      </table>
    </div>
  );
}

export function Mods({folder, choice}: {folder: string; choice: Choice}): JSX.Element | null {
  const settled = useSettled(folder).trim();
  const outdated = state.value?.notices.find(({kind}) => kind === "outdated")?.id;
  const {value, pending} = useAnswer(
    "mods",
    settled ? {folder: settled, without_mod: leftOut(choice)} : undefined,
    outdated,
  );
  if (pending && !value) return <p class="muted">{t.looking}</p>;
  if (!value) return null; // Reading the game says what is wrong with the folder.
  const applies = choice.value.mods !== false;
  const changers = value.mods.filter((mod) => mod.active && mod.changes_maps);
  const shown = value.mods.filter((mod) => changers.includes(mod) || (mod.state === "left-out" && mod.changes_maps));
  return (
    <div class="stack" id="mods" aria-busy={pending}>
      {value.mods.length === 0 ? (
        <p class="muted">{t.none}</p>
      ) : (
        <>
          <label class="tick">
            <input
              type="checkbox"
              checked={applies}
              onChange={() => (choice.value = {...choice.value, mods: !applies})}
            />
            {t.apply}
          </label>
          <p>{pending ? t.looking : t.changers(changers.length)}</p>
          {shown.length > 0 && <ModTable mods={shown} choice={choice} />}
          {changers.length > 0 && !applies && <Notice kind="error">{t.without}</Notice>}
          <Fold title={t.all(value.mods.length)}>
            <ModTable mods={value.mods} choice={choice} />
          </Fold>
        </>
      )}
      <Notes notes={[...value.notes, ...value.mods.flatMap((mod) => mod.warnings)]} />
    </div>
  );
}
