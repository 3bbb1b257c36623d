import {signal} from "@preact/signals";
import {useEffect, useState} from "preact/hooks";
import {report} from "./report";
import type {Fault, Start} from "./types";
import {language, words} from "./words";

const t = words("server");

export const connection = signal<"open" | "gone" | "locked">("open");

export class Refusal extends Error {
  constructor(readonly fault: Fault) {
    super(fault.text);
  }
}

export function faultOf(error: unknown): Fault {
  return error instanceof Refusal ? error.fault : {id: "", field: null, text: String(error)};
}

async function send(method: string, path: string, body?: object): Promise<Response> {
  const isFile = body instanceof Blob;
  const headers = {
    "Accept-Language": language.peek(),
    "Content-Type": `application/${isFile ? "octet-stream" : "json"}`,
  };
  const response = await fetch(path, {method, headers, body: isFile ? body : JSON.stringify(body)}).catch(() => {
    connection.value = "gone";
    throw new Refusal({id: "gone", field: null, text: t.gone});
  });
  connection.value = response.status === 401 ? "locked" : "open";
  if (!response.ok) throw new Refusal(((await response.json()) as {error: Fault}).error);
  return response;
}

/** Throws a Refusal. */
export async function ask<Answer>(method: string, path: string, body?: object): Promise<Answer> {
  if (report) return report.answer(path, body) as Answer;
  return (await (await send(method, path, body)).json()) as Answer;
}

export async function download(name: string, path: string, body: object = {}): Promise<void> {
  const href = URL.createObjectURL(await (await send("POST", path, body)).blob());
  Object.assign(document.createElement("a"), {href, download: name}).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export const loadedStart = signal<Start | undefined>(undefined);

/** No view is shown before this has come. */
export function start(): Start {
  return loadedStart.value as Start;
}

export async function loadStart(): Promise<void> {
  const asked = language.peek();
  const answer = await ask<Start>("GET", "/api/start");
  if (asked === language.peek()) loadedStart.value = answer;
}

export interface Awaited<Answer> {
  /** While another is pending, this is still the last one. */
  value?: Answer;
  error?: Fault;
  pending: boolean;
}

/** Asks again when the request, the language or the game's data changes. Without a path it asks nothing. */
export function useAnswer<Answer>(method: string, path: string | undefined, body?: object): Awaited<Answer> {
  const key = JSON.stringify([method, path, body, language.value, start().data, connection.value]);
  const [last, setLast] = useState<{key?: string; value?: Answer; error?: Fault}>({});
  const [asked] = useState({key: ""});
  // Not in an effect, which would wait for a frame.
  if (asked.key !== key) {
    asked.key = key;
    const settle = (outcome: typeof last): void => void (asked.key === key && setLast({key, ...outcome}));
    if (path) {
      ask<Answer>(method, path, body).then(
        (value) => settle({value}),
        (error) => settle({error: faultOf(error)}),
      );
    }
  }
  useEffect(() => () => void (asked.key = ""), []);
  if (!path) return {pending: false};
  return {value: last.value, error: last.key === key ? last.error : undefined, pending: last.key !== key};
}
