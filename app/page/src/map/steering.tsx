// The keys and buttons that maps and plans are zoomed with.
import type {JSX} from "preact";
import {words} from "../core/words";
import {IconButton} from "../parts/icon";
import type {Steering} from "./zoom";

const t = words("map");

/** Gives a handler of keys, which also knows those of `more`. */
export function zoomKeys(steering: Steering, more: Record<string, () => void>): (event: KeyboardEvent) => void {
  const keys: Record<string, () => void> = {
    ArrowLeft: () => steering.panBy([80, 0]),
    ArrowRight: () => steering.panBy([-80, 0]),
    ArrowUp: () => steering.panBy([0, 80]),
    ArrowDown: () => steering.panBy([0, -80]),
    "+": () => steering.zoomBy(1.5),
    "=": () => steering.zoomBy(1.5),
    "-": () => steering.zoomBy(1 / 1.5),
    "0": () => steering.reset(),
    ...more,
  };
  return (event) => {
    const action = keys[event.key] ?? keys[event.key.toLowerCase()];
    if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    action();
  };
}

export function ZoomButtons({steering}: {steering: Steering}): JSX.Element {
  return (
    <>
      <IconButton icon="plus" label={t.zoomIn} tabIndex={-1} onClick={() => steering.zoomBy(1.8)} />
      <IconButton icon="minus" label={t.zoomOut} tabIndex={-1} onClick={() => steering.zoomBy(1 / 1.8)} />
      <IconButton icon="fit" label={t.fit} tabIndex={-1} onClick={() => steering.reset()} />
    </>
  );
}
