// Seeds side by side. Their maps zoom together.
import "./views.css";

import type {Chart, Figure, SeedMaps} from "answers";
import type {JSX} from "preact";
import {useCallback, useEffect, useMemo, useState} from "preact/hooks";
import {change, link, param} from "../core/address";
import {report} from "../core/report";
import {ask, faultOf} from "../core/server";
import {situation, start} from "../core/state";
import {attempt} from "../core/toast";
import {common, number, percentileText, signed, words} from "../core/words";
import {IslandCard} from "../map/island_card";
import {WorldMap} from "../map/map";
import {pickedOn, pickOn, shownChart} from "../map/worlds";
import {Copyable, Segments} from "../parts/controls";
import {IconButton} from "../parts/icon";
import {Blank, Notice} from "../parts/notice";
import {GameOf} from "../plan/game";
import {settings, without} from "../query/query";
import {addToComparison, compared, mapsRequest, mostCompared, parseEntry, showing} from "../seed/entries";
import {SeedInput} from "../seed/input";
import {OwnScoring} from "../seed/own_scoring";
import {isCounted} from "../seed/worth";

const t = words("compare");

interface Column {
  entry: string;
  maps?: SeedMaps;
  error?: string;
}

function useColumns(): Column[] {
  const [columns, setColumns] = useState<Column[]>([]);
  const entries = compared().slice(0, mostCompared);
  const requests = entries.map((entry) => mapsRequest(parseEntry(entry), {percentile: true}));
  useEffect(() => {
    let isWanted = true;
    const answers = entries.map((entry, i) =>
      ask("maps", requests[i]).then(
        (maps): Column => ({entry, maps}),
        (error): Column => ({entry, error: faultOf(error).text}),
      ),
    );
    void Promise.all(answers).then((all) => isWanted && setColumns(all));
    return () => void (isWanted = false);
  }, [JSON.stringify(requests), situation.value]);
  return columns;
}

/** Gives one chart for each world that any of the seeds has, as one may be played without a DLC. */
function worldsOf(all: SeedMaps[]): Chart[] {
  const charts = all.flatMap((maps) => maps.charts);
  return start().worlds.flatMap(({id}) => charts.find(({world}) => world === id) ?? []);
}

function chartOf({charts}: SeedMaps, world?: string): Chart | undefined {
  return charts.find((chart) => chart.world === world);
}

function marked(chart: Chart, all: SeedMaps[]): Chart {
  const peers = all.flatMap((maps) => chartOf(maps, chart.world) ?? []);
  const differs = ({likeness}: Figure): boolean =>
    likeness !== undefined && !peers.every(({figures}) => figures.some((other) => other.likeness === likeness));
  return {...chart, figures: chart.figures.map((figure) => (differs(figure) ? {...figure, mark: ""} : figure))};
}

function Totals({maps, all}: {maps: SeedMaps; all: SeedMaps[]}): JSX.Element {
  const line = (title: string, of: (each: SeedMaps) => number, pick = Math.max, text = number): JSX.Element => {
    const best = pick(...all.map(of));
    const isTie = all.every((each) => of(each) === best);
    return (
      <div>
        <dt>{title}</dt>
        <dd>{text(of(maps))}</dd>
        <dd class={of(maps) === best && !isTie ? "best" : "muted"}>
          {isTie ? "=" : of(maps) === best ? t.best : signed(of(maps) - best, text)}
        </dd>
      </div>
    );
  };
  const landIn = ({title, world}: Chart): JSX.Element => line(title, (each) => chartOf(each, world)?.tiles ?? 0);
  return (
    <dl class="totals">
      {line(common.score, (each) => each.score)}
      {worldsOf(all).filter(isCounted).map(landIn)}
      {line(common.land, (each) => each.land)}
      {worldsOf(all)
        .filter((chart) => !isCounted(chart))
        .map(landIn)}
      {line(common.rivers, (each) => each.rivers, Math.min)}
      {!report && line(t.percentile, (each) => each.percentile ?? 0, Math.max, percentileText)}
    </dl>
  );
}

