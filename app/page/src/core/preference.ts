import {signal, type Signal} from "@preact/signals";

/** A text that this browser remembers, where it lets a page store anything. `values` are those that it may be. */
export function preference<Value extends string>(
  name: string,
  values: readonly Value[] | null,
  usual: Value,
  place: "localStorage" | "sessionStorage" = "localStorage",
): Signal<Value> {
  const key = `annoseed.${name}`;
  const chosen = signal(usual);
  try {
    const storage = window[place];
    const stored = storage.getItem(key) as Value | null;
    if (stored !== null && (values?.includes(stored) ?? true)) chosen.value = stored;
    chosen.subscribe((value) => (value === usual ? storage.removeItem(key) : storage.setItem(key, value)));
  } catch {
    // Storage is switched off, so the choice lasts until a reload.
  }
  return chosen;
}
