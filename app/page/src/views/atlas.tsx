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

function IslandPage({island, region, pool}: {island: PoolIsland; region: Choice; pool?: Pool}): JSX.Element {
  const chart = useMemo(() => chartOf(island), [island]);
  const facts = [
    [t.buildable, number(island.tiles)],
    ...island.facts.map(([label, amount]) => [label, number(amount)]),
    [t.size, start().sizes[island.size]],
    ...(island.river === undefined ? [] : [[t.river, island.river ? t.yes : t.no]]),
    [t.starter, island.starter ? t.yes : t.no],
    ...(island.twin ? [[t.twin, <a href={link("atlas", {island: island.twin})}>{island.twin}</a>]] : []),
  ];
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
  const isHome = (world: World): boolean => world.region === island.region;
  const worlds = playedWorlds(pool).filter(isHome);
  return (
    <main class="split">
      <aside class="side">
        <section class="stack">
          <a class="inline" href={link("atlas", {island: undefined})}>
            <Icon name="back" />
            {t.all}
          </a>
          <h1>{island.name}</h1>
          <p class="muted">{region.label}</p>
          <table class="plain">
            {facts.map(([label, value]) => (
              <tr>
                <td class="muted">{label}</td>
                <td class="numeric">{value}</td>
              </tr>
            ))}
          </table>
          {!island.available && <Notice kind="note">{start().worlds.some(isHome) ? t.absent : t.unpredicted}</Notice>}
        </section>
        {!report && worlds.length > 0 && (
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
        )}
      </aside>
      <section class="stage">
        <WorldMap key={island.name} chart={chart} />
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
    island.name.toLowerCase().startsWith(word) || (word.length > 2 && traits.includes(word));
  return sought
    .toLowerCase()
    .split(/[\s,]+/)
    .every(hasWord);
}

function Shelf({region, pool}: {region: Choice; pool?: Pool}): JSX.Element {
  const order = param("order") ?? "";
  const direction = {most: -1, fewest: 1}[order] ?? 0;
  const islands = islandsOf(pool, {region: region.value})
    .filter((island) => matches(island, param("q") ?? ""))
    .sort((a, b) => direction * (a.tiles - b.tiles));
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
          choices={[
            {value: "", label: t.byName},
            {value: "most", label: t.most},
            {value: "fewest", label: t.fewest},
          ]}
          onChange={(chosen) => change({order: chosen || undefined}, "replace")}
        />
      </header>
      <Roving class="islands" label={t.title}>
        {islands.map((island) => (
          <a class="island" key={region.value + island.name} href={link("atlas", {island: island.name})}>
            <IslandFace island={island} leastSide={360} level={levelFor(0.65)} />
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
  const island = islandsOf(pool, {region: region.value}).find(({name}) => name === param("island"));
  return island ? <IslandPage {...{island, region, pool}} /> : <Shelf {...{region, pool}} />;
}
