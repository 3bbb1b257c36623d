// Keeps the core's folder in IndexedDB. Tabs share it as apps share a folder, and a transaction is their lock.
import type {FileSystem} from "emscripten";

const root = "/kept";

/** A file's stamp changes with every write, so a tab reads only what another has changed. */
interface Entry {
  path: string;
  stamp: number;
  time: number;
}

function resultOf<Value>(request: IDBRequest<Value>): Promise<Value> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(new Error(request.error?.message));
  });
}

async function openDatabase(): Promise<IDBDatabase> {
  const request = indexedDB.open("annoseed", 1);
  request.onupgradeneeded = () => {
    request.result.createObjectStore("entries", {keyPath: "path"});
    request.result.createObjectStore("bytes");
  };
  const database = await resultOf(request);
  database.onversionchange = () => database.close();
  return database;
}

export class Storage {
  private database: Promise<IDBDatabase> | undefined = openDatabase();
  /** The core writes a file by renaming a new one, so a file with the same inode is unchanged. */
  private readonly known = new Map<string, {stamp: number; inode: number}>();

  /** After `onFailure`, the files last only as long as the tab. */
  constructor(
    private readonly files: FileSystem,
    private readonly onFailure: () => void,
  ) {
    files.mkdirTree(root);
  }

  /** `work` sees what all tabs have written, and what it writes is stored by the time this ends. */
  async around<Value>(work: () => Value): Promise<Value> {
    const transaction = await this.attempt(async (database) => {
      const begun = database.transaction(["entries", "bytes"], "readwrite");
      await this.read(begun);
      return begun;
    });
    const value = work();
    if (transaction) await this.attempt(() => this.write(transaction));
    return value;
  }

  private async attempt<Value>(step: (database: IDBDatabase) => Promise<Value>): Promise<Value | undefined> {
    try {
      return this.database && (await step(await this.database));
    } catch {
      this.database = undefined;
      this.onFailure();
    }
  }

  private async read(transaction: IDBTransaction): Promise<void> {
    const entries = (await resultOf(transaction.objectStore("entries").getAll())) as Entry[];
    for (const [path, {stamp}] of this.known) {
      if (entries.some((entry) => entry.path === path && entry.stamp === stamp)) continue;
      this.files.unlink(path);
      this.known.delete(path);
    }
    for (const {path, stamp, time} of entries.filter((entry) => !this.known.has(entry.path))) {
      const bytes = (await resultOf(transaction.objectStore("bytes").get(path))) as Uint8Array;
      this.files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
      this.files.writeFile(path, bytes, {canOwn: true});
      this.files.utime(path, time, time);
      this.known.set(path, {stamp, inode: this.files.stat(path).ino});
    }
  }

  private async write(transaction: IDBTransaction): Promise<void> {
    const [entries, bytes] = [transaction.objectStore("entries"), transaction.objectStore("bytes")];
    const present = this.filesIn(root);
    const gone = [...this.known.keys()].filter((path) => !present.includes(path));
    const changed = present.filter((path) => this.known.get(path)?.inode !== this.files.stat(path).ino);
    if (gone.length + changed.length === 0) return;
    for (const path of gone) {
      entries.delete(path);
      bytes.delete(path);
      this.known.delete(path);
    }
    for (const path of changed) {
      const [{ino, mtime}, stamp] = [this.files.stat(path), Math.random()];
      entries.put({path, stamp, time: mtime.getTime()} satisfies Entry);
      bytes.put(this.files.readFile(path), path);
      this.known.set(path, {stamp, inode: ino});
    }
    await new Promise((resolve, reject) => Object.assign(transaction, {oncomplete: resolve, onabort: reject}));
  }

  private filesIn(folder: string): string[] {
    const names = this.files.readdir(folder).filter((name) => name !== "." && name !== "..");
    return names
      .map((name) => `${folder}/${name}`)
      .flatMap((path) => (this.files.isDir(this.files.stat(path).mode) ? this.filesIn(path) : path));
  }
}
