// A game's worlds: a rail to choose one, its map, and a card for the island that was clicked.
import {useSignal} from "@preact/signals";
import type {ComponentChildren, JSX} from "preact";
import {useCallback, useEffect, useId, useState} from "preact/hooks";
import {change, param} from "../core/address";
import type {Chart, Figure} from "../core/types";
import {common, words} from "../core/words";
import {IslandCard, kinds, MapCard} from "./island_card";
import {Marker} from "./labels";
import {MiniMap, WorldMap} from "./map";
import {unzoomed} from "./zoom";

const t = words("worlds");

export function shownChart(charts: Chart[]): Chart | undefined {
  return charts.find((chart) => chart.world === param("world")) ?? charts[0];
}

function Rail({charts, shown}: {charts: Chart[]; shown: Chart}): JSX.Element {
  const group = useId();
  return (
    <div class="rail">
      <div class="rail-worlds" role="radiogroup" aria-label={common.world}>
        {charts.map((chart) => (
          <label key={chart.world}>
            <input type="radio" name={group} checked={chart === shown} onChange={() => change({world: chart.world})} />
            <MiniMap chart={chart} />
            <b>{chart.title}</b>
            {chart.tiles > 0 && (
              <small>
                <span>{common.tileCount(chart.tiles)}</span> <span>{common.riverCount(chart.rivers)}</span>
              </small>
            )}
          </label>
        ))}
      </div>
      <ul class="legend">
        {(["starter", "trader", "pirate"] as const).map((kind) => (
          <li>
            <Marker figure={{kind}} />
            {kinds[kind]}
          </li>
        ))}
        <li>
          <b class="river">R</b>
          {t.river}
        </li>
      </ul>
    </div>
  );
}

export interface Picked {
  chart: Chart;
  figure: Figure;
  /** Makes the next click the other end of a distance. */
  measure: () => void;
  close: () => void;
}

interface WorldsProps {
  charts: Chart[];
  caption?: string;
  /** More for an island's card. */
  actions?: (picked: Picked) => ComponentChildren;
  /** The card of a measured distance. */
  measured?: (chart: Chart, ends: [Figure, Figure], close: () => void) => ComponentChildren;
}

export function Worlds({charts, caption, actions, measured}: WorldsProps): JSX.Element | null {
  const chart = shownChart(charts);
  const zoom = useSignal(unzoomed);
  // By index, so that a card stays open when the same map comes in another language or with another deal.
  const [{first, second}, setPicks] = useState<{first?: number; second?: number | "awaited"}>({});
  const close = (): void => setPicks({});
  useEffect(() => void (zoom.value = unzoomed), [chart?.world, chart?.view[2]]);
  useEffect(close, [chart?.figures.map(({art, at}) => art.stem + at.join()).join()]);
  const onPick = useCallback(
    (figure: Figure | undefined) => {
      const index = figure && chart?.figures.indexOf(figure);
      setPicks((now) =>
        now.second === "awaited" && figure && index !== now.first ? {...now, second: index} : {first: index},
      );
    },
    [chart],
  );
  if (!chart) return null;

  const figure = chart.figures[first ?? -1];
  const other = typeof second === "number" ? chart.figures[second] : undefined;
  const ruler: [Figure, Figure] | undefined = figure && other && [figure, other];
  return (
    <div class="worlds">
      <Rail charts={charts} shown={chart} />
      <WorldMap chart={chart} zoom={zoom} picked={other ?? figure} onPick={onPick} ruler={ruler}>
        {caption && <p class="map-caption">{caption}</p>}
        {figure && second === undefined && (
          <IslandCard chart={chart} figure={figure} onClose={close}>
            {actions?.({chart, figure, close, measure: () => setPicks({first, second: "awaited"})})}
          </IslandCard>
        )}
        {figure && second !== undefined && (
          <MapCard title={other ? `${figure.name} – ${other.name}` : t.from(figure.name)} onClose={close}>
            {ruler ? measured?.(chart, ruler, close) : <p class="muted">{t.second}</p>}
          </MapCard>
        )}
      </WorldMap>
    </div>
  );
}
