import {signal} from "@preact/signals";
import {faultOf} from "./server";

/** It tells of something that has no place of its own on the page. Without `undo`, something went wrong. */
export const toast = signal<{text: string; undo?: () => void} | undefined>(undefined);

export function attempt(work: Promise<unknown>): void {
  toast.value = undefined;
  work.catch((error) => (toast.value = {text: faultOf(error).text}));
}
