// Whom a wish is about: an island, a size, a group such as the starters, or a choice of islands and sizes.
import type {Choice, Pool} from "answers";
import type {JSX} from "preact";
import {worldOf} from "../core/state";
import {words} from "../core/words";
import {Select} from "../parts/controls";
import {islandsOf} from "./query";

const t = words("wish");
const subjectNames = words("wish_subjects");

export function named(...subjects: (keyof typeof subjectNames)[]): Choice[] {
  return subjects.map((value) => ({value, label: subjectNames[value]}));
}

interface ChoiceProps {
  pool?: Pool;
  world: string;
  members: string[];
  onChange: (members: string[]) => void;
}

function islandChoices({pool, world}: ChoiceProps): Choice[] {
  const islands = islandsOf(pool, worldOf(world)).filter(({available}) => available);
  return [...named("large", "medium", "small", "any"), ...islands.map(({name}) => ({value: name, label: name}))];
}

/** Has the members after the first, and offers one more. */
export function Alternatives(props: ChoiceProps): JSX.Element {
  const {members, onChange} = props;
  const select = (member: string, place: number): JSX.Element => (
    <Select
      label={t.alternative}
      value={member}
      choices={[
        {value: "", label: member ? t.leaveOut : t.or},
        ...islandChoices(props)
          .filter(({value}) => value === member || !members.includes(value))
          .map(({value, label}) => ({
            value,
            label: t.orThis(label.replace(/^\p{Lu}(?=\p{Ll}| )/u, (first) => first.toLowerCase())),
          })),
      ]}
      onChange={(chosen) => onChange([...members.slice(0, place), chosen, ...members.slice(place + 1)].filter(Boolean))}
    />
  );
  return <>{[...members.slice(1), ""].map((member, i) => select(member, i + 1))}</>;
}

/** `groups` are offered too, but stand alone. */
export function IslandChoice(props: ChoiceProps & {label: string; groups: Choice[]}): JSX.Element {
  const {label, groups, members, onChange} = props;
  const isGroup = (name?: string): boolean => groups.some(({value}) => value === name);
  return (
    <div class="words">
      <Select
        label={label}
        value={members[0] ?? ""}
        choices={[...groups, ...islandChoices(props)]}
        onChange={(first) => onChange(isGroup(first) ? [first] : [...new Set([first, ...members.slice(1)])])}
      />
      {!isGroup(members[0]) && <Alternatives {...props} />}
    </div>
  );
}
