// The page's one way to the program: a call by its name. api/calls/answers.yaml describes the answers.
import {signal} from "@preact/signals";
import type {Answers, Fault} from "answers";
import {report} from "./report";
import {site} from "./site";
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

function post(call: Call, request: object, file?: File): Promise<Response> {
  const parameters = file ? `?${new URLSearchParams(request as Record<string, string>).toString()}` : "";
  return fetch(`/api/${call}${parameters}`, {
    method: "POST",
    headers: {"Accept-Language": language.peek(), "Content-Type": `application/${file ? "octet-stream" : "json"}`},
    body: file ?? JSON.stringify(request),
    keepalive: call.startsWith("favourites/"), // A change arrives even if the tab closes.
  }).catch(() => {
    connection.value = "gone";
    throw new Refusal({id: "gone", field: null, text: t.gone});
  });
}

/** `fields` go with a request that is a file. */
async function send(call: Call, given: object, fields: Record<string, string> = {}): Promise<Response> {
  const file = given instanceof File ? given : undefined;
  const request = file ? {...fields, name: file.name} : given;
  const response = await (site?.send({call, language: language.peek(), request, file}) ?? post(call, request, file));
  connection.value = response.status === 401 ? "locked" : "open";
  if (!response.ok) throw new Refusal(((await response.json()) as {error: Fault}).error);
  return response;
}

/** The request may be a file. Throws a Refusal. */
export async function ask<Name extends Call>(call: Name, request: object = {}): Promise<Answer<Name>> {
  return (report ? report.answer(call, request) : await (await send(call, request)).json()) as Answer<Name>;
}

/** Gives an address that lasts as long as the page. */
export async function addressOfAnswer(call: Call, request: object): Promise<string> {
  return URL.createObjectURL(await (await send(call, request)).blob());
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
