// Weights, islands' values and least amounts: for those who want them, so all are folded away.
import type {JSX} from "preact";
import {useState} from "preact/hooks";
import {start} from "../core/server";
import type {Pool} from "../core/types";
import {common, number, words} from "../core/words";
import {Fold, NumberInput, Select} from "../parts/controls";
import {IconButton} from "../parts/icon";
import {FaultOf, isAtFault} from "./fault";
import {assign, assigned, islandOf, islandsOf, items, parseWord, sides} from "./query";

const t = words("scoring");

export function ScoringForm({pool}: {pool?: Pool}): JSX.Element {
  const islands = start().worlds.flatMap((world) =>
    islandsOf(pool, world)
      .filter(({available}) => available)
      .map(({name}) => ({value: world.prefix + name, label: `${name} · ${world.title}`})),
  );
  const addValue = (word: string): void => assign("score", word, String(islandOf(pool, parseWord(word))?.tiles ?? 0));
  const isUsed = items("weight").length + items("score").length > 0;
  return (
    <Fold title={t.title} opens={isUsed || isAtFault(["weight", "score"])}>
      <small class="muted">{t.weights}</small>
      {start().weights.map(({name, label, usual}) => (
        <label class="row">
          <span>{label}</span>
          <NumberInput
            label={label}
            placeholder={number(usual, Number.isInteger(usual) ? 0 : 1)}
            value={assigned("weight", name) ?? ""}
            onChange={(amount) => assign("weight", name, amount)}
          />
        </label>
      ))}
      <FaultOf fields={["weight"]} />
      {start().lacks_amounts && <small class="muted">{t.lacks}</small>}
      <small class="muted">{t.values}</small>
      {items("score")
        .map(sides)
        .map(([name, amount]) => (
          <div class="row" key={name}>
            <span>{name}</span>
            <NumberInput label={name} value={amount} onChange={(changed) => assign("score", name, changed)} />
            <IconButton icon="close" label={common.remove(name)} onClick={() => assign("score", name, "")} />
          </div>
        ))}
      <Select label={t.add} value="" choices={[{value: "", label: t.add}, ...islands]} onChange={addValue} />
      <FaultOf fields={["score"]} />
    </Fold>
  );
}

export function LimitsForm(): JSX.Element {
  const [prefix, setPrefix] = useState("");
  const [bound, setBound] = useState("min");
  const bounds = (["min", "max"] as const).map((value) => ({value, label: t[value]}));
  const scopes = [
    {value: "", label: t.inAll},
    ...start().worlds.map(({id, title}) => ({value: `${id}:`, label: title})),
  ];
  const isShown = (name: string): boolean => start().amounts.some(({value}) => prefix + value === name);
  const other = (field: string, name: string, text: string): JSX.Element => (
    <div class="row">
      <span>{text}</span>
      <IconButton icon="close" label={common.remove(text)} onClick={() => assign(field, name, "")} />
    </div>
  );
  return (
    <Fold title={t.limits} opens={items("min").length + items("max").length > 0}>
      <Select label={common.world} value={prefix} choices={scopes} onChange={setPrefix} />
      <Select label={t.bound} value={bound} choices={bounds} onChange={setBound} />
      {start().amounts.map(({value, label}) => (
        <label class="row">
          <span>{label}</span>
          <NumberInput
            label={`${t.limits}: ${label}`}
            value={assigned(bound, prefix + value) ?? ""}
            onChange={(amount) => assign(bound, prefix + value, amount)}
          />
        </label>
      ))}
      {bounds.map(({value, label}) =>
        items(value).map(
          (item) => (value !== bound || !isShown(sides(item)[0])) && other(value, sides(item)[0], `${label} ${item}`),
        ),
      )}
      <FaultOf fields={["min", "max"]} />
    </Fold>
  );
}
