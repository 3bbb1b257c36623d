// Weights, islands' values and least amounts: for those who want them, so all are folded away.
import type {Pool, Wanted} from "answers";
import type {JSX} from "preact";
import {useState} from "preact/hooks";
import {start, worldOf} from "../core/state";
import {common, number, words} from "../core/words";
import {Fold, NumberInput, Row, Select} from "../parts/controls";

import {FaultOf, useIsAtFault} from "./fault";
import {conditions, editQuery, islandsOf, playedWorlds, worldChoices} from "./query";
import {Removable, RemoveButton} from "./removable";
import {withoutSentence} from "./sentences";

const t = words("scoring");

interface AmountProps {
  of: Wanted;
  label: string;
  placeholder?: string;
}

/** An empty amount takes the item out of the query. */
function Amount({of, ...input}: AmountProps): JSX.Element {
  const now = conditions(of.field).findLast(({world, name}) => world === (of.world ?? "") && name === of.name);
  const onChange = (amount: string): void => editQuery(amount ? {remove: now, add: [{...of, amount}]} : {remove: now});
  return <NumberInput {...input} value={now?.amount ?? ""} onChange={onChange} />;
}

export function ScoringForm({pool}: {pool?: Pool}): JSX.Element {
  const labelOf = ({world, name}: Wanted): string => `${name} · ${worldOf(world).title}`;
  const offered = playedWorlds(pool).flatMap((world) =>
    islandsOf(pool, world)
      .filter(({available}) => available)
      .map(({name, tiles}) => ({field: "score", world: world.id, name, amount: String(tiles)})),
  );
  const islands = offered.map((island, i) => ({value: String(i), label: labelOf(island)}));
  const addValue = (chosen: string): void => editQuery({add: offered.filter((_, i) => String(i) === chosen)});
  const isUsed = conditions("weight", "score").length > 0;
  return (
    <Fold title={t.title} opens={useIsAtFault(["weight", "score"]) || isUsed}>
      <small class="muted">{t.weights}</small>
      {start().weights.map(({name, label, usual}) => (
        <Row label={label}>
          <Amount
            of={{field: "weight", name}}
            label={label}
            placeholder={number(usual, Number.isInteger(usual) ? 0 : 1)}
          />
        </Row>
      ))}
      <FaultOf fields={["weight"]} />
      {start().lacks_amounts && <small class="muted">{t.lacks}</small>}
      <small class="muted">{t.values}</small>
      {conditions("score").map((each) => (
        <Row key={each.world + each.name} label={labelOf(each)}>
          <Amount of={each} label={labelOf(each)} />
          <RemoveButton condition={each} />
        </Row>
      ))}
      <Select label={t.add} value="" choices={[{value: "", label: t.add}, ...islands]} onChange={addValue} />
      <FaultOf fields={["score"]} />
    </Fold>
  );
}

export function LimitsForm({pool}: {pool?: Pool}): JSX.Element {
  const [world, setWorld] = useState("");
  const [bound, setBound] = useState("min");
  const bounds = (["min", "max"] as const).map((value) => ({value, label: t[value]}));
  const scopes = [{value: "", label: t.inAll}, ...worldChoices(pool)];
  const all = conditions("min", "max").filter(({control}) => control === "amount");
  const others = all.filter(
    (each) => each.field !== bound || each.world !== world || !start().amounts.some(({value}) => value === each.name),
  );
  return (
    <Fold title={t.limits} opens={all.length > 0}>
      <Select label={common.world} value={world} choices={scopes} onChange={setWorld} />
      <Select label={t.bound} value={bound} choices={bounds} onChange={setBound} />
      {start().amounts.map(({value, label}) => (
        <Row label={label}>
          <Amount of={{field: bound, world, name: value}} label={`${t.limits}: ${label}`} />
        </Row>
      ))}
      {others.map((each) => (
        <Removable condition={each} />
      ))}
      <FaultOf fields={withoutSentence(["min", "max"])} />
    </Fold>
  );
}
