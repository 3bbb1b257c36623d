// The site's files. Each has its content's digest in its name, so no two versions can be mixed.

/** The whole address of each file, by its plain name. */
export type Addresses = Record<string, string>;

/** Each folder with a site has a cache of its own. A browser offers none without HTTPS. */
export async function cacheOf(folder: URL | string): Promise<Cache | undefined> {
  try {
    return await caches.open(`annoseed ${folder.toString()}`);
  } catch {
    return undefined;
  }
}

export class NotFetched extends Error {}

/** Not every host compresses what it sends, so the large files are gzip already. They are kept for offline use. */
export async function siteFile(addresses: Addresses, name: string): Promise<ArrayBuffer> {
  const address = addresses[name] ?? name;
  const gunzip = address.endsWith(".bin") && new DecompressionStream("gzip");
  try {
    const cache = await cacheOf(new URL("..", address));
    const kept = await cache?.match(address).catch(() => undefined);
    const response = kept ?? (await fetch(address));
    if (!response.ok) throw new Error(response.statusText);
    if (!gunzip) return await response.arrayBuffer();
    const copy = kept ? undefined : response.clone();
    const bytes = await new Response(response.body?.pipeThrough(gunzip)).arrayBuffer();
    if (copy) await cache?.put(address, copy).catch(() => undefined); // Only now is it known to be sound.
    return bytes;
  } catch (cause) {
    throw new NotFetched(name, {cause});
  }
}
