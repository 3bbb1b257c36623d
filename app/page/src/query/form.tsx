import "./query.css";
import type {Pool} from "answers";
import type {JSX} from "preact";
import {change} from "../core/address";
import {state} from "../core/state";
import {common, number, words} from "../core/words";
import {Roving, Row, Select} from "../parts/controls";
import {Icon, IconButton} from "../parts/icon";
import {FaultOf} from "./fault";
import {IslandsForm} from "./islands";
import {changeQuery, editQuery, form, query, replacing, value} from "./query";
import {LimitsForm, ScoringForm} from "./scoring";
import {usualTop} from "./search";
import {WishesForm} from "./sentences";
import {SettingsForm} from "./settings";

const t = words("form");

const presetNames: Record<string, string> = words("preset_names");

export const rankNames: Record<string, string> = words("rank_names");

function Presets(): JSX.Element {
  const dlcs = state.value?.dlcs ?? {};
  const isFresh = Object.keys({...query(), ...dlcs}).every((name) => value(name) === dlcs[name]);
  return (
    <section class="stack">
      <h2>
        {t.presets}
        {!isFresh && (
          <button class="link" onClick={() => change(replacing(dlcs))}>
            {t.reset}
          </button>
        )}
      </h2>
      <Roving class="chips" label={t.presets}>
        {form.value.presets.map(({id, is_on}) => (
          <button class="chip" aria-pressed={is_on} onClick={() => editQuery({preset: is_on ? "" : id})}>
            {is_on && <Icon name="check" />}
            {presetNames[id] ?? id}
          </button>
        ))}
      </Roving>
    </section>
  );
}

function Rivers(): JSX.Element {
  const counts = [1, 2, 3, 4, 5, 6, 8, 10, 12, 15, 20].map((n) => ({value: String(n), label: t.mostRivers(n)}));
  return (
    <Row label={common.rivers}>
      <Select
        name="rivers"
        label={common.rivers}
        value={form.value.rivers}
        choices={[{value: "none", label: t.noRivers}, ...counts, {value: "any", label: t.anyRivers}]}
        onChange={(rivers) => editQuery({rivers})}
      />
    </Row>
  );
}

function Players({pool}: {pool?: Pool}): JSX.Element {
  const seats = pool?.templates[0]?.figures.filter(({role}) => role === "starter") ?? [];
  const counts = seats.slice(1).map((_, i) => ({value: String(i + 2), label: number(i + 2)}));
  return (
    <Row label={t.players}>
      <Select
        name="players"
        label={t.players}
        value={value("players") ?? ""}
        choices={[{value: "", label: t.allPlayers}, ...counts]}
        onChange={(players) => changeQuery({players: players || undefined})}
      />
    </Row>
  );
}

function WhichSeeds(): JSX.Element {
  const row = (text: string, fields: string[]): JSX.Element => (
    <div class="row">
      <span>{text}</span>
      <IconButton
        icon="close"
        label={common.remove(text)}
        onClick={() => changeQuery(Object.fromEntries(fields.map((name) => [name, undefined])))}
      />
    </div>
  );
  return (
    <>
      {value("list") && row(t.list, ["list"])}
      {(value("from") ?? value("to")) && row(t.range(value("from") ?? "0", value("to") ?? "…"), ["from", "to"])}
      <FaultOf fields={["list", "seeds", "from", "to", "top"]} />
    </>
  );
}

export function QueryForm({pool}: {pool?: Pool}): JSX.Element {
  return (
    <>
      <Presets />
      <SettingsForm mixesMaps onChange={changeQuery} />
      <IslandsForm pool={pool} />
      <WishesForm pool={pool} />
      <section class="stack">
        <h2>{t.goal}</h2>
        <Rivers />
        <FaultOf fields={["max-rivers"]} />
        <Row label={t.rank}>
          <Select
            name="rank"
            label={t.rank}
            value={value("rank") ?? "total"}
            choices={["total", "share", "fair", "rivers"].map((rank) => ({
              value: rank,
              label: rankNames[rank] ?? rank,
            }))}
            onChange={(rank) => changeQuery({rank: rank === "total" ? undefined : rank, players: undefined})}
          />
        </Row>
        {value("rank") === "share" && <Players pool={pool} />}
        <FaultOf fields={["rank", "players"]} />
        <Row label={t.top}>
          <Select
            name="top"
            label={t.top}
            value={value("top") ?? usualTop}
            choices={[15, 100, 1000].map((top) => ({value: String(top), label: number(top)}))}
            onChange={(top) => change({top: top === usualTop ? undefined : top})}
          />
        </Row>
        <WhichSeeds />
        <LimitsForm pool={pool} />
        <ScoringForm pool={pool} />
      </section>
    </>
  );
}
