import type {Resource} from "answers";
import type {JSX} from "preact";
import {start} from "../core/state";
import {Icon} from "../parts/icon";
import {Roving} from "../parts/controls";

export function resourceOf(guid: number): Resource | undefined {
  return start().resources.find((resource) => resource.guid === guid);
}

export function resourceName(guid: number): string {
  return resourceOf(guid)?.name ?? String(guid);
}

export function ResourceSymbol({guid}: {guid: number}): JSX.Element | null {
  const resource = resourceOf(guid);
  return resource ? <img class="symbol" src={resource.symbol} alt="" /> : null;
}

interface TicksProps {
  label: string;
  resources: Resource[];
  ticked: number[];
  onToggle: (guid: number) => void;
}

export function ResourceTicks({label, resources, ticked, onToggle}: TicksProps): JSX.Element {
  return (
    <Roving class="chips" label={label}>
      {resources.map((resource) => (
        <button class="chip" aria-pressed={ticked.includes(resource.guid)} onClick={() => onToggle(resource.guid)}>
          {ticked.includes(resource.guid) ? <Icon name="check" /> : <ResourceSymbol guid={resource.guid} />}
          {resource.name}
        </button>
      ))}
    </Roving>
  );
}
