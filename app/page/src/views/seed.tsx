// A seed that a friend named.
import type {JSX} from "preact";
import {change, param} from "../core/address";
import {start} from "../core/state";
import {words} from "../core/words";
import {Blank, Notes, Notice} from "../parts/notice";
import {Refused, useBlame} from "../query/fault";
import {query, settings} from "../query/query";
import {SettingsForm} from "../query/settings";

import {SeedInput} from "../seed/input";
import {OwnScoring} from "../seed/own_scoring";
import {SameStarters} from "../seed/share";
import {useShownMaps} from "../seed/shown";
import {SeedStage} from "../seed/stage";
import {Worth} from "../seed/worth";

const t = words("seed");

export function SeedView(): JSX.Element {
  const seed = param("seed");
  const {
    value: maps,
    error,
    pending,
  } = useShownMaps(seed === undefined ? undefined : {seed, settings: settings()}, true);
  const refusal = useBlame({seed: [seed ?? ""], ...query()}, error, pending);
  const isSetting = start().settings.some(({name}) => name === refusal?.field);
  return (
    <main class="split seed-view">
      <aside class="side">
        <section class="stack">
          <SeedInput placeholder={t.type} action={t.show} icon="search" onSeed={(text) => change({seed: text})} />
          {error && !isSetting && <Notice kind="error">{error.text}</Notice>}
          {maps && !error && <SameStarters game={maps} />}
        </section>
        {maps && (
          <Worth maps={maps}>
            <OwnScoring />
          </Worth>
        )}
        <Refused.Provider value={refusal}>
          <SettingsForm onChange={(changes) => change({...changes, on: "map" in changes ? undefined : param("on")})} />
        </Refused.Provider>
        {maps && maps.notes.length > 0 && (
          <section class="stack">
            <Notes notes={maps.notes} />
          </section>
        )}
      </aside>
      <section class="stage">
        {maps && <SeedStage maps={maps} />}
        {(seed === undefined || error) && (
          <Blank icon="compass" title={t.title}>
            <p>{t.hint}</p>
          </Blank>
        )}
      </section>
    </main>
  );
}
