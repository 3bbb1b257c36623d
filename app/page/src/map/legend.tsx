// What the signs on a map mean.
import type {JSX} from "preact";
import type {Chart} from "answers";
import {start} from "../core/state";
import {words} from "../core/words";
import {kinds} from "./island_card";
import {Marker, WishMarker} from "./labels";
import {resourceName, ResourceSymbol} from "./resources";

const t = words("legend");

export function Legend({chart}: {chart: Chart}): JSX.Element {
  const guids = [...new Set(chart.figures.flatMap(({fertilities}) => fertilities ?? []))];
  guids.sort((a, b) => resourceName(a).localeCompare(resourceName(b)));
  const marked = (["starter", "trader", "pirate"] as const).filter((each) =>
    chart.figures.some(({kind, role}) => kind === each || role === each),
  );
  return (
    <details class="legend">
      <summary>{t.title}</summary>
      <ul>
        {marked.map((kind) => (
          <li>
            <Marker figure={{kind}} />
            {kinds[kind]}
          </li>
        ))}
        {chart.ship_starts.length > 0 && (
          <li>
            <img class="marker" src={start().markers.ship} alt="" />
            {t.ship}
          </li>
        )}
        {chart.figures.some(({river}) => river) && (
          <li>
            <b class="river">R</b>
            {t.river}
          </li>
        )}
        {chart.figures.some(({meets}) => meets) && (
          <li>
            <WishMarker />
            {t.meets}
          </li>
        )}
        {chart.rings && (
          <li>
            <span class="marker ring" />
            {t.ring}
          </li>
        )}
        {guids.map((guid) => (
          <li>
            <ResourceSymbol guid={guid} />
            {resourceName(guid)}
          </li>
        ))}
      </ul>
      {guids.length > 0 && <p>{t.zoom}</p>}
    </details>
  );
}
