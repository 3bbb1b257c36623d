// Every island, and a page for each.
import type {Box, Chart, Choice, Pool, PoolIsland, World} from "answers";
import type {JSX} from "preact";
import {useMemo} from "preact/hooks";
import {change, link, param} from "../core/address";
import {report} from "../core/report";
import {start} from "../core/state";
import {common, number, words} from "../core/words";
import {boundsOf} from "../map/geometry";
import {WorldMap} from "../map/map";
import {levelFor} from "../map/picture";
import {Roving, Segments, Select} from "../parts/controls";
import {Icon} from "../parts/icon";
import {Blank, Notice} from "../parts/notice";
import {PlanFacts, PlanStage, PlanTools, usePlans} from "../plan/page";
import {IslandFace} from "../query/picker";
import {editQuery, islandsOf, playedWorlds, usePool} from "../query/query";
import {demandIcons, demandNames, type Demand} from "../query/wishes";

const t = words("atlas");

function chartOf(island: PoolIsland): Chart {
  const {left, top, right, bottom} = boundsOf(island.art.hull);
  const side = Math.max(200, 1.25 * (right - left), 1.25 * (bottom - top));
  const view: Box = [(left + right - side) / 2, (top + bottom - side) / 2, side, side];
  const figure = {art: island.art, name: "", kind: "island" as const, turn: 0};
  return {
    world: island.region,
    title: island.name,
    climate: island.region,
    view,
    playable: view,
    tiles: 0,
    ship_starts: [],
    notes: [],
    figures: [{...figure, at: [0, 0], heart: [0, 0], centre: [0, 0]}],
  };
}

function measureText(island: PoolIsland, measure: string): string {
  const amount = island.measures[measure];
  return amount === undefined ? t.unknown : number(amount);
}

function PoolFacts({island, pool}: {island: PoolIsland; pool?: Pool}): JSX.Element {
  // Outside a report, the plan has the measures.
  const measures = (report ? (pool?.measures ?? []) : []).map(({value, label}) => [label, measureText(island, value)]);
  const facts = [
    ...measures,
    [t.size, start().sizes[island.size]],
    ...(island.river === undefined ? [] : [[t.river, island.river ? t.yes : t.no]]),
    [t.starter, island.starter ? t.yes : t.no],
    ...(island.twin ? [[t.twin, <a href={link("atlas", {island: island.twin})}>{island.twin}</a>]] : []),
  ];
  const isPredicted = start().worlds.some(({region}) => region === island.region);
  return (
    <>
      <table class="plain">
        {facts.map(([label, value]) => (
          <tr>
            <td class="muted">{label}</td>
            <td class="numeric">{value}</td>
          </tr>
        ))}
      </table>
      {!island.available && <Notice kind="note">{isPredicted ? t.absent : t.unpredicted}</Notice>}
    </>
  );
}

function FindWith({island, pool}: {island: PoolIsland; pool?: Pool}): JSX.Element | null {
  const find = (world: World, demand: Demand): JSX.Element => (
    <button
      class="button"
      onClick={() =>
        editQuery({add: [{field: demand, world: world.id, name: island.name}]}, "find", {
          world: world.id,
          island: undefined,
          stage: undefined,
        })
      }
    >
      <Icon name={demandIcons[demand]} />
      {demandNames[demand]}
    </button>
  );
  const worlds = playedWorlds(pool).filter(({region}) => region === island.region);
  if (worlds.length === 0) return null;
  return (
    <section class="stack">
      <h2>{t.find}</h2>
      {worlds.map((world) => (
        <>
          <small class="muted">{world.title}</small>
          <div class="pair">
            {find(world, "want")}
            {island.starter && find(world, "want-starter")}
          </div>
        </>
      ))}
    </section>
  );
}

