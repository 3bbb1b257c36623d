import type {Box, Chart, Figure, Point} from "answers";
import type {Size} from "../parts/size";

export interface Rect {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export function centreOf([x, y, width, height]: Box): Point {
  return [x + width / 2, y + height / 2];
}

export function attributesOf([x, y, width, height]: Box): {x: number; y: number; width: number; height: number} {
  return {x, y, width, height};
}

export function apply(matrix: DOMMatrix, [x, y]: Point): Point {
  return [matrix.a * x + matrix.c * y + matrix.e, matrix.b * x + matrix.d * y + matrix.f];
}

export function scaleOf(matrix: DOMMatrix): number {
  return Math.hypot(matrix.a, matrix.b);
}

/** From tiles to pixels, so that the whole chart shows. Turned, it stands on a corner like the game's minimap. */
export function fitting(chart: Chart, [width, height]: Size, isTurned: boolean, margin: number): DOMMatrix {
  const scale = Math.max(1, Math.min(width, height) - 2 * margin) / chart.view[2] / (isTurned ? Math.SQRT2 : 1);
  const [x, y] = centreOf(chart.view);
  return new DOMMatrix()
    .translate(width / 2, height / 2)
    .scale(scale, -scale)
    .rotate(isTurned ? 45 : 0)
    .translate(-x, -y);
}

export function boundsOf(points: Point[]): Rect {
  const xs = points.map(([x]) => x);
  const ys = points.map(([, y]) => y);
  return {left: Math.min(...xs), top: Math.min(...ys), right: Math.max(...xs), bottom: Math.max(...ys)};
}

/** In pixels. */
export function landOf(figure: Figure, toPixels: DOMMatrix): Rect {
  const matrix = toPixels.translate(...figure.at).rotate(figure.turn);
  return boundsOf(figure.art.hull.map((point) => apply(matrix, point)));
}

export function overlap(a: Rect, b: Rect): number {
  const width = Math.min(a.right, b.right) - Math.max(a.left, b.left);
  const height = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
  return width > 0 && height > 0 ? width * height : 0;
}

/** An SVG path that keeps `gap` from a convex polygon. */
export function around(hull: Point[], gap: number): string {
  const edgesOf = (points: Point[]): [Point, Point][] =>
    points.map((from, i) => [from, points[(i + 1) % points.length] as Point]);
  const area = edgesOf(hull).reduce((sum, [a, b]) => sum + a[0] * b[1] - b[0] * a[1], 0);
  const lines = edgesOf(area < 0 ? hull.toReversed() : hull).flatMap(([a, b]) => {
    const length = Math.hypot(b[0] - a[0], b[1] - a[1]);
    const moved = ([x, y]: Point): string =>
      `${x + (gap * (b[1] - a[1])) / length} ${y - (gap * (b[0] - a[0])) / length}`;
    return length > 0 ? [{from: moved(a), to: moved(b)}] : [];
  });
  const steps = lines.map(({to}, i) => `L${to}A${gap} ${gap} 0 0 1 ${lines[(i + 1) % lines.length]?.from}`);
  return lines[0] ? `M${lines[0].from}${steps.join("")}z` : "";
}
