import type {ListedSave} from "answers";
import type {ComponentChildren, JSX} from "preact";
import {useState} from "preact/hooks";
import {link} from "../../core/address";
import {site} from "../../core/site";
import {looks, useAnswer} from "../../core/state";
import {language, words} from "../../core/words";
import {DropZone} from "../../parts/drop";
import {Notice} from "../../parts/notice";

const t = words("list");

const savesAtFirst = 5;

export function dateText(unixSeconds: number): string {
  return new Date(unixSeconds * 1000).toLocaleString(language.value, {dateStyle: "medium", timeStyle: "short"});
}

function Profile({name, saves}: {name: string; saves: ListedSave[]}): JSX.Element {
  const [showsAll, setShowsAll] = useState(false);
  return (
    <section class="card">
      <h2>{name}</h2>
      <table class="plain save-list">
        <thead>
          <tr>
            <th>{t.name}</th>
            <th>{t.saved}</th>
            <th>{t.map}</th>
            <th class="numeric">Seed</th>
          </tr>
        </thead>
        <tbody>
          {saves.slice(0, showsAll ? undefined : savesAtFirst).map((save) => (
            <tr key={save.id}>
              <td>
                <a href={link("saves", {savegame: save.id})}>{save.name}</a>
              </td>
              <td>{dateText(save.saved_at)}</td>
              <td title={save.error ?? undefined}>{save.map ?? <span class="muted">{t.unreadable}</span>}</td>
              <td class="numeric">{save.seed}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {!showsAll && saves.length > savesAtFirst && (
        <button class="link" onClick={() => setShowsAll(true)}>
          {t.all(saves.length)}
        </button>
      )}
    </section>
  );
}

interface ListProps {
  onFile: (file: File) => void;
  isDropping: boolean;
  children: ComponentChildren;
}

export function SaveListPage({onFile, isDropping, children}: ListProps): JSX.Element {
  const {value: list, error} = useAnswer("saves", site ? undefined : {}, looks.value);
  const saves = list?.saves ?? [];
  return (
    <main class="page saves">
      <header class="stack">
        <h1>{t.title}</h1>
        <p class="muted">{t.hint}</p>
      </header>
      <DropZone text={t.drop} accept=".a7s,.txt" {...{isDropping, onFile}} />
      {children}
      {error && <Notice kind="error">{error.text}</Notice>}
      {site && <Notice kind="note">{t.where(t.usualFolder)}</Notice>}
      {list && saves.length === 0 && <Notice kind="note">{t.none(list.folders.join(", ") || t.usualFolder)}</Notice>}
      {[...new Set(saves.map(({profile}) => profile))].map((name) => (
        <Profile key={name} name={name} saves={saves.filter(({profile}) => profile === name)} />
      ))}
    </main>
  );
}
