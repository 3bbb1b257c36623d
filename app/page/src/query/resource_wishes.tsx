// What should grow on an island or be mined there: grows=L4=hops,pepper.
import type {JSX} from "preact";
import {start} from "../core/server";
import type {Resource, World} from "../core/types";
import {words} from "../core/words";
import {ResourceTicks} from "../map/resources";
import {changeQuery, query, sides} from "./query";

export const resourceFields = ["grows", "mines"] as const;
type Field = (typeof resourceFields)[number];

export const resourceWords = words("resource_words");

function isOf(subject: string, text: string): boolean {
  return sides(text)[0].toLowerCase() === subject.toLowerCase();
}

function asked(field: Field, subject: string): string[] {
  return (query()[field] ?? []).filter((text) => isOf(subject, text)).flatMap((text) => sides(text)[1].split(","));
}

function names(resource: Resource, word: string): boolean {
  return [String(resource.guid), resource.word].includes(word.trim().toLowerCase());
}

export function askedResources(subject: string): Resource[] {
  return start().resources.filter((resource) => asked(resource.field, subject).some((word) => names(resource, word)));
}

/** Whether ticks say all that this condition does. One from a query file may spell its resources otherwise. */
export function isTickable(text: string): boolean {
  return sides(text)[1]
    .split(",")
    .every((word) => start().resources.some((resource) => names(resource, word)));
}

function toggle(subject: string, resource: Resource): void {
  const before = asked(resource.field, subject);
  const after = before.filter((word) => !names(resource, word));
  if (after.length === before.length) after.push(resource.word);
  const others = (query()[resource.field] ?? []).filter((text) => !isOf(subject, text));
  changeQuery({[resource.field]: after.length > 0 ? [...others, `${subject}=${after.join(",")}`] : others});
}

export function ResourceWishes({subject, world}: {subject: string; world: World}): JSX.Element {
  const ticked = askedResources(subject);
  return (
    <>
      {resourceFields.map((field) => (
        <div class="stack tight">
          <small class="muted">{resourceWords[field]}</small>
          <ResourceTicks
            label={resourceWords[field]}
            resources={start().resources.filter((each) => each.field === field && each.regions.includes(world.region))}
            isTicked={(resource) => ticked.includes(resource)}
            onToggle={(resource) => toggle(subject, resource)}
          />
        </div>
      ))}
    </>
  );
}
