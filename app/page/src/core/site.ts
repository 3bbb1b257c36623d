// On the web site, a worker with the C++ core takes the server's place. app/web has that side.
import {signal} from "@preact/signals";
import {NotFetched, siteFile, type Addresses} from "../../../web/src/files";
import type {News, Question, Reply, Role} from "../../../web/src/messages";

export type Failure = "unfetched" | "unsupported" | "crashed";

class Site {
  /** Only a reload ends it. */
  readonly failure = signal<Failure | undefined>(undefined);
  readonly keepsNothing = signal(false);
  /** Links lead here. */
  readonly address = location.href.replace(/(index\.html)?([?#].*)?$/, "");
  private readonly worker: Promise<Worker>;
  private readonly waiting = new Map<number, (reply: Reply) => void>();
  private asked = 0;

  constructor(private readonly addresses: Addresses) {
    this.worker = this.start();
    this.worker.then(
      () => this.furnish().catch(() => undefined), // The page works without.
      (error) => (this.failure.value = error instanceof NotFetched ? "unfetched" : "unsupported"),
    );
  }

  /** After a failure, it never ends. */
  send(question: Omit<Question, "id">): Promise<Response> {
    const id = ++this.asked;
    this.worker.then(
      (worker) => worker.postMessage({id, ...question}),
      () => undefined,
    );
    return new Promise((resolve) =>
      this.waiting.set(id, ({kind, type, body}) =>
        resolve(new Response(body, {status: kind === "answer" ? 200 : 400, headers: {"Content-Type": type}})),
      ),
    );
  }

  private async start(): Promise<Worker> {
    const {addresses} = this;
    const [core, source] = await Promise.all([siteFile(addresses, "core.wasm"), siteFile(addresses, "worker.js")]);
    const module = await WebAssembly.compile(core); // It fails without vector instructions or exceptions.
    // A worker from a blob is under the page's content security policy, and starts without the network.
    const script = URL.createObjectURL(new Blob([source], {type: "text/javascript"}));
    const worker = new Worker(script);
    worker.onerror = () => {
      this.failure.value = "crashed";
      worker.terminate();
    };
    worker.onmessage = ({data}: MessageEvent<News>) => {
      if (data === "keepsNothing") return void (this.keepsNothing.value = true);
      this.waiting.get(data.id)?.(data);
      this.waiting.delete(data.id);
    };
    worker.postMessage({role: "core", module, addresses, script} satisfies Role);
    return worker;
  }

  /** These come after the core, which needs the line first. */
  private async furnish(): Promise<void> {
    const fonts = Object.entries({"Lato-Regular.ttf": "400", "Lato-Bold.ttf": "700"}).map(
      async ([name, weight]) => new FontFace("Lato", await siteFile(this.addresses, name), {weight}),
    );
    for (const font of await Promise.all(fonts)) document.fonts.add(font);
    await navigator.serviceWorker.register("offline.js");
  }
}

const listed = document.getElementById("site")?.textContent;
const files = Object.entries(JSON.parse(listed ?? "{}") as Addresses);

/** Nothing in the program and in a report. */
export const site = listed
  ? new Site(Object.fromEntries(files.map(([name, path]) => [name, new URL(path, location.href).href])))
  : undefined;
