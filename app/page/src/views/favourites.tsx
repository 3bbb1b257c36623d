import type {JSX} from "preact";
import {useEffect, useState} from "preact/hooks";
import {link} from "../core/address";
import {start} from "../core/server";
import type {Settings} from "../core/types";
import {common, number, words} from "../core/words";
import {MiniMap} from "../map/map";
import {Copyable} from "../parts/controls";
import {IconButton} from "../parts/icon";
import {Blank, Notice} from "../parts/notice";
import {setting} from "../query/query";
import {spellEntry, useMaps} from "../seed/entries";
import {dropFavourite, favourites, keepFavourite, loadFavourites, type Favourite} from "../seed/favourites";
import {CompareButton} from "../seed/stage";

const t = words("favourites");

const mostNoteLetters = 1000;

function summaryOf(settings: Settings): string {
  const shown = start().settings.filter(({name, main}) => main || settings[name] !== start().defaults[name]);
  const titles = shown.map(
    ({name, label, main, choices}) =>
      (main ? "" : `${label}: `) + (choices.find(({value}) => value === settings[name])?.label ?? ""),
  );
  return titles.join(" · ");
}

function FavouriteCard({favourite}: {favourite: Favourite}): JSX.Element {
  const {value: maps, error} = useMaps(favourite);
  const [note, setNote] = useState(favourite.note);
  const save = (): void => void (note !== favourite.note && keepFavourite(favourite, note));
  useEffect(() => {
    const timer = setTimeout(save, 500);
    return () => clearTimeout(timer);
  }, [note]);
  const address = link("seed", {...setting(favourite.settings), seed: String(favourite.seed), deal: undefined});
  return (
    <li class="card favourite">
      <a href={address} aria-label={t.open(favourite.seed)}>
        {maps?.charts[0] && <MiniMap chart={maps.charts[0]} />}
      </a>
      <div class="stack">
        <div class="inline wrap">
          <Copyable text={String(favourite.seed)} class="seed-number" quiet />
          <span class="gap" />
          {maps && <CompareButton maps={maps} />}
          <IconButton
            icon="close"
            label={common.remove(String(favourite.seed))}
            onClick={() => dropFavourite(favourite)}
          />
        </div>
        {maps && (
          <p>
            {common.score} <b>{number(maps.score)}</b> · {common.tileCount(maps.land)} ·{" "}
            {common.riverCount(maps.rivers)}
            <small class="muted">{summaryOf(favourite.settings)}</small>
          </p>
        )}
        {error && <Notice kind="note">{error.text}</Notice>}
        <textarea
          aria-label={t.note}
          placeholder={t.note}
          maxLength={mostNoteLetters}
          value={note}
          onInput={(event) => setNote(event.currentTarget.value)}
          onBlur={save}
        />
      </div>
    </li>
  );
}

export function FavouritesView(): JSX.Element {
  useEffect(loadFavourites, []);
  if (favourites.value.length === 0) {
    return (
      <main class="page">
        <Blank icon="heart" title={t.none}>
          <p>{t.hint}</p>
        </Blank>
      </main>
    );
  }
  return (
    <main class="page wide">
      <h1>{t.title}</h1>
      <ul class="favourites">
        {favourites.value.map((favourite) => (
          <FavouriteCard key={spellEntry(favourite)} favourite={favourite} />
        ))}
      </ul>
    </main>
  );
}
