// Conditions on how far apart two things lie.
import type {Chart, Choice, Condition, Figure, Pool} from "answers";
import type {JSX} from "preact";
import {useState} from "preact/hooks";

import {report} from "../core/report";
import {worldOf} from "../core/state";
import {common, words} from "../core/words";

import {Fold, NumberInput, Select} from "../parts/controls";
import {Icon} from "../parts/icon";
import {FaultOf} from "./fault";
import {conditions, editQuery, islandsOf, worldChoices} from "./query";
import {RemoveButton} from "./removable";

const t = words("distances");

const fields = ["near", "far"] as const;

type Distance = Pick<Condition, "field" | "world" | "name" | "other" | "amount">;

function Bound({value, onChange}: {value: Distance; onChange: (value: Distance) => void}): JSX.Element {
  return (
    <div class="inline">
      <Select
        label={t.title}
        value={value.field}
        choices={fields.map((field) => ({value: field, label: t[field]}))}
        onChange={(field) => onChange({...value, field})}
      />
      <label class="inline">
        <NumberInput label={common.tiles} value={value.amount} onChange={(amount) => onChange({...value, amount})} />
        <span class="muted">{t.apart}</span>
      </label>
    </div>
  );
}

function endsIn(pool: Pool | undefined, world: string): Choice[] {
  const islands = islandsOf(pool, worldOf(world)).filter((island) => island.available);
  return [...(pool?.places[world] ?? []), ...islands.map(({name}) => ({value: name, label: name}))];
}

function firstDistance(pool: Pool | undefined, world: string): Distance {
  const [from, to] = endsIn(pool, world);
  return {field: "near", world, name: from?.value ?? "", other: to?.value ?? "", amount: "400"};
}

export function DistancesForm({pool}: {pool?: Pool}): JSX.Element {
  const all = conditions(...fields);
  const rows = all.map((each, i) => {
    const replace = (changed: Distance): void => editQuery({remove: each, add: [changed]});
    const ends = endsIn(pool, each.world);
    return (
      <div class="stack tight distance" key={i}>
        <div class="inline">
          <Select
            label={common.world}
            value={each.world}
            choices={worldChoices(pool)}
            onChange={(world) => replace(firstDistance(pool, world))}
          />
          <RemoveButton condition={each} />
        </div>
        <div class="inline">
          <Select label={t.first} value={each.name} choices={ends} onChange={(name) => replace({...each, name})} />
          <Select label={t.second} value={each.other} choices={ends} onChange={(other) => replace({...each, other})} />
        </div>
        <Bound value={each} onChange={replace} />
      </div>
    );
  });
  return (
    <Fold title={t.title} opens={all.length > 0}>
      {rows}
      <FaultOf fields={fields} />
      <button class="button" onClick={() => editQuery({add: [firstDistance(pool, worldOf().id)]})}>
        <Icon name="ruler" />
        {t.add}
      </button>
      <small class="muted">{all.length > 0 ? t.moves : t.hint}</small>
    </Fold>
  );
}

interface MeasuredProps {
  chart: Chart;
  ends: [Figure, Figure];
  tiles: number;
}

/** Turns a distance that was measured on the map into a condition. */
export function Measured({chart: {world}, ends, tiles}: MeasuredProps): JSX.Element {
  const [name, other] = ends.map(({word}) => word ?? "") as [string, string];
  const [draft, setDraft] = useState<Distance>({field: "near", world, name, other, amount: String(tiles)});
  const [takesAnyStarter, setTakesAnyStarter] = useState(true);
  const wordOf = ({kind, word = ""}: Figure): string => (kind === "starter" && takesAnyStarter ? "starters" : word);
  const add = (): void => editQuery({add: [{...draft, name: wordOf(ends[0]), other: wordOf(ends[1])}]}, "find");
  return (
    <>
      <p>{t.here(common.tileCount(tiles))}</p>
      {!report && name && other && (
        <>
          <Bound value={draft} onChange={setDraft} />
          {ends.some(({kind}) => kind === "starter") && (
            <label class="tick">
              <input type="checkbox" checked={takesAnyStarter} onChange={() => setTakesAnyStarter(!takesAnyStarter)} />
              {t.anyStarter}
            </label>
          )}
          <button class="button primary" onClick={add}>
            {t.ask}
          </button>
        </>
      )}
      <small class="muted">{t.moves}</small>
    </>
  );
}
