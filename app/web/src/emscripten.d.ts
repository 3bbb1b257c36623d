// The script that Emscripten writes beside core.wasm, as far as we use it. app/web/main.cpp has the functions.
declare module "emscripten" {
  export interface FileSystem {
    mkdirTree(path: string): void;
    readdir(path: string): string[];
    stat(path: string): {ino: number; mode: number; mtime: Date};
    isDir(mode: number): boolean;
    utime(path: string, accessed: number, changed: number): void;
    readFile(path: string): Uint8Array;
    writeFile(path: string, bytes: Uint8Array, options: {canOwn: boolean}): void;
    unlink(path: string): void;
    rename: (from: string, to: string) => void;
    analyzePath(path: string): {exists: boolean};
  }

  export interface Exports {
    FS: FileSystem;
    HEAPU8: Uint8Array;
    UTF8ToString(at: number): string;
    _malloc(bytes: number): number;
    _free(at: number): void;
    _annoseed_call(name: number, language: number, request: number, file: number, bytes: number): number;
    _annoseed_media_type(): number;
    _annoseed_body(): number;
    _annoseed_body_bytes(): number;
  }

  export default function start(options: {
    instantiateWasm(imports: WebAssembly.Imports, onInstance: (instance: WebAssembly.Instance) => void): object;
  }): Promise<Exports>;
}
