// A seed that a friend named.
import type {JSX} from "preact";
import {change, param} from "../core/address";
import {words} from "../core/words";
import {Blank, Notes, Notice} from "../parts/notice";
import {settings} from "../query/query";
import {SettingsForm} from "../query/settings";

import {SeedInput} from "../seed/input";
import {useShownMaps} from "../seed/shown";
import {SeedStage} from "../seed/stage";
import {Worth} from "../seed/worth";

const t = words("seed");

export function SeedView(): JSX.Element {
  const seed = param("seed");
  const {value: maps, error} = useShownMaps(seed === undefined ? undefined : {seed, settings: settings()}, true);
  return (
    <main class="split seed-view">
      <aside class="side">
        <section class="stack">
          <SeedInput placeholder={t.type} action={t.show} icon="search" onSeed={(text) => change({seed: text})} />
          {error && <Notice kind="error">{error.text}</Notice>}
        </section>
        {maps && <Worth maps={maps} />}
        <SettingsForm onChange={(changes) => change({...changes, on: "map" in changes ? undefined : param("on")})} />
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
