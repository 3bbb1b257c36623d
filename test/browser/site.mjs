// Serves the web site as a plain host would: from a folder below its root, with no header but a file's type.
import {once} from "node:events";
import {readFile} from "node:fs/promises";
import {createServer} from "node:http";
import {extname, join} from "node:path";
import {setTimeout as sleep} from "node:timers/promises";

const home = "/some/folder/";
const types = {".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"};

/** Runs in the page, and listens to what it says to its worker. `ask` makes calls of its own. */
export function tapWorker() {
  const [calls, own] = [new Map(), new Map()];
  const first = new Promise((resolve) => {
    window.Worker = class extends Worker {
      constructor(script) {
        super(script);
        this.addEventListener("message", ({data}) => {
          const text = data.type === "application/json" ? new TextDecoder().decode(data.body) : undefined;
          if (own.has(data.id)) own.get(data.id)(text);
          else if (text && data.kind === "answer") window.onAnswer?.(calls.get(data.id), text);
        });
        resolve(this);
      }

      postMessage(message) {
        calls.set(message.id, message.call);
        super.postMessage(message);
      }
    };
  });
  window.ask = async (call, request, base64) => {
    const [worker, id] = [await first, -1 - own.size];
    const file = base64 && new Blob([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))]);
    worker.postMessage({id, call, language: "en", request, file});
    return new Promise((resolve) => own.set(id, resolve));
  };
}

export class Site {
  port = 0;
  /** Each request's method and path, and the bytes that it got. */
  requests = [];
  /** All connections share this line, where there is one: {bitsPerSecond, milliseconds}. */
  line;

  /** `folder` is for a test's own files. */
  constructor(files, folder) {
    Object.assign(this, {files, folder});
  }

  async start() {
    this.server = createServer((request, response) => this.serve(request, response)).listen(this.port, "127.0.0.1");
    await once(this.server, "listening");
    this.port = this.server.address().port;
    this.address = `http://127.0.0.1:${this.port}${home}`;
    return this;
  }

  async stop() {
    const closed = new Promise((resolve) => this.server.close(resolve));
    this.server.closeAllConnections();
    await closed;
  }

  /** Makes a call in the test's page, as App.ask does in the program. */
  async ask(address, request = {}) {
    if (!this.page.url().startsWith(this.address)) await this.page.goto(`${this.address}#/game`);
    const [call, parameters] = address.split("?");
    const isFile = typeof request === "string" || Buffer.isBuffer(request);
    const fields = isFile ? Object.fromEntries(new URLSearchParams(parameters)) : request;
    const parts = [call, fields, isFile ? Buffer.from(request).toString("base64") : undefined];
    return JSON.parse(await this.page.evaluate((given) => window.ask(...given), parts));
  }

  async serve({method, url}, response) {
    const path = new URL(url, this.address).pathname;
    const name = path.slice(home.length) || "index.html";
    const bytes = path.startsWith(home) && (await readFile(join(this.files, name)).catch(() => undefined));
    this.requests.push({method, path, bytes: bytes?.length ?? 0});
    if (!bytes) return response.writeHead(404).end();
    if (this.line) await sleep(this.line.milliseconds);
    response.writeHead(200, {"Content-Type": types[extname(name)] ?? "application/octet-stream"});
    for (let at = 0, piece; (piece = bytes.subarray(at, at + 32_768)).length > 0; at += piece.length) {
      if (this.line) await this.waitForLine(piece.length);
      response.write(piece);
    }
    response.end();
  }

  waitForLine(bytes) {
    this.freeAt = Math.max(this.freeAt ?? 0, performance.now()) + (8000 * bytes) / this.line.bitsPerSecond;
    return sleep(this.freeAt - performance.now());
  }
}
