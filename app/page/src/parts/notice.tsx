import {toChildArray, type ComponentChildren, type JSX} from "preact";
import {Icon, type IconName} from "./icon";

/** A message is written to follow "annoseed:". Its first word gets a capital here, unless it is a path or a file's name. */
export function sentence(text = ""): string {
  return text.replace(/^(?!annoseed)\p{Ll}(?=[\p{Ll}']*[ ,])/u, (letter) => letter.toUpperCase());
}

export function Notice({kind, children}: {kind: "error" | "note"; children: ComponentChildren}): JSX.Element {
  const [first, ...rest] = toChildArray(children);
  return (
    <div class={`notice ${kind}`} role={kind === "error" ? "alert" : "note"}>
      <Icon name={kind === "error" ? "warning" : "note"} />
      <div>
        {typeof first === "string" ? sentence(first) : first}
        {rest}
      </div>
    </div>
  );
}

export function Notes({notes}: {notes: string[]}): JSX.Element {
  return (
    <>
      {[...new Set(notes)].map((note) => (
        <Notice kind="note">{note}</Notice>
      ))}
    </>
  );
}

/** Fills a place that has nothing to show yet. */
export function Blank(props: {icon: IconName; title: string; children?: ComponentChildren}): JSX.Element {
  return (
    <div class="blank">
      <Icon name={props.icon} />
      <h2>{props.title}</h2>
      {props.children}
    </div>
  );
}
