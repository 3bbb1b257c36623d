import type {Favourite, SeedMaps, Settings} from "answers";
import type {JSX} from "preact";
import {useState} from "preact/hooks";
import {link} from "../core/address";
import {chosenFile, download} from "../core/server";
import {dataId, start, useAnswer} from "../core/state";
import {attempt} from "../core/toast";
import {common, number, words} from "../core/words";
import {MiniMap} from "../map/map";
import {Copyable} from "../parts/controls";
import {Icon, IconButton} from "../parts/icon";
import {Blank, Notice} from "../parts/notice";
import {mapsRequest, showing, spellEntry} from "../seed/entries";
import {changeFavourite, exchange, favourites, noteOf, typeNote} from "../seed/favourites";
import {OwnScoring} from "../seed/own_scoring";
import {CompareButton} from "../seed/stage";

const t = words("favourites");

const mostNoteLetters = 1000;

function summaryOf(settings: Settings): string {
  const shown = start().settings.filter(
    ({name, group}) => group === "main" || settings[name] !== start().defaults[name],
  );
  const titles = shown.map(
    ({name, label, group, choices}) =>
      (group === "main" ? "" : `${label}: `) + (choices.find(({value}) => value === settings[name])?.label ?? ""),
  );
  return titles.join(" · ");
}

function addressOf(favourite: Favourite, kept?: string): string {
  return link("seed", {...showing(favourite), deal: favourite.seen, data: favourite.data?.id, kept});
}

/** Says so where the favourite was not kept for the data in use. */
function KeptFor({favourite, maps: {kept}}: {favourite: Favourite; maps: SeedMaps}): JSX.Element | null {
  if (favourite.data && !kept) return null;
  return (
    <Notice kind="note">
      {kept?.text ?? t.unknownData}{" "}
      {kept && kept.map !== "unknown" && <a href={addressOf(favourite, "1")}>{common.showKept}</a>}{" "}
      <button class="link" onClick={() => changeFavourite("change", favourite, {data: dataId.value})}>
        {t.renew}
      </button>
    </Notice>
  );
}

/** A removed one leaves its place to the undo, so that a second click does not hit the next. */
function FavouriteCard({favourite}: {favourite: Favourite}): JSX.Element | null {
  const [wasThere] = useState({isSo: false});
  wasThere.isSo ||= !favourite.removed;
  const request = mapsRequest(favourite, {kept_for: favourite.data?.id, grows: favourite.seen});
  const {value: maps, error} = useAnswer("maps", wasThere.isSo ? request : undefined);
  if (!wasThere.isSo) return null;
  return (
    <li class={`card favourite ${favourite.removed ? "removed" : ""}`}>
      {favourite.removed && (
        <p class="stack undo" role="status">
          {common.removed(favourite.seed)}
          <button class="button" onClick={() => changeFavourite("keep", favourite)}>
            {common.undo}
          </button>
        </p>
      )}
      <a href={addressOf(favourite)} aria-label={t.open(favourite.seed)}>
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
            onClick={() => changeFavourite("drop", favourite)}
          />
        </div>
        {maps && (
          <p>
            {common.score} <b>{number(maps.score)}</b> · {common.tileCount(maps.land)} ·{" "}
            {common.riverCount(maps.rivers)}
            <small class="muted">{summaryOf(favourite.settings)}</small>
          </p>
        )}
        {maps && <KeptFor favourite={favourite} maps={maps} />}
        {error && <Notice kind="note">{error.text}</Notice>}
        <textarea
          aria-label={t.note}
          placeholder={t.note}
          maxLength={mostNoteLetters}
          value={noteOf(favourite)}
          onInput={(event) => typeNote(favourite, event.currentTarget.value)}
        />
      </div>
    </li>
  );
}

export function FavouritesView(): JSX.Element {
  const all = favourites.value;
  const hasNone = all?.every(({removed}) => removed);
  return (
    <main class="page wide">
      <header class="inline wrap">
        <h1 class="gap">{t.title}</h1>
        <button
          class="button"
          disabled={hasNone}
          onClick={() => attempt(download("favourites.json", "export/favourites"))}
        >
          <Icon name="download" />
          {t.export}
        </button>
        <button
          class="button"
          onClick={() => attempt(chosenFile().then((file) => exchange("import/favourites", file)))}
        >
          <Icon name="upload" />
          {t.import}
        </button>
      </header>
      {!hasNone && <OwnScoring />}
      <ul class="favourites">
        {all?.map((favourite) => <FavouriteCard key={spellEntry(favourite)} favourite={favourite} />)}
      </ul>
      {hasNone && (
        <Blank icon="heart" title={t.none}>
          <p>{t.hint}</p>
        </Blank>
      )}
    </main>
  );
}
