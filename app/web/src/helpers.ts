// A worker for each processor core. They carry out the core's orders, and exist only while there are some.
import {textOf, type Core} from "./core";
import type {Role} from "./messages";

const idleMilliseconds = 20_000;

interface Helper {
  worker?: Worker;
  openOrders: number;
}

export const helperCount = navigator.hardwareConcurrency || 1;

export class Helpers {
  private readonly helpers = Array.from({length: helperCount}, (): Helper => ({openOrders: 0}));
  private idleTimer?: number;

  /** `onDue` is called when the job wants to go on. */
  constructor(
    private readonly core: Core,
    private readonly own: Role & {role: "core"},
    private readonly ordersEach: number,
    private readonly onDue: () => void,
  ) {}

  handOut(): void {
    for (;;) {
      const helper = this.helpers.reduce((a, b) => (b.openOrders < a.openOrders ? b : a));
      const order = helper.openOrders < this.ordersEach && this.core.demand("web/order").body;
      if (!order || order.length === 0) return;
      helper.openOrders++;
      (helper.worker ??= this.start(helper)).postMessage(order, [order.buffer]);
    }
  }

  private start(helper: Helper): Worker {
    const worker = new Worker(this.own.script);
    worker.postMessage({role: "helper", module: this.own.module} satisfies Role);
    worker.onerror = (event) => reportError(new Error(event.message));
    worker.onmessage = ({data}: MessageEvent<Uint8Array>) => {
      helper.openOrders--;
      const isDue = textOf(this.core.demand("web/result", {}, data)) === "true";
      this.handOut();
      if (isDue) this.onDue();
      clearTimeout(this.idleTimer);
      this.idleTimer = setTimeout(() => this.dismissIdle(), idleMilliseconds);
    };
    return worker;
  }

  private dismissIdle(): void {
    for (const helper of this.helpers.filter(({openOrders}) => openOrders === 0)) {
      helper.worker?.terminate();
      helper.worker = undefined;
    }
  }
}
