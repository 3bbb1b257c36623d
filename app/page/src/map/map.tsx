// One world, to pan and zoom. It draws whatever figures it is given.
import "./map.css";

import type {Chart, Figure, Point} from "answers";
import type {ComponentChildren, JSX} from "preact";
import {useMemo, useRef} from "preact/hooks";
import {change, param} from "../core/address";
import {common, words} from "../core/words";
import {IconButton} from "../parts/icon";
import {useSize} from "../parts/size";
import {apply, around, attributesOf, fitting, landOf, overlap, scaleOf} from "./geometry";
import {Labels} from "./labels";
import {Legend} from "./legend";
import {levelFor, Picture} from "./picture";
import {colourOf, Shares} from "./players";
import {ZoomButtons, zoomKeys} from "./steering";
import {useZoom} from "./zoom";

const t = words("map");

const mostPixelsPerTile = 6;
const buttonsWidth = 32;
const gridTiles = 200;

interface IslandsProps {
  chart: Chart;
  levels?: number[];
  picked?: Figure;
  onPick?: (figure: Figure) => void;
}

function Islands({chart, levels, picked, onPick}: IslandsProps): JSX.Element {
  // Two seeds share most of their islands, whose pictures then only move.
  const counts = new Map<string, number>();
  const keyOf = ({art: {stem}}: Figure): string => `${counts.set(stem, (counts.get(stem) ?? 0) + 1).get(stem)} ${stem}`;
  return (
    <svg {...attributesOf(chart.view)} viewBox={chart.view.join(" ")}>
      {chart.figures.map((figure, i) => (
        <g key={keyOf(figure)} transform={`translate(${figure.at.join(" ")}) rotate(${figure.turn})`}>
          {figure.art.stem && <Picture art={figure.art} level={levels?.[i] ?? 0.5} />}
          {(onPick ? figure.name : figure.kind === "slot") && (
            <path
              class={`hull ${figure.kind}${figure.mark !== undefined ? " marked" : ""}${figure.player ? " shared" : ""}${figure === picked ? " picked" : ""}`}
              style={{color: colourOf(figure.player)}}
              data-name={figure.name}
              d={around(figure.art.hull, figure.kind === "slot" ? 8 : 20)}
              onClick={(event) => {
                event.stopPropagation();
                onPick?.(figure);
              }}
            />
          )}
        </g>
      ))}
    </svg>
  );
}

export function MiniMap({chart}: {chart: Chart}): JSX.Element {
  const [x, y, width, height] = chart.view;
  return (
    <svg
      class="thumbnail"
      data-climate={chart.climate}
      viewBox={[x, -y - height, width, height].join(" ")}
      aria-hidden="true"
    >
      <g transform="scale(1 -1)">
        <Islands chart={chart} />
      </g>
    </svg>
  );
}

function Sea({chart}: {chart: Chart}): JSX.Element {
  const [x, y, side] = chart.view;
  const steps = Array.from({length: Math.floor(side / gridTiles)}, (_, i) => (i + 0.5) * gridTiles);
  return (
    <>
      <rect class="sea" {...attributesOf(chart.view)} />
      <path class="grid" d={steps.map((step) => `M${x + step} ${y}v${side}M${x} ${y + step}h${side}`).join("")} />
    </>
  );
}

/** Each is as far as a wish reaches, and ends at the map's edge. */
function Rings({chart}: {chart: Chart}): JSX.Element {
  return (
    <svg {...attributesOf(chart.view)} viewBox={chart.view.join(" ")}>
      {chart.rings?.map(({centre: [cx, cy], tiles}) => <circle class="ring" {...{cx, cy}} r={tiles} />)}
    </svg>
  );
}

/** Shades where no ship can go. */
function Frame({chart}: {chart: Chart}): JSX.Element {
  const ring = [chart.view, chart.playable].map(([x, y, width, height]) => `M${x} ${y}h${width}v${height}h${-width}z`);
  return (
    <>
      <path class="beyond" d={ring.join("")} />
      <rect class="neatline" {...attributesOf(chart.view)} />
    </>
  );
}

export interface Measure {
  ends: [Figure, Figure];
  tiles: number;
}

