// One island's plan, to zoom down to single tiles and to measure in.
import "../map/map.css";
import "./plan.css";

import type {Plan, PlanSlot, Point} from "answers";
import type {JSX} from "preact";
import {useMemo, useRef, useState} from "preact/hooks";
import {number, words} from "../core/words";
import {apply, attributesOf, centreOf} from "../map/geometry";
import {levelFor, Picture} from "../map/picture";
import {resourceOf} from "../map/resources";
import {ZoomButtons, zoomKeys} from "../map/steering";
import {useZoom} from "../map/zoom";
import {useSize, type Size} from "../parts/size";

const t = words("plan");

const mostPixelsPerTile = 48;
const slotSide = 3;

function Ground({plan, level}: {plan: Plan; level: number}): JSX.Element {
  return (
    <>
      <g class="relief" transform={`rotate(${plan.turn} ${plan.side / 2} ${plan.side / 2})`}>
        <Picture art={plan.art} level={level} />
      </g>
      <path class="river" d={plan.river} />
      <path class="harbour" d={plan.harbour} />
      <path class="land" d={plan.land} />
      <path class="largest" d={plan.largest_area} />
      <rect class="rectangle" {...attributesOf(plan.largest_rectangle)} />
    </>
  );
}

/** Gives a line every `step` tiles, in pixels and only as far as they are in sight. */
function gridLines(toPixels: DOMMatrix, [width, height]: Size, step: number): string {
  const gap = step * toPixels.a;
  if (gap < 5) return "";
  const lines = (origin: number, end: number, line: (at: number) => string): string => {
    const first = ((origin % gap) + gap) % gap;
    return Array.from({length: Math.ceil((end - first) / gap)}, (_, i) => line(first + i * gap)).join("");
  };
  return lines(toPixels.e, width, (x) => `M${x} 0V${height}`) + lines(toPixels.f, height, (y) => `M0 ${y}H${width}`);
}

function SlotMark({slot, toPixels}: {slot: PlanSlot; toPixels: DOMMatrix}): JSX.Element {
  const [x, y] = apply(toPixels, [slot.tile[0] + 0.5, slot.tile[1] + 0.5]);
  const side = Math.max(slot.deposit ? 16 : 6, slotSide * toPixels.a);
  const box = attributesOf([x - side / 2, y - side / 2, side, side]);
  const symbol = resourceOf(slot.deposit)?.symbol;
  return (
    <g class={`site ${slot.is_empty ? "empty" : slot.deposit ? "filled" : ""}`} data-kind={slot.kind}>
      <title>{slot.label}</title>
      <rect {...box} />
      {symbol && <image {...box} href={symbol} />}
      {!slot.is_empty && toPixels.a >= 4 && (
        <text x={x} y={y + side / 2 + 12}>
          {slot.label}
        </text>
      )}
    </g>
  );
}

function Ruler({from, to, toPixels}: {from: Point; to: Point; toPixels: DOMMatrix}): JSX.Element {
  const middleOf = ([x, y]: Point): Point => apply(toPixels, [x + 0.5, y + 0.5]);
  const [[x1, y1], [x2, y2]] = [middleOf(from), middleOf(to)];
  const tile = toPixels.a;
  const [left, top] = [Math.min(x1, x2) - tile / 2, Math.min(y1, y2) - tile / 2];
  return (
    <g class="measure">
      <rect {...attributesOf([left, top, Math.abs(x2 - x1) + tile, Math.abs(y2 - y1) + tile])} />
      <line {...{x1, y1, x2, y2}} />
    </g>
  );
}

function measured([x1, y1]: Point, [x2, y2]: Point): string {
  return t.measured(Math.abs(x2 - x1) + 1, Math.abs(y2 - y1) + 1, number(Math.hypot(x2 - x1, y2 - y1), 1));
}

/** `span` is how many tiles fit across it before any zoom. Plans with the same span have one scale. */
export function PlanMap({plan, span}: {plan: Plan; span: number}): JSX.Element {
  const surface = useRef<HTMLDivElement>(null);
  const size = useSize(surface);
  const [ends, setEnds] = useState<Point[]>([]);
  const scale = Math.max(1, Math.min(...size)) / span;
  const steering = useZoom(surface, size, Math.max(2, mostPixelsPerTile / scale));
  const {k, x, y} = steering.transform;
  const [middleX, middleY] = centreOf(plan.view);
  const toPixels = new DOMMatrix([k, 0, 0, k, x, y])
    .translate(size[0] / 2, size[1] / 2)
    .scale(scale, -scale)
    .translate(-middleX, -middleY);
  const level = levelFor(toPixels.a);
  const ground = useMemo(() => <Ground plan={plan} level={level} />, [plan, level]);

  const measureTo = (pixel: Point): void => {
    const tile = apply(toPixels.inverse(), pixel).map(Math.floor) as Point;
    setEnds(ends.length === 1 ? [...ends, tile] : [tile]);
  };
  const onClick = (event: MouseEvent): void => {
    const {left, top} = (surface.current as HTMLElement).getBoundingClientRect();
    measureTo([event.clientX - left, event.clientY - top]);
  };
  const onKeyDown = zoomKeys(steering, {Enter: () => measureTo([size[0] / 2, size[1] / 2]), Escape: () => setEnds([])});
  const [from, to] = ends;
  return (
    <div class="map plan" data-climate={plan.climate}>
      <div
        class={`surface ${k > 1 ? "zoomed" : ""}`}
        ref={surface}
        tabIndex={0}
        role="application"
        aria-label={`${plan.title}. ${t.keys}`}
        {...{onClick, onKeyDown}}
      >
        {size[0] > 0 && (
          <svg class="chart" aria-hidden="true">
            <g class="ground" transform={toPixels.toString()}>
              {ground}
            </g>
            <path class="tiles" d={gridLines(toPixels, size, 1)} />
            <path class="tens" d={gridLines(toPixels, size, 10)} />
            {plan.slots.map((slot) => (
              <SlotMark {...{slot, toPixels}} />
            ))}
            {from && <Ruler {...{from, toPixels}} to={to ?? from} />}
            <circle class="aim" cx={size[0] / 2} cy={size[1] / 2} r={4} />
          </svg>
        )}
      </div>
      <p class="key-hint">{t.keys}</p>
      <p class="plan-name">{plan.title}</p>
      <div class="map-buttons">
        <ZoomButtons steering={steering} />
      </div>
      <p class="plan-reading" aria-live="polite">
        {from && to ? measured(from, to) : t.hint}
      </p>
    </div>
  );
}

export function PlanKey(): JSX.Element {
  return (
    <ul class="plan-key plan">
      {(["largest", "land", "harbour", "river", "rectangle"] as const).map((part) => (
        <li>
          <svg viewBox="0 0 14 14" aria-hidden="true">
            <rect class={part} width={14} height={14} />
          </svg>
          {t[part]}
        </li>
      ))}
    </ul>
  );
}