function MarkedMap({plain, all, column}: {plain: Chart; all: SeedMaps[]; column: string}): JSX.Element {
  const chart = useMemo(() => marked(plain, all), [plain, all]);
  const picked = pickedOn(chart, column);
  const setPicked = useCallback((figure?: Figure) => pickOn(chart, figure, column), [chart, column]);
  return (
    <WorldMap chart={chart} picked={picked} onPick={setPicked}>
      {picked && <IslandCard chart={chart} figure={picked} onClose={() => setPicked(undefined)} children={null} />}
    </WorldMap>
  );
}

function Compared({maps, all}: {maps: SeedMaps; all: SeedMaps[]}): JSX.Element {
  const {world, title} = shownChart(worldsOf(all)) as Chart;
  const chart = chartOf(maps, world);
  return (
    <>
      <div class="kept">{maps.kept && <Notice kind="note">{maps.kept.text}</Notice>}</div>
      {chart ? (
        <GameOf.Provider value={maps.savegame ? {seed: maps.seed, settings: {savegame: maps.savegame.id}} : maps}>
          <MarkedMap plain={chart} all={all} column={`${all.indexOf(maps) + 1}.`} />
        </GameOf.Provider>
      ) : (
        <p class="absent muted">{t.absent(title)}</p>
      )}
      <Totals maps={maps} all={all} />
    </>
  );
}

/** The map type, and whichever other settings the seeds do not share. */
function setApart(maps: SeedMaps, all: SeedMaps[]): string {
  const unshared = maps.menu.filter(
    ({label, value}, i) =>
      i > 0 && !all.every(({menu}) => menu.some((other) => other.label === label && other.value === value)),
  );
  return [maps.menu[0]?.value, ...unshared.map(({label, value}) => `${common.label(label)} ${value}`)].join(" · ");
}

export function CompareView(): JSX.Element {
  const columns = useColumns();
  const all = useMemo(() => columns.flatMap(({maps}) => maps ?? []), [columns]);
  const world = shownChart(worldsOf(all))?.world;

  // The server spells the seed and its settings, so 8.463 is known for the 8463 that is there.
  const add = (seed: string): void => attempt(ask("maps", {...settings(), seed}).then(addToComparison));
  const beyond = compared()
    .slice(mostCompared)
    .map((entry) => parseEntry(entry).seed);
  return (
    <main class="compare">
      <header class="inline wrap">
        {world && (
          <Segments
            label={common.world}
            value={world}
            choices={worldsOf(all).map((chart) => ({value: chart.world, label: chart.title}))}
            onChange={(id) => change({world: id})}
          />
        )}
        <p class="muted gap">{all.length > 1 && t.marked}</p>
        {!report && <SeedInput placeholder={t.another} action={t.add} icon="plus" onSeed={add} />}
      </header>
      <OwnScoring />
      {beyond.length > 0 && <Notice kind="note">{t.beyond(mostCompared, beyond.join(", "))}</Notice>}
      <div class="columns">
        {columns.map(({entry, maps, error}) => (
          <article class="card" key={entry}>
            <header class="inline">
              <Copyable text={String(maps?.seed ?? parseEntry(entry).seed)} class="seed-number" quiet />
              <span class="gap" />
              <IconButton
                icon="close"
                label={common.remove(parseEntry(entry).seed)}
                onClick={() => change({compare: without(compared(), entry)})}
              />
            </header>
            {maps?.savegame && (
              <a href={link("saves", {savegame: maps.savegame.id})}>
                {t.real(maps.savegame.name)} · {setApart(maps, all)}
              </a>
            )}
            {maps && !maps.savegame && (
              <a
                href={
                  report
                    ? link("find", {seed: String(maps.seed), on: maps.settings.map})
                    : link("seed", {...showing(maps), data: param("data")})
                }
              >
                {setApart(maps, all)}
              </a>
            )}
            {maps ? <Compared maps={maps} all={all} /> : <Notice kind="error">{error}</Notice>}
          </article>
        ))}
        {compared().length < 2 && (
          <Blank icon="compare" title={t.title}>
            <p>{t.hint}</p>
          </Blank>
        )}
      </div>
    </main>
  );
}
