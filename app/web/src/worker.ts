// The script of every worker: the one that answers the page, and its helpers.
import {Core} from "./core";
import {Desk} from "./desk";
import type {Question, Role} from "./messages";

async function takeOn(own: Role): Promise<(message: unknown) => unknown> {
  const core = await Core.of(own.module);
  if (own.role === "helper") {
    return (order) => {
      const {body} = core.demand("web/scan", {}, order as Uint8Array);
      postMessage(body, [body.buffer]);
    };
  }
  const desk = new Desk(core, own);
  await desk.start();
  return (question) => desk.answer(question as Question);
}

// Whoever started this worker hears of errors, but not of rejections.
onunhandledrejection = ({reason}) => reportError(reason);

onmessage = (first: MessageEvent<Role>) => {
  const ready = takeOn(first.data);
  onmessage = ({data}) => void ready.then((handle) => handle(data));
};
