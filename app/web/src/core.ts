// The C++ core. app/web/core.cpp describes its calls.
import start, {type Exports, type FileSystem} from "emscripten";
import type {Reply} from "./messages";

const kinds = ["answer", "fault", "awaitsAFile"] as const;

export const textOf = ({body}: Reply): string => new TextDecoder().decode(body);

/** In Emscripten 3.1.58, a file that a rename replaces stays in memory, and comes back once the new one is removed. */
function mendRename(files: FileSystem): void {
  const {rename} = files;
  files.rename = (from, to) => {
    if (files.analyzePath(to).exists) files.unlink(to);
    rename(from, to);
  };
}

export class Core {
  private constructor(private readonly exports: Exports) {}

  static async of(module: WebAssembly.Module): Promise<Core> {
    const exports = await start({
      instantiateWasm(imports, onInstance) {
        WebAssembly.instantiate(module, imports).then(onInstance, reportError);
        return {};
      },
    });
    mendRename(exports.FS);
    return new Core(exports);
  }

  get files(): FileSystem {
    return this.exports.FS;
  }

  call(name: string, request: object = {}, file = new Uint8Array(), language = ""): Reply {
    const core = this.exports;
    const text = (value: string): number => this.copy(new TextEncoder().encode(`${value}\0`));
    const places = [text(name), text(language), text(JSON.stringify(request)), this.copy(file)] as const;
    const kind = kinds[core._annoseed_call(...places, file.length)] ?? "fault";
    for (const place of places) core._free(place);
    const at = core._annoseed_body();
    const body = core.HEAPU8.slice(at, at + core._annoseed_body_bytes());
    return {kind, type: core.UTF8ToString(core._annoseed_media_type()), body};
  }

  /** Makes a call that has no reason to fail. */
  demand(name: string, request?: object, file?: Uint8Array): Reply {
    const reply = this.call(name, request, file);
    if (reply.kind !== "answer") throw new Error(`${name}: ${textOf(reply)}`);
    return reply;
  }

  private copy(bytes: Uint8Array): number {
    const at = this.exports._malloc(bytes.length + 1);
    if (at === 0) throw new RangeError("out of memory");
    this.exports.HEAPU8.set(bytes, at);
    return at;
  }
}
