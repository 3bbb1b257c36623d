// A distance that was measured on the map.
import type {Chart, Condition, Figure} from "answers";
import type {JSX} from "preact";
import {useState} from "preact/hooks";
import {report} from "../core/report";
import {common, words} from "../core/words";
import {NumberInput, Select} from "../parts/controls";
import {editQuery} from "./query";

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

interface MeasuredProps {
  chart: Chart;
  ends: [Figure, Figure];
  tiles: number;
}

/** Turns a distance that was measured on the map into a condition. */
export function Measured({chart: {world}, ends, tiles}: MeasuredProps): JSX.Element {
  const [name, other] = ends.map(({word}) => word ?? "") as [string, string];
  const [draft, setDraft] = useState<Distance>({field: "near", world, name, other, amount: String(tiles)});
  const [takesAnyStarter, setTakesAnyStarter] = useState(false);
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
