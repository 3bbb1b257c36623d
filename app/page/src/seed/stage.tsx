// One seed: its number, what to choose in the game's menu, and its maps.
import "./seed.css";
import type {SeedMaps} from "answers";
import type {JSX} from "preact";
import {change, link, param, view} from "../core/address";
import {report} from "../core/report";
import {download} from "../core/server";
import {state} from "../core/state";
import {attempt, toast} from "../core/toast";
import {common, words} from "../core/words";
import {PicturesOf} from "../map/picture";
import {GameOf} from "../plan/game";
import {Worlds, type Picked} from "../map/worlds";
import {Copyable} from "../parts/controls";
import {Icon, IconButton} from "../parts/icon";
import {Notice} from "../parts/notice";
import {Measured} from "../query/distances";
import {editQuery, without} from "../query/query";
import {demandIcons, demandNames, isWished, toggling, type Demand} from "../query/wishes";
import {Deal} from "./deal";
import {addToComparison, compared, spellEntry} from "./entries";
import {changeFavourite, favouriteOf} from "./favourites";
import {MenuChoices} from "./share";
import {seenOn, shownRequest} from "./shown";

const t = words("stage");

export function CompareButton({maps}: {maps: SeedMaps}): JSX.Element {
  const entry = spellEntry(maps);
  const isThere = compared().includes(entry);
  const toggle = (): void =>
    isThere ? change({compare: without(compared(), entry)}, "replace") : addToComparison(maps);
  return <IconButton icon="compare" label={t.compare} pressed={isThere} onClick={toggle} />;
}

function Heart({maps}: {maps: SeedMaps}): JSX.Element {
  const isKept = favouriteOf(maps) !== undefined;
  const toggle = (): void => {
    const seen = seenOn(maps);
    if (!isKept) return changeFavourite("keep", maps, {data: maps.data?.id, seen: seen.length > 0 ? seen : undefined});
    changeFavourite("drop", maps);
    toast.value = {text: common.removed(maps.seed), undo: () => changeFavourite("keep", maps)};
  };
  return <IconButton icon="heart" label={t.favourite} pressed={isKept} onClick={toggle} />;
}

/** Says that the address was made for other data, and switches between the two maps. */
function Kept({maps: {kept, seed, settings}}: {maps: SeedMaps}): JSX.Element | null {
  if (!kept) return null;
  const hasBoth = kept.map === "same" || kept.map === "other";
  const isAsKept = param("kept") !== undefined;
  const naming = param("seed") ? {} : {seed: String(seed), on: settings.map, data: param("data")};
  return (
    <Notice kind="note">
      {kept.text} {hasBoth && <b>{isAsKept ? t.asKept : t.asNow}</b>}{" "}
      {hasBoth && (
        <a href={link(view.value, {...naming, kept: isAsKept ? undefined : "1"})}>
          {isAsKept ? t.showNow : common.showKept}
        </a>
      )}
    </Notice>
  );
}

function SeedHead({maps}: {maps: SeedMaps}): JSX.Element {
  const savePicture = (): void =>
    attempt(download(`${maps.seed}.png`, "export/png", shownRequest(maps, {minimap: param("turned") !== undefined})));
  return (
    <header class="stage-head seed-head">
      <div class="inline">
        <Copyable text={String(maps.seed)} class="seed-number" />
        <span class="gap" />
        {compared().length > 1 && <a href={link("compare")}>{t.comparison(compared().length)}</a>}
        <CompareButton maps={maps} />
        {!report && <Heart maps={maps} />}
        {!report && <IconButton icon="download" label={t.picture} onClick={savePicture} />}
      </div>
      <MenuChoices game={maps} whose={maps.data ?? state.value?.data} />
      <Kept maps={maps} />
    </header>
  );
}

function IslandActions({maps, picked}: {maps: SeedMaps; picked: Picked}): JSX.Element {
  const {chart, figure} = picked;
  const island = {world: chart.world, name: figure.word ?? ""};
  const button = (demand: Demand, slot?: number): JSX.Element => {
    const isOn = view.value === "find" && isWished(island, demand, slot);
    const edit = isOn ? toggling(island, demand, slot) : {add: [{...island, field: demand, slot}]};
    return (
      <button class="chip" aria-pressed={isOn} onClick={() => editQuery(edit, "find")}>
        <Icon name={slot ? "pin" : demandIcons[demand]} />
        {slot ? t.pin : demandNames[demand]}
      </button>
    );
  };
  const isChoosable = !report && figure.tiles !== undefined && !figure.is_fixed;
  return (
    <>
      {figure.fertilities && <Deal maps={maps} picked={picked} />}
      <div class="chips">
        {isChoosable && button("want")}
        {isChoosable && figure.kind === "starter" && button("want-starter")}
        {isChoosable && button("want", figure.slot)}
        {isChoosable && button("avoid")}
        {isChoosable && (
          <button class="chip" onClick={() => editQuery({wish: {...island, field: "reach"}}, "find")}>
            <Icon name="plus" />
            {t.reach}
          </button>
        )}
        <button class="chip" onClick={picked.measure}>
          <Icon name="ruler" />
          {t.measure}
        </button>
      </div>
    </>
  );
}

export function SeedStage({maps}: {maps: SeedMaps}): JSX.Element {
  return (
    <PicturesOf.Provider value={maps.pictures}>
      <SeedHead maps={maps} />
      <GameOf.Provider value={maps}>
        <Worlds
          charts={maps.charts}
          actions={(picked) => <IslandActions maps={maps} picked={picked} />}
          measured={(chart, measure) => <Measured chart={chart} {...measure} />}
        />
      </GameOf.Provider>
    </PicturesOf.Provider>
  );
}
