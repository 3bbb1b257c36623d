// How rare a wish is, and what a search for the whole query will bring.
import type {Condition} from "answers";
import type {JSX} from "preact";
import {start, useAnswer} from "../core/state";
import {words} from "../core/words";
import {query} from "./query";
import {request} from "./search";

const t = words("wish");
const results = words("results");

/** Asks about the wish alone, so that a change of another wish costs nothing. */
export function Odds({wish: {field, text}}: {wish: Condition}): JSX.Element {
  const names = [...start().settings.map(({name}) => name), "extra-draws"];
  const settings = Object.fromEntries(names.map((name) => [name, query()[name]]));
  const {value, pending} = useAnswer("odds", {fields: {...settings, [field]: [text]}});
  return (
    <small class="muted rarity" aria-busy={pending}>
      {value && !pending && t.odds(value.frequency)}
    </small>
  );
}

export function Forecast(): JSX.Element {
  const {value, pending} = useAnswer("forecast", request());
  return (
    <p class="forecast" role="status">
      {pending ? results.forecasting : value?.text}
    </p>
  );
}
