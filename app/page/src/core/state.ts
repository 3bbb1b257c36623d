// What the server holds for all tabs: the game's data, the favourites and the notices. A tab keeps no copy of its own
// that it could write back. It asks for the state every few seconds and at each focus, and then for what has changed.
import {batch, computed, effect, signal, untracked} from "@preact/signals";
import type {Fault, Start, State, World} from "answers";
import {useEffect, useState} from "preact/hooks";
import {change, isAboutToChange, param} from "./address";
import {report} from "./report";
import {ask, connection, faultOf, queue, type Answer, type Call} from "./server";
import {site} from "./site";
import {language} from "./words";

const heartbeatMilliseconds = 2000;
const beatsBetweenLooks = 10;

export const state = signal<State | undefined>(undefined);
export const dataKey = computed(() => state.value?.key);
export const dataId = computed(() => state.value?.data.id);
const vocabulary = signal<{start: Start; isFor: string} | undefined>(undefined);

/** Every answer depends on this. It is nothing while there is no one to ask. */
export const situation = computed(() =>
  connection.value === "open" && !site?.failure.value ? vocabulary.value?.isFor : undefined,
);

/** Counts the times that the player's folders may have changed. */
export const looks = signal(0);

/** No view is shown before this has come. */
export function start(): Start {
  return vocabulary.value?.start as Start;
}

/** Gives the home world for an unknown id. */
export function worldOf(id?: string): World {
  return start().worlds.find((world) => world.id === id) ?? start().worlds[0];
}

const inTurn = queue();

async function load(isLook: boolean): Promise<void> {
  const asked = language.peek();
  const [before, now] = [state.peek(), await ask("state", {looks: isLook})];
  const isFor = asked + now.key;
  const words = vocabulary.peek()?.isFor === isFor ? vocabulary.peek() : {start: await ask("start"), isFor};
  batch(() => {
    vocabulary.value = words;
    if (JSON.stringify(now) !== JSON.stringify(before)) state.value = now;
    if (isLook) looks.value++;
    // An address without a seed says nothing about the data that has just gone out of use.
    const isOwn = before?.data.id === param("data") && !param("seed") && !param("compare");
    if (isOwn && before?.data.id !== now.data.id) change({data: undefined}, "replace");
  });
}

/** A look at the install takes longer. A request that fails sets `connection`, and the shell says so. */
export function refresh(isLook = false): Promise<unknown> {
  return inTurn(() => load(isLook)).catch(() => undefined);
}

export function followState(): void {
  effect(() => void (language.value && untracked(() => refresh(true))));
  if (report) return;
  const beat = (count: number): void => {
    const isLook = count % beatsBetweenLooks === 0 && document.hasFocus();
    setTimeout(() => void refresh(isLook).then(() => beat(count + 1)), heartbeatMilliseconds);
  };
  beat(1);
  addEventListener("focus", () => void refresh(true));
  // The address records whose game it was made for. Only an empty one takes the player's DLCs, so a link keeps its map.
  effect(() => {
    if (!state.value || param("data") || isAboutToChange()) return;
    change({...(location.hash.includes("?") ? {} : state.value.dlcs), data: state.value.data.id}, "replace");
  });
}

export interface Awaited<Value> {
  /** While another is pending, this is still the last one. */
  value?: Value;
  error?: Fault;
  pending: boolean;
}

/** Asks again when the request, the language, the game's data or `cause` changes. Without a request it asks nothing. */
export function useAnswer<Name extends Call>(
  call: Name,
  request: object | undefined,
  cause?: unknown,
): Awaited<Answer<Name>> {
  const key = JSON.stringify([call, request, situation.value, cause]);
  const [last, setLast] = useState<{key?: string; value?: Answer<Name>; error?: Fault}>({});
  const [asked] = useState({key: ""});
  // Not in an effect, which would wait for a frame.
  if (asked.key !== key) {
    asked.key = key;
    const settle = (outcome: typeof last): void => void (asked.key === key && setLast({key, ...outcome}));
    if (request) {
      ask(call, request).then(
        (value) => settle({value}),
        (error) => settle({error: faultOf(error)}),
      );
    }
  }
  useEffect(() => () => void (asked.key = ""), []);
  if (!request) return {pending: false};
  return {value: last.value, error: last.key === key ? last.error : undefined, pending: last.key !== key};
}