function Ruler({ends: [from, to], tiles, toPixels}: Measure & {toPixels: DOMMatrix}): JSX.Element {
  const [x1, y1] = apply(toPixels, from.centre);
  const [x2, y2] = apply(toPixels, to.centre);
  return (
    <svg class="ruler" aria-hidden="true">
      <line {...{x1, y1, x2, y2}} />
      <text x={(x1 + x2) / 2} y={(y1 + y2) / 2 - 6}>
        {common.tileCount(tiles)}
      </text>
    </svg>
  );
}

function ScaleBar({pixelsPerTile}: {pixelsPerTile: number}): JSX.Element {
  const tiles = [500, 200, 100, 50, 20].find((length) => length * pixelsPerTile < 110) ?? 10;
  return (
    <div class="scale-bar" style={{width: tiles * pixelsPerTile}}>
      {common.tileCount(tiles)}
    </div>
  );
}

export interface MapProps {
  chart: Chart;
  picked?: Figure;
  onPick?: (figure: Figure | undefined) => void;
  ruler?: Measure;
  /** Lies over the map. */
  children?: ComponentChildren;
}

export function WorldMap({chart, picked, onPick, ruler, children}: MapProps): JSX.Element {
  const surface = useRef<HTMLDivElement>(null);
  const size = useSize(surface);

  const isTurned = param("turned") !== undefined;
  const whole =
    size[0] < 500 ? fitting(chart, size, isTurned, 6) : fitting(chart, [size[0] - buttonsWidth, size[1]], isTurned, 16);
  const steering = useZoom(surface, size, Math.max(2, mostPixelsPerTile / scaleOf(whole)));
  const {k, x, y} = steering.transform;
  const toPixels = new DOMMatrix([k, 0, 0, k, x, y]).multiply(whole);

  const screen = {left: 0, top: 0, right: size[0], bottom: size[1]};
  const isInSight = (figure: Figure): boolean => overlap(landOf(figure, toPixels), screen) > 0;
  const levels = chart.figures.map((figure) => (isInSight(figure) ? levelFor(scaleOf(toPixels)) : 0.5));
  const islands = useMemo(
    () => <Islands {...{chart, levels, picked, onPick}} />,
    [chart, levels.join(), picked, onPick],
  );

  const visit = (step: number): void => {
    const named = chart.figures.filter((figure) => figure.name);
    const next = named.at((picked ? named.indexOf(picked) + step : Math.min(step, 0)) % named.length);
    if (!next) return;
    const heart: Point = apply(toPixels, next.heart);
    steering.panBy([size[0] / 2 - heart[0], size[1] / 2 - heart[1]]);
    onPick?.(next);
  };
  const onKeyDown = zoomKeys(steering, {n: () => visit(1), p: () => visit(-1), Escape: () => onPick?.(undefined)});

  const pickedIsLeft = picked !== undefined && apply(toPixels, picked.heart)[0] < size[0] / 2;
  return (
    <div class={`map ${pickedIsLeft ? "card-right" : ""}`} data-climate={chart.climate} data-world={chart.world}>
      <div
        class={`surface ${k > 1 ? "zoomed" : ""}`}
        ref={surface}
        tabIndex={0}
        role="application"
        aria-label={`${chart.title}. ${t.keys}`}
        onKeyDown={onKeyDown}
        onClick={() => onPick?.(undefined)}
      >
        {size[0] > 0 && (
          <>
            <svg class="chart" aria-hidden="true">
              <g transform={toPixels.toString()}>
                <Sea chart={chart} />
                {islands}
                <Rings chart={chart} />
                <Frame chart={chart} />
              </g>
            </svg>
            <Labels chart={chart} toPixels={toPixels} size={size} onPick={onPick} />
            {ruler && <Ruler {...ruler} toPixels={toPixels} />}
          </>
        )}
      </div>
      <p class="key-hint">{t.keys}</p>
      {k > 1 && <ScaleBar pixelsPerTile={scaleOf(toPixels)} />}
      <div class="map-buttons">
        <ZoomButtons steering={steering} />
        <IconButton
          icon="turn"
          label={t.turn}
          pressed={isTurned}
          onClick={() => change({turned: isTurned ? undefined : "1"}, "replace")}
        />
      </div>
      {(chart.notes.length > 0 || chart.shares) && (
        <p class="map-caption">
          {chart.notes.join(" ")} {chart.shares && <Shares shares={chart.shares} />}
        </p>
      )}
      {onPick && <Legend chart={chart} />}
      {children}
    </div>
  );
}
