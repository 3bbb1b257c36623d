// One seed: its number, what to choose in the game's menu, and its maps.
import "./seed.css";
import type {JSX} from "preact";
import {change, go, link, param, params, view, type Changes} from "../core/address";
import {report} from "../core/report";
import {download, start} from "../core/server";
import {attempt} from "../core/toast";
import type {MenuChoice, SeedMaps, World} from "../core/types";
import {words} from "../core/words";
import {Worlds, type Picked} from "../map/worlds";
import {Copyable} from "../parts/controls";
import {Icon, IconButton} from "../parts/icon";
import {Measured} from "../query/distances";
import {toggled} from "../query/query";
import {demandIcons, demandNames, wishFor, wishing, type Demand} from "../query/wishes";
import {Deal} from "./deal";
import {compared, mapsRequest, spellEntry} from "./entries";
import {dropFavourite, isFavourite, keepFavourite} from "./favourites";

const t = words("stage");

export function MenuChoices({menu}: {menu: MenuChoice[]}): JSX.Element {
  return (
    <p class="menu-choices">
      <b>{t.menu}</b>
      {menu.map(({label, value}) => (
        <span>
          <span class="muted">{label}</span> {value}
        </span>
      ))}
    </p>
  );
}

export function CompareButton({maps}: {maps: SeedMaps}): JSX.Element {
  const entry = spellEntry(maps);
  const toggle = (): void => change({compare: toggled(compared(), entry)}, "replace");
  return <IconButton icon="compare" label={t.compare} pressed={compared().includes(entry)} onClick={toggle} />;
}

function SeedHead({maps}: {maps: SeedMaps}): JSX.Element {
  const isKept = isFavourite(maps);
  const savePicture = (): void => {
    const body = {...mapsRequest(maps, params("deal")), minimap: param("turned") !== undefined};
    attempt(download(`${maps.seed}.png`, "/api/export/png", body));
  };
  return (
    <header class="stage-head seed-head">
      <div class="inline">
        <Copyable text={String(maps.seed)} class="seed-number" />
        <span class="gap" />
        {compared().length > 1 && <a href={link("compare")}>{t.comparison(compared().length)}</a>}
        <CompareButton maps={maps} />
        {!report && (
          <IconButton
            icon="heart"
            label={t.favourite}
            pressed={isKept}
            onClick={() => (isKept ? dropFavourite : keepFavourite)(maps)}
          />
        )}
        {!report && <IconButton icon="download" label={t.picture} onClick={savePicture} />}
      </div>
      <MenuChoices menu={maps.menu} />
    </header>
  );
}

function IslandActions({maps, picked}: {maps: SeedMaps; picked: Picked}): JSX.Element {
  const {chart, figure} = picked;
  const world = start().worlds.find(({id}) => id === chart.world) as World;
  const word = {world, name: figure.word ?? "", eitherTwin: false};
  const wish = view.value === "find" ? wishFor(world, word.name) : undefined;
  const find = (changes: Changes): void => go("find", {...changes, seed: undefined, on: undefined, deal: undefined});
  const button = (demand: Demand, slot?: string): JSX.Element => {
    const isOn = wish?.demand === demand && wish.slot === slot;
    return (
      <button
        class="chip"
        aria-pressed={isOn}
        onClick={() => find(wishing({...word, slot}, isOn ? undefined : demand))}
      >
        <Icon name={slot ? "pin" : demandIcons[demand]} />
        {slot ? t.pin : demandNames[demand]}
      </button>
    );
  };
  const isChoosable = !report && figure.tiles !== undefined;
  return (
    <>
      {figure.fertilities && <Deal maps={maps} picked={picked} />}
      <div class="chips">
        {isChoosable && button("want")}
        {isChoosable && figure.kind === "starter" && button("want-starter")}
        {isChoosable && button("want", String(figure.slot))}
        {isChoosable && button("avoid")}
        <button class="chip" onClick={picked.measure}>
          <Icon name="ruler" />
          {t.measure}
        </button>
      </div>
    </>
  );
}

export function SeedStage({maps}: {maps: SeedMaps}): JSX.Element {
  const isDealt = maps.charts.some(({figures}) => figures.some(({fertilities}) => fertilities));
  return (
    <>
      <SeedHead maps={maps} />
      <Worlds
        charts={maps.charts}
        caption={isDealt && params("deal").length === 0 ? t.dealt : t.moves}
        actions={(picked) => <IslandActions maps={maps} picked={picked} />}
        measured={(chart, ends, close) => <Measured chart={chart} ends={ends} onDone={close} />}
      />
    </>
  );
}
