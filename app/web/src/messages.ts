// What the page, the core's worker and its helpers say to each other.
import type {Addresses} from "./files";

/** A worker's first message says what it is to be. `script` is the address from which more workers can start. */
export type Role =
  | {role: "core"; module: WebAssembly.Module; addresses: Addresses; script: string}
  | {role: "helper"; module: WebAssembly.Module};

export interface Question {
  id: number;
  call: string;
  language: string;
  request: object;
  file?: Blob;
}

export interface Reply {
  kind: "answer" | "fault" | "awaitsAFile";
  type: string;
  body: Uint8Array;
}

export type News = ({id: number} & Reply) | "keepsNothing";
