// Takes the page's calls to the core, one at a time, and fetches the files that they turn out to need.
import {textOf, type Core} from "./core";
import {siteFile} from "./files";
import {helperCount, Helpers} from "./helpers";
import type {News, Question, Reply, Role} from "./messages";
import {Storage} from "./storage";

const tell = (news: News, ...moved: Transferable[]): void => postMessage(news, moved);

/** Unlike a timer, it takes no time and goes on in a hidden tab. */
function afterWaitingMessages(): Promise<unknown> {
  const {port1, port2} = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => (port1.onmessage = resolve)).finally(() => port1.close());
}

export class Desk {
  private readonly storage: Storage;
  private helpers?: Helpers;
  /** A map asks for dozens of pictures, and a click should not wait for them. */
  private readonly turns: Record<"calls" | "pictures", (() => Promise<void>)[]> = {calls: [], pictures: []};
  private isWorking = false;
  private isGoingOn = false;
  private readonly fetches = new Map<string, Promise<void>>();
  private readonly jobWatchers = new Set<() => void>();

  constructor(
    private readonly core: Core,
    private readonly own: Role & {role: "core"},
  ) {
    this.storage = new Storage(core.files, () => tell("keepsNothing"));
  }

  async start(): Promise<void> {
    const ordersEach = await this.storage.around(() => this.core.demand("web/start", {helpers: helperCount}));
    this.helpers = new Helpers(this.core, this.own, Number(textOf(ordersEach)), () => void this.goOn());
  }

  async answer(question: Question): Promise<void> {
    const reply = await this.replyTo(question);
    tell({id: question.id, ...reply}, reply.body.buffer);
  }

  private async replyTo({call, language, request, file}: Question): Promise<Reply> {
    const admission = file && this.core.call("web/admit", {call, bytes: file.size}, undefined, language);
    if (admission?.kind === "fault") return admission;
    // The core refuses a file that cannot be read as it does an empty one.
    const bytes = new Uint8Array((await file?.arrayBuffer().catch(() => undefined)) ?? new ArrayBuffer(0));
    if (call === "job" && "wait" in request) await this.endOfJob(Number(request.wait));
    // A new query tries the network again. Its search then makes do with the files that its check could get.
    if (call === "check") this.core.demand("web/retry");
    const reply = await this.withFiles(call, () => this.core.call(call, request, bytes, language));
    if (reply.kind === "fault") this.core.demand("web/retry");
    return reply;
  }

  private async withFiles(call: string, make: () => Reply): Promise<Reply> {
    for (;;) {
      const reply = await this.inTurn(call === "picture", make);
      if (reply.kind !== "awaitsAFile") return reply;
      const name = textOf(reply);
      if (!this.fetches.has(name)) this.fetches.set(name, this.supply(name));
      await this.fetches.get(name);
    }
  }

  private async supply(name: string): Promise<void> {
    const bytes = await siteFile(this.own.addresses, name).catch(() => new ArrayBuffer(0));
    this.core.demand("web/supply", {name}, new Uint8Array(bytes));
    this.fetches.delete(name);
  }

  private inTurn(isPicture: boolean, make: () => Reply): Promise<Reply> {
    return new Promise((resolve) => {
      const turn = async (): Promise<void> => resolve(isPicture ? make() : await this.storage.around(make));
      this.turns[isPicture ? "pictures" : "calls"].push(turn);
      if (!this.isWorking) void this.work();
    });
  }

  private async work(): Promise<void> {
    this.isWorking = true;
    for (let turn; (turn = this.turns.calls.shift() ?? this.turns.pictures.shift()); await afterWaitingMessages()) {
      await turn();
      this.helpers?.handOut();
      if (this.jobWatchers.size > 0 && !this.hasRunningJob()) this.jobWatchers.forEach((wake) => wake());
    }
    this.isWorking = false;
  }

  private async goOn(): Promise<void> {
    if (this.isGoingOn) return;
    this.isGoingOn = true;
    await this.withFiles("web/go-on", () => {
      const reply = this.core.call("web/go-on");
      this.isGoingOn = reply.kind === "awaitsAFile"; // A result that comes from now on needs a turn of its own.
      return reply;
    });
  }

  private hasRunningJob(): boolean {
    return textOf(this.core.demand("web/running")) === "true";
  }

  /** The core cannot wait, so the wait that the call "job" asks for is done here. */
  private async endOfJob(milliseconds: number): Promise<void> {
    if (!this.hasRunningJob()) return;
    await new Promise<void>((resolve) => {
      const wake = (): void => void (this.jobWatchers.delete(wake), resolve());
      this.jobWatchers.add(wake);
      setTimeout(wake, milliseconds);
    });
  }
}
