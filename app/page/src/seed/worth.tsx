// How good a seed is.
import type {SeedMaps} from "answers";
import type {ComponentChildren, JSX} from "preact";
import {common, number, percentileText, words} from "../core/words";

const t = words("worth");

interface WorthProps {
  maps: Pick<SeedMaps, "score" | "percentile" | "land" | "rivers" | "charts">;
  children?: ComponentChildren;
}

export function Worth({maps, children}: WorthProps): JSX.Element {
  const {percentile = 0} = maps;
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
          {[...maps.charts, {title: common.land, tiles: maps.land, rivers: maps.rivers}].map(
            ({title, tiles, rivers}) => (
              <tr>
                <td>{title}</td>
                <td class="numeric">{number(tiles)}</td>
                <td class="numeric">{rivers}</td>
              </tr>
            ),
          )}
        </tbody>
      </table>
    </section>
  );
}
