import "./find.css";
import type {Row} from "answers";
import type {JSX} from "preact";
import {useEffect} from "preact/hooks";
import {change, param} from "../../core/address";
import {report} from "../../core/report";
import {words} from "../../core/words";
import {preload} from "../../map/picture";
import {Notice} from "../../parts/notice";
import {Side} from "../../parts/side";
import {Refused, useBlame} from "../../query/fault";
import {QueryForm} from "../../query/form";
import {EmptyWorlds, IslandPicker, SlotPicker} from "../../query/picker";
import {query, settings, usePool} from "../../query/query";
import {namedRow, search} from "../../query/search";
import {useShownMaps} from "../../seed/shown";
import {SeedStage} from "../../seed/stage";
import {Results} from "./results";

const t = words("find");

export function FindView(): JSX.Element {
  const pool = usePool();
  const findings = search.job.value?.findings;
  const seed = param("seed");
  const picked = seed === undefined ? findings?.rows[0] : namedRow();
  // A row has the findings' own settings: those in the address may already be the next query's.
  const entry = picked
    ? {seed: picked.seed, settings: {...findings?.settings, map: picked.map}}
    : seed !== undefined && {seed, settings: settings()};
  const isStale = search.isStale.value;
  const {value: maps, error} = useShownMaps(entry || undefined);
  const isNoResult = seed !== undefined && !picked && !isStale && search.job.value?.state === "done";
  const hasMaps = maps !== undefined;
  useEffect(() => void (hasMaps && pool && preload(pool.islands.filter(({available}) => available))), [hasMaps, pool]);

  const onPick = (row: Row, how: "push" | "replace"): void =>
    change({seed: String(row.seed), on: findings?.maps.length === 1 ? undefined : row.map, stage: undefined}, how);
  const refusal = useBlame(query(), search.fault.value, isStale);
  const stage = report ? undefined : param("stage");
  return (
    <main class={`find ${report ? "without-form" : ""}`}>
      {!report && (
        <Side title={t.form}>
          <Refused.Provider value={refusal}>
            <QueryForm pool={pool} />
          </Refused.Provider>
        </Side>
      )}
      <Results picked={picked} onPick={onPick} notes={maps?.notes ?? []} />
      <section class={`stage ${stage ? "choosing" : ""}`} aria-label={t.map}>
        {stage === "islands" && <IslandPicker pool={pool} />}
        {stage === "slots" && <SlotPicker pool={pool} />}
        {!stage && isNoResult && <Notice kind="note">{t.noResult(seed)}</Notice>}
        {!stage && !report && error && <Notice kind="error">{error.text}</Notice>}
        {!stage && maps && <SeedStage maps={maps} />}
        {!stage && !entry && !isStale && !report && pool && <EmptyWorlds pool={pool} />}
      </section>
    </main>
  );
}
