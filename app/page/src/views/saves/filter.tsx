// "Where do hops grow?"
import type {Chart, Figure} from "answers";
import type {JSX} from "preact";
import {change, params} from "../../core/address";
import {common, words} from "../../core/words";
import {resourceName, ResourceSymbol} from "../../map/resources";
import {Roving} from "../../parts/controls";
import {Icon} from "../../parts/icon";
import {toggled} from "../../query/query";

const t = words("filter");

function depositsOf(figure: Figure): number[] {
  return Object.keys(figure.deposits ?? {}).map(Number);
}

function resourcesOf(figure: Figure): number[] {
  return [...(figure.fertilities ?? []), ...depositsOf(figure)];
}

/** Of those that were ticked, the ones that `shown` has: each region has its own. */
function wanted(shown: Chart): number[] {
  const present = new Set(shown.figures.flatMap(resourcesOf));
  return params("has")
    .map(Number)
    .filter((guid) => present.has(guid));
}

function hasAll(figure: Figure, guids: number[]): boolean {
  return guids.every((guid) => resourcesOf(figure).includes(guid));
}

/** Marks the islands that have what is wanted, or without a wish those that were not predicted. */
export function marked(chart: Chart): Chart {
  const guids = wanted(chart);
  const markOf = (figure: Figure): string | undefined => {
    if (guids.length > 0) return hasAll(figure, guids) ? t.here : undefined;
    return figure.unexpected ? t.unexpected : undefined;
  };
  return {...chart, figures: chart.figures.map((figure) => ({...figure, mark: markOf(figure)}))};
}

function Ticks({title, guids}: {title: string; guids: number[]}): JSX.Element | null {
  if (guids.length === 0) return null;
  const ticked = params("has");
  return (
    <>
      <h2>{title}</h2>
      <Roving class="chips" label={title}>
        {[...new Set(guids)]
          .sort((a, b) => resourceName(a).localeCompare(resourceName(b)))
          .map((guid) => (
            <button
              key={guid}
              class="chip"
              aria-pressed={ticked.includes(String(guid))}
              onClick={() => change({has: toggled(ticked, String(guid))}, "replace")}
            >
              {ticked.includes(String(guid)) ? <Icon name="check" /> : <ResourceSymbol guid={guid} />}
              {resourceName(guid)}
            </button>
          ))}
      </Roving>
    </>
  );
}

export function ResourceFilter({charts, shown}: {charts: Chart[]; shown: Chart}): JSX.Element {
  const guids = wanted(shown);
  const found = charts
    .map(({title, figures}) => ({title, names: figures.filter((one) => hasAll(one, guids)).map(({name}) => name)}))
    .filter(({names}) => guids.length > 0 && names.length > 0);
  return (
    <section class="stack">
      <Ticks title={t.fertilities} guids={shown.figures.flatMap(({fertilities}) => fertilities ?? [])} />
      <Ticks title={t.deposits} guids={shown.figures.flatMap(depositsOf)} />
      <div class="save-found" aria-live="polite">
        {found.map(({title, names}) => (
          <p>
            <span class="muted">{common.label(title)}</span> <b>{names.join(", ")}</b>
          </p>
        ))}
        {guids.length > 0 && found.length === 0 && <p>{t.none}</p>}
      </div>
    </section>
  );
}
