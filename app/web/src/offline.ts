// The service worker. A new version's waits until the old one's tabs have closed, and only then drops the old files.
import {cacheOf} from "./files";

declare const self: ServiceWorkerGlobalScope;

/** assemble.mjs puts it before this script. Its addresses start from the site's folder. */
declare const version: {page: string; needed: [address: string, integrity: string][]; all: string[]};

const folder = self.registration.scope;
const networkMilliseconds = 3000;

/** The page is stored last, so it is there only with all that it needs. */
async function install(): Promise<void> {
  const cache = await cacheOf(folder);
  if (!cache) throw new Error("there is no cache");
  for (const [address, integrity] of version.needed) {
    if (!(await cache.match(address))) await cache.add(new Request(address, {integrity}));
  }
  const page = await (await cache.match(version.page))?.blob();
  await cache.put(folder, new Response(page, {headers: {"Content-Type": "text/html; charset=utf-8"}}));
}

async function dropOldFiles(): Promise<void> {
  const cache = await cacheOf(folder);
  const own = new Set([folder, ...version.all.map((address) => folder + address)]);
  for (const {url} of (await cache?.keys()) ?? []) if (!own.has(url)) await cache?.delete(url);
}

const stored = async (address: string): Promise<Response | undefined> => (await cacheOf(folder))?.match(address);

/** The host's page is the newest. The stored one serves where the host does not answer. */
async function newestPage(): Promise<Response> {
  const fromHost = fetch(folder + "index.html", {cache: "no-cache"});
  const tooLate = new Promise<undefined>((resolve) => setTimeout(resolve, networkMilliseconds));
  const fresh = await Promise.race([fromHost, tooLate]).catch(() => undefined);
  const page = fresh?.ok ? fresh : ((await stored(folder)) ?? (await fromHost));
  return new Response(page.body, page); // A browser refuses a page that came by a redirect.
}

self.oninstall = (event) => event.waitUntil(install());
self.onactivate = (event) => event.waitUntil(dropOldFiles());
self.onfetch = (event) => {
  const address = event.request.url.replace(/[?#].*/, "");
  if (address === folder || address === folder + "index.html") event.respondWith(newestPage());
  if (address.startsWith(folder + "files/"))
    event.respondWith(stored(address).then((kept) => kept ?? fetch(event.request)));
};
