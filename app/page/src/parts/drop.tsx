// Takes a file that is dropped anywhere on the page, or chosen.
import type {JSX} from "preact";
import {useEffect, useRef, useState} from "preact/hooks";
import {words} from "../core/words";
import {Icon} from "./icon";

const t = words("list");

/** Says whether a file is being held over the page. */
export function useDroppedFile(onFile: (file: File) => void): boolean {
  const [isOver, setOver] = useState(false);
  useEffect(() => {
    const onDrag = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      setOver(event.type === "dragover");
      const file = event.type === "drop" && event.dataTransfer.files[0];
      if (file) onFile(file);
    };
    const types = ["dragover", "dragleave", "drop"] as const;
    types.forEach((type) => addEventListener(type, onDrag));
    return () => types.forEach((type) => removeEventListener(type, onDrag));
  }, []);
  return isOver;
}

interface DropProps {
  text: string;
  accept: string;
  isDropping: boolean;
  onFile: (file: File) => void;
}

export function DropZone({text, accept, isDropping, onFile}: DropProps): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const onChosen = ({currentTarget}: {currentTarget: HTMLInputElement}): void => {
    const file = currentTarget.files?.[0];
    if (file) onFile(file);
    currentTarget.value = "";
  };
  return (
    <div class={`drop ${isDropping ? "over" : ""}`}>
      {text}
      <button class="button" onClick={() => input.current?.click()}>
        <Icon name="upload" />
        {t.choose}
      </button>
      <input type="file" accept={accept} hidden ref={input} onChange={onChosen} />
    </div>
  );
}
