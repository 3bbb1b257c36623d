// Conditions on how far apart two things lie: near=new:Sarmento,L8=500.
import type {JSX} from "preact";
import {useState} from "preact/hooks";
import {go} from "../core/address";
import {report} from "../core/report";
import {start} from "../core/server";
import type {Chart, Choice, Figure, Pool, World} from "../core/types";
import {common, words} from "../core/words";
import {distance} from "../map/geometry";
import {Fold, NumberInput, Select} from "../parts/controls";
import {Icon, IconButton} from "../parts/icon";
import {FaultOf} from "./fault";
import {changeQuery, islandsOf, parseWord, query, sides} from "./query";

const t = words("distances");

const fields = ["near", "far"] as const;
type Field = (typeof fields)[number];

interface Distance {
  field: Field;
  world: World;
  from: string;
  to: string;
  tiles: string;
}

function distances(): Distance[] {
  return fields.flatMap((field) =>
    (query()[field] ?? []).map((text) => {
      const [ends, tiles] = sides(text);
      const [from = "", to = ""] = ends.split(",").map((end) => end.trim());
      return {field, world: parseWord(from).world, from: from.replace(/^\w+:/, ""), to, tiles};
    }),
  );
}

function setDistances(list: Distance[]): void {
  const spelt = (field: Field): string[] =>
    list
      .filter((each) => each.field === field)
      .map(({world, from, to, tiles}) => `${world.prefix}${from},${to}=${tiles}`);
  changeQuery({near: spelt("near"), far: spelt("far")});
}

function Bound({value, onChange}: {value: Distance; onChange: (value: Distance) => void}): JSX.Element {
  return (
    <div class="inline">
      <Select
        label={t.title}
        value={value.field}
        choices={fields.map((field) => ({value: field, label: t[field]}))}
        onChange={(field) => onChange({...value, field: field as Field})}
      />
      <NumberInput label={common.tiles} value={value.tiles} onChange={(tiles) => onChange({...value, tiles})} />
      <span class="muted">{t.apart}</span>
    </div>
  );
}

function endsIn(pool: Pool | undefined, world: World): Choice[] {
  const islands = islandsOf(pool, world).filter((island) => island.available);
  return [...(pool?.places[world.id] ?? []), ...islands.map(({name}) => ({value: name, label: name}))];
}

function firstDistance(pool: Pool | undefined, world: World): Distance {
  const [from, to] = endsIn(pool, world);
  return {field: "near", world, from: from?.value ?? "", to: to?.value ?? "", tiles: "400"};
}

export function DistancesForm({pool}: {pool?: Pool}): JSX.Element {
  const all = distances();
  const {worlds} = start();
  const rows = all.map((each, i) => {
    const replace = (changed: Distance): void => setDistances(all.map((old) => (old === each ? changed : old)));
    const moveTo = (id: string): void => replace(firstDistance(pool, worlds.find((world) => world.id === id) as World));
    const ends = endsIn(pool, each.world);
    return (
      <div class="stack tight distance" key={i}>
        <div class="inline">
          <Select
            label={common.world}
            value={each.world.id}
            choices={worlds.map(({id, title}) => ({value: id, label: title}))}
            onChange={moveTo}
          />
          <IconButton
            icon="close"
            label={common.remove(`${each.from} – ${each.to}`)}
            onClick={() => setDistances(all.filter((old) => old !== each))}
          />
        </div>
        <div class="inline">
          <Select label={t.first} value={each.from} choices={ends} onChange={(from) => replace({...each, from})} />
          <Select label={t.second} value={each.to} choices={ends} onChange={(to) => replace({...each, to})} />
        </div>
        <Bound value={each} onChange={replace} />
      </div>
    );
  });
  return (
    <Fold title={t.title} opens={all.length > 0}>
      {rows}
      <FaultOf fields={fields} />
      <button class="button" onClick={() => setDistances([...all, firstDistance(pool, worlds[0] as World)])}>
        <Icon name="ruler" />
        {t.add}
      </button>
      <small class="muted">{all.length > 0 ? t.moves : t.hint}</small>
    </Fold>
  );
}

/** Turns a distance that was measured on the map into a condition. */
export function Measured({
  chart,
  ends,
  onDone,
}: {
  chart: Chart;
  ends: [Figure, Figure];
  onDone: () => void;
}): JSX.Element {
  const world = start().worlds.find(({id}) => id === chart.world) as World;
  const tiles = distance(...ends);
  const [from, to] = ends.map(({word}) => word ?? "") as [string, string];
  const [draft, setDraft] = useState<Distance>({field: "near", world, from, to, tiles: String(tiles)});
  const [takesAnyStarter, setTakesAnyStarter] = useState(true);
  const wordOf = ({kind, word = ""}: Figure): string => (kind === "starter" && takesAnyStarter ? "starters" : word);
  const add = (): void => {
    setDistances([...distances(), {...draft, from: wordOf(ends[0]), to: wordOf(ends[1])}]);
    go("find", {}, "replace");
    onDone();
  };
  return (
    <>
      <p>{t.here(common.tileCount(tiles))}</p>
      {!report && from && to && (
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
