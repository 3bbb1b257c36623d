// The page's one way to the program: a call by its name. api/calls/answers.yaml describes the answers.
import {signal} from "@preact/signals";
import type {Answers, Fault} from "answers";
import {report} from "./report";
import {language, words} from "./words";

const t = words("server");

export type Call = keyof Answers;
export type Answer<Name extends Call> = Required<Answers>[Name];

export const connection = signal<"open" | "gone" | "locked">("open");

export class Refusal extends Error {
  constructor(readonly fault: Fault) {
    super(fault.text);
  }
}

export function faultOf(error: unknown): Fault {
  return error instanceof Refusal ? error.fault : {id: "", field: null, text: String(error)};
}

/** `fields` go with a request that is a file. */
async function send(call: Call, request: object, fields: Record<string, string> = {}): Promise<Response> {
  const isFile = request instanceof File;
  const response = await fetch(
    `/api/${call}${isFile ? `?${new URLSearchParams({...fields, name: request.name}).toString()}` : ""}`,
    {
      method: "POST",
      headers: {"Accept-Language": language.peek(), "Content-Type": `application/${isFile ? "octet-stream" : "json"}`},
      body: isFile ? request : JSON.stringify(request),
      keepalive: call.startsWith("favourites/"), // A change arrives even if the tab closes.
    },
  ).catch(() => {
    connection.value = "gone";
    throw new Refusal({id: "gone", field: null, text: t.gone});
  });
  connection.value = response.status === 401 ? "locked" : "open";
  if (!response.ok) throw new Refusal(((await response.json()) as {error: Fault}).error);
  return response;
}

/** The request may be a file. Throws a Refusal. */
export async function ask<Name extends Call>(call: Name, request: object = {}): Promise<Answer<Name>> {
  return (report ? report.answer(call, request) : await (await send(call, request)).json()) as Answer<Name>;
}

export async function download(
  name: string,
  call: Call,
  request: object = {},
  fields?: Record<string, string>,
): Promise<void> {
  const href = URL.createObjectURL(await (await send(call, request, fields)).blob());
  Object.assign(document.createElement("a"), {href, download: name}).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Never ends where the player chooses none. */
export function chosenFile(): Promise<File> {
  return new Promise((resolve) => {
    const input = Object.assign(document.createElement("input"), {type: "file"});
    input.onchange = () => input.files?.[0] && resolve(input.files[0]);
    input.click();
  });
}

/** Gives a function that begins each piece of work when the one before has ended. */
export function queue(): (work: () => Promise<unknown>) => Promise<unknown> {
  let last: Promise<unknown> = Promise.resolve();
  return (work) => (last = last.then(work, work));
}
