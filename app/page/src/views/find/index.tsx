import "./find.css";
import type {JSX} from "preact";
import {useEffect} from "preact/hooks";
import {change, param, params} from "../../core/address";
import {report} from "../../core/report";
import type {Row} from "../../core/types";
import {words} from "../../core/words";
import {preload} from "../../map/picture";
import {Side} from "../../parts/side";
import {QueryForm} from "../../query/form";
import {EmptyWorlds, IslandPicker, SlotPicker} from "../../query/picker";
import {usePool} from "../../query/query";
import {search} from "../../query/search";
import {useMaps} from "../../seed/entries";
import {SeedStage} from "../../seed/stage";
import {Results} from "./results";

const t = words("find");

export function FindView(): JSX.Element {
  const pool = usePool();
  const rows = search.job.value?.findings?.rows ?? [];
  const picked = rows.find(({seed, map}) => String(seed) === param("seed") && map === (param("on") ?? map)) ?? rows[0];
  // The findings' own settings: those in the address may already be the next query's.
  const entry = picked && {seed: picked.seed, settings: {...search.job.value?.findings?.settings, map: picked.map}};
  const isStale = search.isStale.value;
  const {value: maps} = useMaps(entry, params("deal"));
  const hasMaps = maps !== undefined;
  useEffect(() => void (hasMaps && pool && preload(pool.islands.filter(({available}) => available))), [hasMaps, pool]);

  const onPick = ({seed, map}: Row, how: "push" | "replace"): void =>
    change(
      {
        seed: String(seed),
        on: search.job.value?.findings?.maps.length === 1 ? undefined : map,
        deal: undefined,
        stage: undefined,
      },
      how,
    );
  const stage = report ? undefined : param("stage");
  return (
    <main class={`find ${report ? "without-form" : ""}`}>
      {!report && (
        <Side title={t.form}>
          <QueryForm pool={pool} avoidsRivers={search.check.value?.avoids_rivers ?? true} />
        </Side>
      )}
      <Results picked={picked} onPick={onPick} notes={maps?.notes ?? []} />
      <section class="stage" aria-label={t.map}>
        {stage === "islands" && <IslandPicker pool={pool} />}
        {stage === "slots" && <SlotPicker pool={pool} />}
        {!stage && maps && <SeedStage maps={maps} />}
        {!stage && !picked && !isStale && !report && pool && <EmptyWorlds pool={pool} />}
      </section>
    </main>
  );
}
