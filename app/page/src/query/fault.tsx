// A refusal appears at the control that led to it.
import {createContext, type JSX} from "preact";
import {useContext, useEffect, useRef} from "preact/hooks";
import type {Fault, Fields} from "answers";
import {Notice} from "../parts/notice";

/** Its field names the control that shows it. */
export const Refused = createContext<Fault | undefined>(undefined);

/**
 * Where fields contradict each other, the server names any one of them. The player looks at the one that they changed
 * since the last request that was accepted.
 */
export function useBlame(asked: Fields, fault: Fault | undefined, isPending: boolean): Fault | undefined {
  const last = useRef<{accepted?: Fields; blamed?: Fault}>({}).current;
  if (isPending) return last.blamed;
  if (!fault) last.accepted = asked;
  const {accepted = asked} = last;
  const changed = Object.keys({...accepted, ...asked}).filter((name) => String(accepted[name]) !== String(asked[name]));
  const field = fault?.field && (changed.includes(fault.field) ? fault.field : (changed[0] ?? fault.field));
  const isRivers = field === "avoid" && fault?.id === "dead_end.rivers"; // Two controls share the field.
  return (last.blamed = field ? {...fault, field: isRivers ? "max-rivers" : field} : undefined);
}

export function useIsAtFault(fields: readonly string[]): boolean {
  return fields.includes(useContext(Refused)?.field ?? "");
}

/** Says why the request cannot be, if one of these fields is to blame. */
export function FaultOf({fields}: {fields: readonly string[]}): JSX.Element | null {
  const element = useRef<HTMLDivElement>(null);
  const fault = useContext(Refused);
  const text = useIsAtFault(fields) ? fault?.text : undefined;
  useEffect(() => element.current?.scrollIntoView({block: "nearest"}), [text]);
  if (!text) return null;
  return (
    <div ref={element} class="fault">
      <Notice kind="error">{text}</Notice>
    </div>
  );
}
