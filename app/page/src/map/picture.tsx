// Islands' pictures. The core paints them at the sharpness that a zoom needs; a report has one of each inside.
import type {Art, PoolIsland} from "answers";
import {createContext, type JSX} from "preact";
import {useContext, useEffect, useId, useState} from "preact/hooks";
import {report} from "../core/report";
import {addressOfAnswer} from "../core/server";
import {site} from "../core/site";
import {dataKey} from "../core/state";
import {attributesOf, boundsOf} from "./geometry";

/** Pixels a tile. */
const levels = [0.5, 1, 2, 4] as const;
/** Both go by the server's address for a picture. On the site, the picture itself has another. */
const loaded = new Map<string, string>();
const loading = new Map<string, Promise<void>>();

/** Names the data whose pictures are meant, where that need not be the data in use. */
export const PicturesOf = createContext<string | undefined>(undefined);

function addressOf(stem: string, level: number, data = dataKey.value ?? ""): string {
  return `/api/picture?${new URLSearchParams({stem, level: String(level), data}).toString()}`;
}

async function fetchPicture(address: string): Promise<void> {
  const request = Object.fromEntries(new URLSearchParams(address.split("?")[1]));
  const src = site ? await addressOfAnswer("picture", request) : address;
  await Object.assign(new Image(), {src}).decode();
  loaded.set(address, src);
}

async function load(address: string): Promise<void> {
  if (loaded.has(address)) return;
  if (!loading.has(address))
    loading.set(
      address,
      fetchPicture(address).finally(() => loading.delete(address)),
    );
  await loading.get(address);
}

/** One after another, so that the browser has connections left for what the player asks. */
export async function preload(pieces: PoolIsland[]): Promise<void> {
  if (report) return;
  for (const {art} of pieces) await load(addressOf(art.stem, levels[0])).catch(() => undefined);
}

export function levelFor(pixelsPerTile: number): number {
  return levels.find((level) => level >= 0.85 * pixelsPerTile * devicePixelRatio) ?? 4;
}

/** Shows the sharpest that has come until the wanted one is there. */
function useSharpest(stem: string, level: number): {href?: string; shown: number} {
  const [, setArrived] = useState("");
  const data = useContext(PicturesOf);
  const [first, wanted] = [addressOf(stem, levels[0], data), addressOf(stem, level, data)];
  const shown = levels.findLast((each) => each <= level && loaded.has(addressOf(stem, each, data))) ?? levels[0];
  const href = loaded.get(addressOf(stem, shown, data)) ?? (site ? undefined : first);
  useEffect(() => {
    if (report || (href && shown === level)) return;
    const show = (address: string): void =>
      void load(address).then(
        () => setArrived(address),
        () => undefined,
      );
    if (!href) show(first);
    const timer = setTimeout(() => show(wanted), 120); // A zoom that passes through asks for nothing.
    return () => clearTimeout(timer);
  }, [wanted]);
  return {href, shown};
}

/** In the island's own square, y up. */
export function Picture({art, level}: {art: Art; level: number}): JSX.Element {
  const {href, shown} = useSharpest(art.stem, level);
  const [x, y, width, height] = art.box;
  const frame = {width, height, preserveAspectRatio: "none"};
  const inside = report?.contents.pictures[art.stem];
  const mask = useId(); // A mask does not work from inside a hidden element, so no two pictures share one.
  return (
    <g transform={`translate(${x} ${y + height}) scale(1 -1)`}>
      {inside && (
        <mask id={mask}>
          <image {...frame} href={inside.opacity} />
        </mask>
      )}
      <image {...frame} href={inside?.colour ?? href} data-level={shown} mask={inside && `url(#${mask})`} />
    </g>
  );
}

interface ThumbnailProps {
  piece: PoolIsland;
  climate: string;
  level?: number;
  /** Tiles: gives islands a common scale. */
  leastSide?: number;
}

export function Thumbnail({piece, climate, level = levels[0], leastSide = 0}: ThumbnailProps): JSX.Element {
  const {left, top, right, bottom} = boundsOf(piece.art.hull);
  const side = Math.max(leastSide, 1.16 * (right - left), 1.16 * (bottom - top));
  const box = attributesOf([(left + right - side) / 2, -(top + bottom + side) / 2, side, side]);
  return (
    <svg class="thumbnail" data-climate={climate} viewBox={Object.values(box).join(" ")} aria-hidden="true">
      <g transform="scale(1 -1)">
        <Picture art={piece.art} level={level} />
      </g>
    </svg>
  );
}
