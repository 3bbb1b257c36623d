// Every map shows the part that the address names, so compared maps zoom together.
import {computed, effect, signal} from "@preact/signals";
import type {Point} from "answers";
import {select} from "d3-selection";
import {zoom, zoomIdentity, type D3ZoomEvent, type ZoomTransform} from "d3-zoom";
import type {RefObject} from "preact";
import {useLayoutEffect, useMemo} from "preact/hooks";
import {change, param} from "../core/address";
import type {Size} from "../parts/size";

/** x and y lead from the map's middle to the middle of what is in sight. They count in the map's width, so they fit any window. */
type Sight = [factor: number, x: number, y: number];

function spell(sight: Sight): string | undefined {
  return sight[0] > 1 ? sight.map((part) => Number(part.toFixed(3))).join(",") : undefined;
}

const inAddress = computed(() => param("zoom"));
const sight = signal<Sight>([1, 0, 0]);
effect(() => {
  const [factor = 1, x = 0, y = 0] = inAddress.value?.split(",").map((part) => Number(part) || 0) ?? [];
  if (inAddress.value !== spell(sight.peek())) sight.value = [Math.max(1, factor), x, y];
});

let timer: number | undefined;

/** The address follows when the hand rests, as much of the page depends on it. */
function look(now: Sight): void {
  sight.value = now;
  clearTimeout(timer);
  timer = setTimeout(() => change({zoom: spell(sight.peek())}, "replace"), 200);
}

export interface Steering {
  transform: ZoomTransform;
  zoomBy(factor: number): void;
  /** In pixels. */
  panBy(step: Point): void;
  reset(): void;
}

/** Lets wheel, drag and pinch on `element` zoom. */
export function useZoom(element: RefObject<HTMLElement>, [width, height]: Size, most: number): Steering {
  const behaviour = useMemo(() => zoom<HTMLElement, unknown>().clickDistance(4), []);
  const target = (): ReturnType<typeof select<HTMLElement, unknown>> => select(element.current as HTMLElement);
  const side = Math.max(1, Math.min(width, height));
  const [factor, x, y] = sight.value;
  const transform = zoomIdentity
    .translate(width / 2, height / 2)
    .scale(factor)
    .translate(-width / 2 - x * side, -height / 2 - y * side);
  behaviour.scaleExtent([1, most]).translateExtent([
    [0, 0],
    [width, height],
  ]);
  behaviour.on("zoom", ({transform: now}: D3ZoomEvent<HTMLElement, unknown>) =>
    look([now.k, (now.invertX(width / 2) - width / 2) / side, (now.invertY(height / 2) - height / 2) / side]),
  );
  // On a map that is not zoomed, one finger scrolls the page.
  behaviour.filter((event: MouseEvent | TouchEvent) =>
    "touches" in event ? event.touches.length > 1 || factor > 1 : !event.button,
  );
  useLayoutEffect(() => void target().call(behaviour), []);
  useLayoutEffect(() => void target().property("__zoom", transform)); // There d3 keeps what its next gesture starts from.

  return {
    transform,
    zoomBy: (by) => behaviour.scaleBy(target(), by),
    panBy: ([right, down]) => behaviour.translateBy(target(), right / factor, down / factor),
    reset: () => look([1, 0, 0]),
  };
}
