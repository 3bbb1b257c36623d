// Seeds side by side. Their maps zoom together.
import "./views.css";
import {useSignal} from "@preact/signals";
import type {JSX} from "preact";
import {useEffect, useMemo, useState} from "preact/hooks";
import {change, link} from "../core/address";
import {report} from "../core/report";
import {ask, faultOf, start} from "../core/server";
import type {Chart, Figure, SeedMaps} from "../core/types";
import {common, language, number, percentileText, signed, words} from "../core/words";
import {IslandCard} from "../map/island_card";
import {WorldMap} from "../map/map";
import {shownChart} from "../map/worlds";
import {unzoomed, type Zoom} from "../map/zoom";
import {Copyable, Segments} from "../parts/controls";
import {IconButton} from "../parts/icon";
import {Blank, Notice} from "../parts/notice";
import {setting, settings, without} from "../query/query";
import {compared, mapsRequest, parseEntry, spellEntry, withPercentile} from "../seed/entries";
import {SeedInput} from "../seed/input";

const t = words("compare");

const mostSeeds = 8;

interface Column {
  entry: string;
  maps?: SeedMaps;
  error?: string;
}

function useColumns(): Column[] {
  const [columns, setColumns] = useState<Column[]>([]);
  const entries = compared().slice(0, mostSeeds);
  const requests = entries.map((entry) => mapsRequest(parseEntry(entry)));
  useEffect(() => {
    let isWanted = true;
    const answers = entries.map((entry, i) =>
      ask<SeedMaps>("POST", withPercentile, requests[i]).then(
        (maps): Column => ({entry, maps}),
        (error): Column => ({entry, error: faultOf(error).text}),
      ),
    );
    void Promise.all(answers).then((all) => isWanted && setColumns(all));
    return () => void (isWanted = false);
  }, [JSON.stringify(requests), language.value, start().data]);
  return columns;
}

function marked(chart: Chart, all: SeedMaps[]): Chart {
  const isIn = (maps: SeedMaps, {name, kind}: Figure): boolean =>
    maps.charts.some(
      ({world, figures}) =>
        world === chart.world && figures.some((other) => other.name === name && other.kind === kind),
    );
  const differs = (figure: Figure): boolean => figure.tiles !== undefined && !all.every((maps) => isIn(maps, figure));
  return {...chart, figures: chart.figures.map((figure) => (differs(figure) ? {...figure, isOutlined: true} : figure))};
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
  return (
    <dl class="totals">
      {line(common.score, (each) => each.score)}
      {maps.charts.map(({title}, i) => line(title, (each) => each.charts[i]?.tiles ?? 0))}
      {line(common.land, (each) => each.land)}
      {line(common.rivers, (each) => each.rivers, Math.min)}
      {!report && line(t.percentile, (each) => each.percentile ?? 0, Math.max, percentileText)}
    </dl>
  );
}

function Compared({maps, all, zoom}: {maps: SeedMaps; all: SeedMaps[]; zoom: Zoom}): JSX.Element {
  const plain = shownChart(maps.charts) as Chart;
  const chart = useMemo(() => marked(plain, all), [plain, all]);
  const [picked, setPicked] = useState<Figure>();
  useEffect(() => setPicked(undefined), [chart]);
  return (
    <>
      <WorldMap chart={chart} zoom={zoom} picked={picked} onPick={setPicked}>
        {picked && <IslandCard chart={chart} figure={picked} onClose={() => setPicked(undefined)} children={null} />}
      </WorldMap>
      <Totals maps={maps} all={all} />
    </>
  );
}

/** The map type, and whichever other settings the seeds do not share. */
function setApart(maps: SeedMaps, all: SeedMaps[]): string {
  const unshared = maps.menu.filter(({value}, i) => i > 0 && all.some((other) => other.menu[i]?.value !== value));
  return [maps.menu[0]?.value, ...unshared.map(({label, value}) => `${label}: ${value}`)].join(" · ");
}

export function CompareView(): JSX.Element {
  const columns = useColumns();
  const all = useMemo(() => columns.flatMap(({maps}) => maps ?? []), [columns]);
  const zoom = useSignal(unzoomed);
  const world = all[0] && shownChart(all[0].charts)?.world;
  useEffect(() => void (zoom.value = unzoomed), [world, columns.length]);
  const add = (seed: string): void =>
    change({compare: [...new Set([...compared(), spellEntry({seed, settings: settings()})])].slice(-mostSeeds)});
  return (
    <main class="compare">
      <header class="inline wrap">
        {world && (
          <Segments
            label={common.world}
            value={world}
            choices={start().worlds.map(({id, title}) => ({value: id, label: title}))}
            onChange={(id) => change({world: id})}
          />
        )}
        <p class="muted gap">{all.length > 1 && t.marked}</p>
        {!report && <SeedInput placeholder={t.another} action={t.add} icon="plus" onSeed={add} />}
      </header>
      <div class="columns">
        {columns.map(({entry, maps, error}) => (
          <article class="card" key={entry}>
            <header class="inline">
              <Copyable text={String(maps?.seed ?? parseEntry(entry).seed)} class="seed-number" quiet />
              <span class="gap" />
              <IconButton
                icon="close"
                label={common.remove(entry)}
                onClick={() => change({compare: without(compared(), entry)})}
              />
            </header>
            {maps && (
              <a
                href={
                  report
                    ? link("find", {seed: String(maps.seed), on: maps.settings.map})
                    : link("seed", {...setting(maps.settings), seed: String(maps.seed), deal: undefined})
                }
              >
                {setApart(maps, all)}
              </a>
            )}
            {maps ? <Compared maps={maps} all={all} zoom={zoom} /> : <Notice kind="error">{error}</Notice>}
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