/** A landmark such as Crown Falls is in no pool, and has only its plan. */
function IslandPage({name, region, pool}: {name: string; region: Choice; pool?: Pool}): JSX.Element {
  const island = islandsOf(pool, {region: region.value}).find((each) => each.name === name);
  const chart = useMemo(() => island && chartOf(island), [island]);
  const plans = usePlans(`${param("world") ?? region.value}:${name}`);
  const hasPlan = !report && !plans.own.error;
  return (
    <main class="split">
      <aside class="side">
        <section class="stack">
          <a class="inline" href={link("atlas", {island: undefined})}>
            <Icon name="back" />
            {t.all}
          </a>
          <h1>{name}</h1>
          <p class="muted">{region.label}</p>
          <PlanFacts plans={plans} />
          {island && <PoolFacts {...{island, pool}} />}
        </section>
        <PlanTools {...{plans, pool}} />
        {!report && island && <FindWith {...{island, pool}} />}
      </aside>
      <section class="stage">
        {hasPlan ? <PlanStage plans={plans} /> : chart && <WorldMap key={name} chart={chart} />}
      </section>
    </main>
  );
}

function matches(island: PoolIsland, sought: string): boolean {
  const traits = [start().sizes[island.size], island.river && t.river, island.starter && t.starter]
    .filter(Boolean)
    .join(" ")
    .toLowerCase();
  const hasWord = (word: string): boolean =>
    island.name.toLowerCase().startsWith(word) || (/...|\p{Ideographic}/u.test(word) && traits.includes(word));
  return sought
    .toLowerCase()
    .split(/[\s,，、]+/)
    .every(hasWord);
}

function Shelf({region, pool}: {region: Choice; pool?: Pool}): JSX.Element {
  const order = param("order") ?? "";
  // "most" and "fewest" go by land, and "most-oil" by that measure. Islands whose figure is unknown come last.
  const [way = "", measure = "land"] = order.split("-");
  const direction = {most: -1, fewest: 1}[way] ?? 0;
  const rank = ({measures}: PoolIsland): number =>
    direction * (measures[measure] ?? direction * Number.MAX_SAFE_INTEGER);
  const islands = islandsOf(pool, {region: region.value})
    .filter((island) => matches(island, param("q") ?? ""))
    .sort((a, b) => rank(a) - rank(b));
  const orders = (pool?.measures ?? []).flatMap(({value, label}) => {
    const suffix = value === "land" ? "" : `-${value}`;
    return [
      {value: `most${suffix}`, label: t.byMost(label)},
      {value: `fewest${suffix}`, label: t.byFewest(label)},
    ];
  });
  return (
    <main class="page wide atlas">
      <header class="inline wrap">
        <h1 class="gap">{t.title}</h1>
        <Segments
          label={common.world}
          value={region.value}
          choices={start().regions}
          onChange={(id) => change({world: id})}
        />
        <input
          type="search"
          aria-label={t.search}
          placeholder={t.search}
          value={param("q") ?? ""}
          onInput={(event) => change({q: event.currentTarget.value || undefined}, "replace")}
        />
        <Select
          label={t.order}
          value={order}
          choices={[{value: "", label: t.byName}, ...orders]}
          onChange={(chosen) => change({order: chosen || undefined}, "replace")}
        />
      </header>
      <Roving class="islands" label={t.title}>
        {islands.map((island) => (
          <a class="island" key={region.value + island.name} href={link("atlas", {island: island.name})}>
            <IslandFace island={island} leastSide={360} level={levelFor(0.65)} figure={measureText(island, measure)} />
          </a>
        ))}
      </Roving>
      {pool && islands.length === 0 && <Blank icon="search" title={t.none} />}
    </main>
  );
}

export function AtlasView(): JSX.Element {
  const pool = usePool();
  // The address has a world, or a region that has none.
  const {worlds, regions} = start();
  const named = worlds.find(({id}) => id === param("world"))?.region ?? param("world");
  const region = regions.find(({value}) => value === named) ?? (regions[0] as Choice);
  const name = param("island");
  return name ? <IslandPage {...{name, region, pool}} /> : <Shelf {...{region, pool}} />;
}
