// Islands are chosen from their pictures, or pinned on a slot of the empty map.
import type {Chart, Figure, Pool, PoolIsland} from "answers";
import type {ComponentChildren, JSX} from "preact";
import {useMemo, useState} from "preact/hooks";
import {change, param} from "../core/address";
import {start, worldOf} from "../core/state";
import {common, number, words} from "../core/words";
import {boundsOf} from "../map/geometry";
import {kinds} from "../map/island_card";
import {Marker} from "../map/labels";
import {Thumbnail} from "../map/picture";
import {Worlds, type Picked} from "../map/worlds";
import {Roving, Segments} from "../parts/controls";
import {Icon} from "../parts/icon";
import {editQuery, form, islandOf, islandsOf, playedWorlds, worldChoices} from "./query";
import {demandIcons, demandNames, demands, toggling, wishes, wishFor, type Demand} from "./wishes";

const t = words("picker");

export function IslandFace({
  island,
  leastSide,
  level,
  figure = number(island.tiles),
}: {
  island: PoolIsland;
  leastSide?: number;
  level?: number;
  figure?: string;
}): JSX.Element {
  return (
    <>
      <Thumbnail piece={island} climate={island.region} leastSide={leastSide} level={level} />
      <span class="caption">
        <b>{island.name}</b>
        {island.starter && (
          <span title={kinds.starter}>
            <Marker figure={{kind: "starter"}} />
          </span>
        )}
        <small>{figure}</small>
      </span>
    </>
  );
}

function StageHead({title, children}: {title: string; children: ComponentChildren}): JSX.Element {
  return (
    <header class="stage-head">
      <div class="inline">
        <h2>{title}</h2>
        <button class="button primary" onClick={() => change({stage: undefined})}>
          <Icon name="check" />
          {t.done}
        </button>
      </div>
      <div class="inline wrap">{children}</div>
    </header>
  );
}

export function IslandPicker({pool}: {pool?: Pool}): JSX.Element {
  const [brush, setBrush] = useState<Demand>("want");
  const {sizes} = start();
  const world = playedWorlds(pool).find(({id}) => id === param("world")) ?? worldOf();
  const card = (island: PoolIsland): JSX.Element => {
    const subject = {world: world.id, name: island.name};
    const wish = wishFor(subject);
    return (
      <button
        class="island"
        key={island.name}
        data-demand={wish?.field}
        data-name={island.name}
        aria-pressed={wish !== undefined}
        onClick={() => editQuery(toggling(subject, brush, wish?.field === brush ? wish.slot : 0))}
      >
        <IslandFace island={island} leastSide={200} />
        {wish && (
          <span class="tag">
            <Icon name={demandIcons[wish.field]} />
            {demandNames[wish.field]}
          </span>
        )}
      </button>
    );
  };
  const offered = islandsOf(pool, world).filter(
    (island) => island.available && (brush !== "want-starter" || island.starter),
  );
  return (
    <>
      <StageHead title={t.choose}>
        <Segments
          label={common.world}
          value={world.id}
          choices={worldChoices(pool)}
          onChange={(id) => change({world: id})}
        />
        <Segments
          label={t.brush}
          value={brush}
          choices={demands.map((demand) => ({value: demand, label: demandNames[demand], icon: demandIcons[demand]}))}
          onChange={(demand) => setBrush(demand as Demand)}
        />
      </StageHead>
      <div class="picker">
        <Roving class="islands" label={t.choose}>
          {[...new Set(offered.map(({size}) => size))].map((size) => (
            <>
              <h3>{sizes[size]}</h3>
              {offered.filter((island) => island.size === size).map(card)}
            </>
          ))}
        </Roving>
      </div>
    </>
  );
}

/** The empty map, with the islands that are pinned on it. */
function withPins(chart: Chart, pool: Pool): Chart {
  const figures = chart.figures.map((figure): Figure => {
    const wish = wishes().find(({world, slot}) => world === chart.world && slot === figure.slot);
    const island = wish && islandOf(pool, wish);
    if (!island) return figure;
    const {left, top, right, bottom} = boundsOf(island.art.hull);
    const [x, y] = figure.heart;
    const {art, name, tiles, river} = island;
    return {...figure, art, name, tiles, river, kind: "island", at: [x - (left + right) / 2, y - (top + bottom) / 2]};
  });
  return {...chart, figures};
}

function SlotChoices({pool, picked: {chart, figure}}: {pool: Pool; picked: Picked}): JSX.Element | null {
  if (!figure.slot) return null;
  const pin = (name: string): void => editQuery(toggling({world: chart.world, name}, "want", figure.slot));
  const fitting = islandsOf(pool, worldOf(chart.world)).filter((island) => figure.takes?.includes(island.name));
  if (fitting.length === 0) return <p>{t.noChoice}</p>;
  return (
    <>
      <p>{t.pin}</p>
      <Roving class="islands small" label={t.pin}>
        {fitting.map((island) => (
          <button
            class="island"
            data-name={island.name}
            aria-pressed={island.name === figure.name}
            onClick={() => pin(island.name)}
          >
            <Thumbnail piece={island} climate={island.region} />
            <b>{island.name}</b>
          </button>
        ))}
      </Roving>
    </>
  );
}

export function EmptyWorlds({pool}: {pool: Pool}): JSX.Element {
  const charts = useMemo(() => pool.templates.map((chart) => withPins(chart, pool)), [pool, form.value]);
  return <Worlds charts={charts} actions={(picked) => <SlotChoices pool={pool} picked={picked} />} />;
}

export function SlotPicker({pool}: {pool?: Pool}): JSX.Element {
  return (
    <>
      <StageHead title={t.place}>
        <p class="muted">{t.placeHint}</p>
      </StageHead>
      {pool && <EmptyWorlds pool={pool} />}
    </>
  );
}
