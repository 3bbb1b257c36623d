// A game's worlds: a rail to choose one, its map, and a card for the island that was clicked.
import type {Chart, Figure} from "answers";
import type {ComponentChildren, JSX} from "preact";
import {useCallback, useEffect, useId, useState} from "preact/hooks";
import {change, param} from "../core/address";
import {useAnswer} from "../core/state";
import {common, words} from "../core/words";
import {IslandCard, MapCard} from "./island_card";
import {MiniMap, WorldMap, type Measure} from "./map";

const t = words("worlds");

export function shownChart(charts: Chart[]): Chart | undefined {
  return charts.find((chart) => chart.world === param("world")) ?? charts[0];
}

/** The address names a figure so, in every language. Figures that no condition can name go by their number. */
function wordFor(chart: Chart, figure: Figure): string {
  return figure.word ?? String(chart.figures.indexOf(figure));
}

/** Gives the figure that the address has picked. A `prefix` tells several maps apart. */
export function pickedOn(chart: Chart, prefix = ""): Figure | undefined {
  return chart.figures.find((figure) => prefix + wordFor(chart, figure) === param("pick"));
}

export function pickOn(chart: Chart, figure?: Figure, prefix = ""): void {
  change({pick: figure && prefix + wordFor(chart, figure)}, "replace");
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
                <span>{common.tileCount(chart.tiles)}</span>{" "}
                {chart.rivers !== undefined && <span>{common.riverCount(chart.rivers)}</span>}
              </small>
            )}
          </label>
        ))}
      </div>
    </div>
  );
}

export interface Picked {
  chart: Chart;
  figure: Figure;
  /** Makes the next click the other end of a distance. */
  measure: () => void;
}

interface WorldsProps {
  charts: Chart[];
  /** More for an island's card. */
  actions?: (picked: Picked) => ComponentChildren;
  /** The card of a measured distance. */
  measured?: (chart: Chart, measure: Measure) => ComponentChildren;
}

export function Worlds({charts, actions, measured}: WorldsProps): JSX.Element | null {
  const chart = shownChart(charts);
  const figure = chart && pickedOn(chart);
  const [second, setSecond] = useState<number | "awaited">();
  useEffect(() => setSecond(undefined), [param("pick")]);
  const onPick = useCallback(
    (clicked?: Figure) => {
      const isEnd = second === "awaited" && clicked && clicked !== figure;
      setSecond(isEnd ? chart?.figures.indexOf(clicked) : undefined);
      if (chart && !isEnd) pickOn(chart, clicked);
    },
    [chart, figure, second],
  );
  const close = (): void => onPick();
  const other = figure && typeof second === "number" ? chart?.figures[second] : undefined;
  const distance = useAnswer("distance", other && {from: figure?.centre, to: other.centre});
  if (!chart) return null;

  const tiles = distance.pending ? undefined : distance.value?.tiles;
  const ruler: Measure | undefined =
    figure && other && tiles !== undefined ? {ends: [figure, other], tiles} : undefined;
  return (
    <div class="worlds">
      <Rail charts={charts} shown={chart} />
      <WorldMap chart={chart} picked={other ?? figure} onPick={onPick} ruler={ruler}>
        {figure && second === undefined && (
          <IslandCard chart={chart} figure={figure} onClose={close}>
            {actions?.({chart, figure, measure: () => setSecond("awaited")})}
          </IslandCard>
        )}
        {figure && second !== undefined && (
          <MapCard title={other ? `${figure.name} – ${other.name}` : t.from(figure.name)} onClose={close}>
            {ruler ? measured?.(chart, ruler) : <p class="muted">{t.second}</p>}
          </MapCard>
        )}
      </WorldMap>
    </div>
  );
}
