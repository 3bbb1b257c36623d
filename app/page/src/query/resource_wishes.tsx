// What should grow on an island or be mined there.
import type {JSX} from "preact";
import {start, worldOf} from "../core/state";

import {words} from "../core/words";
import {ResourceTicks} from "../map/resources";
import {conditions, editQuery, isSame, type Subject} from "./query";

export const resourceFields = ["grows", "mines"] as const;

const resourceWords = words("resource_words");

export function askedResources(subject: Subject): number[] {
  return conditions(...resourceFields).flatMap((each) => (isSame(each, subject) ? each.resources : []));
}

export function ResourceWishes({subject}: {subject: Subject}): JSX.Element {
  const {world, name, either_twin} = subject;
  const ticked = askedResources(subject);
  const offered = start().resources.filter(({regions}) => regions.includes(worldOf(world).region));
  const fields = resourceFields.filter((field) => offered.some((each) => each.field === field));
  return (
    <>
      {fields.map((field) => (
        <div class="stack tight">
          <small class="muted">{resourceWords[field]}</small>
          <ResourceTicks
            label={resourceWords[field]}
            resources={offered.filter((each) => each.field === field)}
            ticked={ticked}
            onToggle={(guid) => editQuery({toggle: {field, world, name, either_twin, resources: [guid]}})}
          />
        </div>
      ))}
    </>
  );
}
