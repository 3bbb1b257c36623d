// How good a seed is.
import type {Chart, SeedMaps} from "answers";
import type {ComponentChildren, JSX} from "preact";
import {common, number, percentileText, words} from "../core/words";
import {Fold} from "../parts/controls";

const t = words("worth");

interface WorthProps {
  maps: Pick<SeedMaps, "score" | "percentile" | "land" | "rivers" | "charts">;
  children?: ComponentChildren;
}

/** Says whether a world is part of a seed's total of land and rivers. */
export const isCounted = (chart: Chart): boolean => chart.rivers !== undefined;

export function Worth({maps, children}: WorthProps): JSX.Element {
  const {percentile = 0} = maps;
  const total = {title: common.land, tiles: maps.land, rivers: maps.rivers};
  return (
    <section class="stack worth">
      <h2>{common.score}</h2>
      <p class="figure">{number(maps.score)}</p>
      <p>{percentile >= 100 ? t.best : t.better(percentileText(percentile))}</p>
      {children}
      <div class="gauge" aria-hidden="true">
        <i style={{left: `${percentile}%`}} />
        <small>{t.worst}</small>
        <small>{t.median}</small>
        <small>{t.top}</small>
      </div>
      <table class="plain">
        <thead>
          <tr>
            <th>{common.world}</th>
            <th class="numeric">{common.tiles}</th>
            <th class="numeric">{common.rivers}</th>
          </tr>
        </thead>
        <tbody>
          {[...maps.charts.filter(isCounted), total, ...maps.charts.filter((chart) => !isCounted(chart))].map(
            ({title, tiles, rivers}) => (
              <tr class={title === total.title ? "total" : undefined}>
                <td>{title}</td>
                <td class="numeric">{number(tiles)}</td>
                <td class="numeric">{rivers ?? "–"}</td>
              </tr>
            ),
          )}
        </tbody>
      </table>
      {maps.charts.some(({mines}) => mines) && (
        <Fold title={t.mines}>
          {maps.charts
            .filter(({mines}) => mines)
            .map(({title, mines}) => (
              <p>
                <span class="muted">{common.label(title)}</span> {mines}
              </p>
            ))}
        </Fold>
      )}
    </section>
  );
}
