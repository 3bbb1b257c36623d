import type {ComponentChildren, JSX, RefObject} from "preact";
import {common} from "../core/words";
import {IconButton} from "./icon";

interface DialogProps {
  handle: RefObject<HTMLDialogElement>;
  title: string;
  children: ComponentChildren;
}

export function Dialog({handle, title, children}: DialogProps): JSX.Element {
  return (
    <dialog ref={handle} aria-label={title}>
      <div class="stack">
        <div class="inline">
          <h2>{title}</h2>
          <IconButton icon="close" label={common.close} onClick={() => handle.current?.close()} />
        </div>
        {children}
      </div>
    </dialog>
  );
}
