// What an island's page has of its plan, and of a second one beside it.
import type {Plan, Pool} from "answers";
import type {JSX} from "preact";
import {change, link, param} from "../core/address";
import {report} from "../core/report";
import {download} from "../core/server";
import {start, useAnswer, type Awaited} from "../core/state";
import {attempt} from "../core/toast";
import {words} from "../core/words";
import {Row, Select} from "../parts/controls";
import {Icon} from "../parts/icon";
import {Notes, Notice} from "../parts/notice";
import {planRequest} from "./game";
import {PlanKey, PlanMap} from "./plan";

const t = words("plan");

export interface Plans {
  request: object;
  own: Awaited<Plan>;
  other: Awaited<Plan>;
}

/** `name` has its world or region: "cape:L6". A report has no plans. */
export function usePlans(name: string): Plans {
  const request = planRequest(name, param("game"));
  const beside = param("beside");
  const fresh = (plan: Awaited<Plan>): Awaited<Plan> => (plan.error ? {...plan, value: undefined} : plan);
  return {
    request,
    own: fresh(useAnswer("plan", report ? undefined : request)),
    other: fresh(useAnswer("plan", beside && !report ? planRequest(beside) : undefined)),
  };
}

function Figures({plans}: {plans: Plan[]}): JSX.Element {
  const labels = new Set(plans.flatMap(({figures}) => figures.map(({label}) => label)));
  return (
    <table class="plain plan-figures">
      {plans.length > 1 && (
        <tr>
          <td />
          {plans.map(({name}) => (
            <th class="numeric">{name}</th>
          ))}
        </tr>
      )}
      {[...labels].map((label) => (
        <tr>
          <td class="muted">{label}</td>
          {plans.map(({figures}) => (
            <td class="numeric">{figures.find((figure) => figure.label === label)?.value}</td>
          ))}
        </tr>
      ))}
    </table>
  );
}

function shown({own, other}: Plans): Plan[] {
  return [own.value, other.value].filter((plan) => plan !== undefined);
}

export function PlanFacts({plans}: {plans: Plans}): JSX.Element {
  const error = plans.own.error ?? plans.other.error;
  return (
    <>
      {error && <Notice kind="error">{error.text}</Notice>}
      {plans.own.value && <Figures plans={shown(plans)} />}
      {param("game") && <a href={link("atlas", {game: undefined})}>{t.unturned}</a>}
    </>
  );
}

export function PlanTools({plans, pool}: {plans: Plans; pool?: Pool}): JSX.Element | null {
  const plan = plans.own.value;
  if (!plan) return null;
  const others = start().regions.flatMap(({value, label}) =>
    (pool?.islands ?? [])
      .filter(({region}) => region === value)
      .map(({name}) => ({value: `${value}:${name}`, label: `${name} · ${label}`})),
  );
  const save = (kind: "png" | "ad", label: string): JSX.Element => (
    <button class="button" onClick={() => attempt(download(`${plan.name}.${kind}`, `plan/${kind}`, plans.request))}>
      <Icon name="download" />
      {label}
    </button>
  );
  return (
    <section class="stack">
      <PlanKey />
      <Row label={t.beside}>
        <Select
          label={t.beside}
          value={param("beside") ?? ""}
          choices={[{value: "", label: t.nothing}, ...others]}
          onChange={(name) => change({beside: name || undefined})}
        />
      </Row>
      <h2>{t.save}</h2>
      <div class="pair">
        {save("png", t.picture)}
        {save("ad", t.layout)}
      </div>
      <Notes notes={plan.notes} />
    </section>
  );
}

export function PlanStage({plans}: {plans: Plans}): JSX.Element {
  const span = 1.1 * Math.max(...shown(plans).flatMap(({view}) => view.slice(2)));
  return (
    <div class="plans">
      {shown(plans).map((plan, i) => (
        <PlanMap key={`${i} ${plan.title}`} {...{plan, span}} />
      ))}
    </div>
  );
}
