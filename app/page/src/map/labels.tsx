// Names keep their size at every zoom. They say more as their island grows, and step aside for one another.
import type {Chart, Figure, Point} from "answers";
import type {JSX} from "preact";
import {start} from "../core/state";
import {number} from "../core/words";
import {Icon} from "../parts/icon";
import type {Size} from "../parts/size";
import {apply, landOf, overlap, scaleOf, type Rect} from "./geometry";
import {PlayerMarker} from "./players";
import {ResourceSymbol} from "./resources";

interface Label {
  figure: Figure;
  centre: Point;
  isOnLand: boolean;
  hasTiles: boolean;
  symbols: number[];
  symbolsInRow: number;
}

// In pixels, as map.css has them.
const letterWidth = 7.2;
const badgeWidth = 19;
const signWidth = 16;
const symbolSide = 17;
const nameHeight = 16;
const lineHeight = 13;

/** A Chinese character takes the room of two letters. */
function letterCount(text: string): number {
  return text.replace(/\p{Ideographic}/gu, "mm").length;
}

function clamp(value: number, low: number, high: number): number {
  return Math.max(low, Math.min(high, value));
}

function place(figure: Figure, land: Rect, toPixels: DOMMatrix, screen: Rect, taken: Rect[]): Label {
  const room = Math.min(land.right - land.left, land.bottom - land.top);
  const heart = apply(toPixels, figure.heart);
  // By the map's scale too, so that islands of one size class all say as much.
  const hasTiles = figure.tiles !== undefined && scaleOf(toPixels) > 0.19 && room > 42;
  const symbols =
    scaleOf(toPixels) > 0.29 && room > (figure.size === "small" ? 70 : 46) ? (figure.fertilities ?? []) : [];
  const symbolRows = symbols.length * symbolSide > Math.max(room, 4 * symbolSide) ? 2 : Math.min(1, symbols.length);
  const symbolsInRow = Math.ceil(symbols.length / Math.max(1, symbolRows));
  const nameWidth = letterCount(figure.name) * letterWidth + (start().markers[figure.kind] ? badgeWidth : 0);
  const signsWidth = [figure.player, figure.meets].filter(Boolean).length * signWidth; // They may reach over the coast.
  const width = Math.max(
    nameWidth + signsWidth,
    hasTiles ? 38 : 0,
    symbolsInRow * symbolSide,
    letterCount(figure.mark ?? "") * 6,
  );
  const height = nameHeight + (hasTiles ? lineHeight : 0) + symbolRows * symbolSide + (figure.mark ? nameHeight : 0);
  const [x, y] = heart;
  const beside: Point[] = [
    [x, land.bottom + height / 2],
    [x, land.top - height / 2],
    [land.right + width / 2 + 2, y],
    [land.left - width / 2 - 2, y],
  ];
  const fitsOnLand =
    figure.kind === "slot" ||
    (room > (figure.tiles === undefined ? 110 : 30) && nameWidth < 1.05 * (land.right - land.left));
  const options = (fitsOnLand ? [heart] : beside).map(([cx, cy]) => {
    const centre: Point = [
      clamp(cx, width / 2 + 4, screen.right - width / 2 - 4),
      clamp(cy, height / 2 + 4, screen.bottom - height / 2 - 4),
    ];
    const [left, top] = [centre[0] - width / 2, centre[1] - height / 2];
    const rect = {left, top, right: left + width, bottom: top + height};
    return {centre, rect, hidden: taken.reduce((sum, other) => sum + overlap(rect, other), 0)};
  });
  const best = options.reduce((a, b) => (b.hidden < a.hidden ? b : a));
  taken.push(best.rect, best.rect, best.rect); // Covering a name is worse than covering land.
  return {figure, centre: best.centre, isOnLand: fitsOnLand && figure.art.stem !== "", hasTiles, symbols, symbolsInRow};
}

interface LabelsProps {
  chart: Chart;
  toPixels: DOMMatrix;
  size: Size;
  onPick?: (figure: Figure) => void;
}

export function Labels(props: LabelsProps): JSX.Element {
  const screen = {left: 0, top: 0, right: props.size[0], bottom: props.size[1]};
  const area = (rect: Rect): number => overlap(rect, rect);
  const shown = props.chart.figures
    .filter((figure) => figure.name !== "")
    .map((figure) => ({figure, land: landOf(figure, props.toPixels)}))
    .filter(({land}) => overlap(land, screen) > Math.min(0.3 * area(land), 12_000))
    .sort((a, b) => area(b.land) - area(a.land));
  const ships = props.chart.ship_starts.map((point) => apply(props.toPixels, point));
  const taken = shown.map(({land}) => land);
  const labels = shown.map(({figure, land}) => place(figure, land, props.toPixels, screen, taken));
  return (
    <div class="labels" aria-hidden="true">
      {ships.map(([left, top]) => (
        <img class="marker ship" src={start().markers.ship} alt="" style={{left, top}} />
      ))}
      {labels.map(({figure, centre: [x, y], isOnLand, hasTiles, symbols, symbolsInRow}) => (
        <div
          key={figure.name + figure.art.stem}
          data-kind={figure.kind}
          data-name={figure.name}
          class={`label ${isOnLand ? "on-land" : "at-sea"}`}
          style={{transform: `translate(${Math.round(x)}px, ${Math.round(y)}px) translate(-50%, -50%)`}}
          onClick={(event) => {
            event.stopPropagation();
            props.onPick?.(figure);
          }}
        >
          <b class={figure.river ? "river" : undefined}>
            <Marker figure={figure} />
            {figure.name}
            {figure.player && <PlayerMarker player={figure.player} />}
            {figure.meets && <WishMarker />}
          </b>
          {hasTiles && <small>{number(figure.tiles ?? 0)}</small>}
          {symbols.length > 0 && (
            <span class="symbols" style={{width: symbolsInRow * symbolSide}}>
              {symbols.map((guid) => (
                <ResourceSymbol guid={guid} />
              ))}
            </span>
          )}
          {figure.mark && <span class="mark">{figure.mark}</span>}
        </div>
      ))}
    </div>
  );
}

export function WishMarker(): JSX.Element {
  return (
    <span class="marker meets">
      <Icon name="check" />
    </span>
  );
}

export function Marker({figure}: {figure: Pick<Figure, "kind" | "role">}): JSX.Element | null {
  const source = start().markers[figure.role === "starter" ? "starter" : figure.kind];
  return source ? <img class="marker" src={source} alt="" /> : null;
}
