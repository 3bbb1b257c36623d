import type {Chart, OpenSave} from "answers";
import type {JSX} from "preact";
import {useMemo} from "preact/hooks";
import {link, param, params} from "../../core/address";
import {download} from "../../core/server";
import {attempt} from "../../core/toast";
import {words} from "../../core/words";
import {shownChart, Worlds} from "../../map/worlds";
import {Copyable, Fold} from "../../parts/controls";
import {Icon, IconButton} from "../../parts/icon";
import {Notes} from "../../parts/notice";
import {GameOf} from "../../plan/game";
import {replacing, setting} from "../../query/query";
import {compared, spellEntry} from "../../seed/entries";
import {MenuChoices, SameStarters} from "../../seed/share";
import {Worth} from "../../seed/worth";
import {marked, ResourceFilter} from "./filter";
import {dateText} from "./list";

const t = words("open");

function Verdict({id, save, shown}: {id: string; save: OpenSave; shown: Chart}): JSX.Element {
  const [first, ...rest] = shown.verdict ?? [];
  const saveReport = (): void => attempt(download(`game-${save.seed}.txt`, "saves/report", {id}));
  return (
    <section class="stack">
      <h2>{t.prediction}</h2>
      <p class="inline save-verdict">
        {shown.is_as_predicted !== undefined && <Icon name={shown.is_as_predicted ? "check" : "warning"} />}
        <b>{first}</b>
      </p>
      {rest.map((line) => (
        <p class="muted">{line}</p>
      ))}
      <Notes notes={save.notes} />
      <button class="button" onClick={saveReport}>
        <Icon name="download" />
        {t.report}
      </button>
      <small class="muted">
        {t.reportHint}{" "}
        {save.tracker ? (
          <a href={save.tracker} target="_blank" rel="noreferrer">
            {t.tracker}
          </a>
        ) : (
          t.noTracker
        )}
      </small>
    </section>
  );
}

function NextSteps({id, save}: {id: string; save: OpenSave}): JSX.Element {
  const sameSettings = {...replacing(setting(save.settings)), world: undefined};
  const compare = [
    ...new Set([...compared(), spellEntry({seed: save.seed, settings: {...save.settings, savegame: id}})]),
  ];
  return (
    <section class="stack">
      <a class="button primary" href={link("find", {...sameSettings, compare})}>
        <Icon name="compare" />
        {t.best}
      </a>
      <small class="muted">{t.bestHint}</small>
      <SameStarters game={save} />
      <a href={link("seed", {...sameSettings, seed: String(save.seed)})}>{t.anew}</a>
    </section>
  );
}

export function OpenSavePage({id, save}: {id: string; save: OpenSave}): JSX.Element {
  const charts = useMemo(() => save.charts.map(marked), [save, params("has").join()]);
  const shown = shownChart(charts) as Chart;
  const savePicture = (): void =>
    attempt(download(`${save.seed}.png`, "saves/png", {id, minimap: param("turned") !== undefined}));
  return (
    <main class="split seed-view">
      <aside class="side">
        <section class="stack tight">
          <a class="inline" href={link("saves", {savegame: undefined})}>
            <Icon name="back" />
            {t.all}
          </a>
          <p class="save-name">
            <b>{save.name}</b> {save.saved_at > 0 && <span class="muted">{dateText(save.saved_at)}</span>}
          </p>
        </section>
        <ResourceFilter charts={charts} shown={shown} />
        {save.percentile !== undefined && <Worth maps={{...save, charts: charts.filter(({tiles}) => tiles > 0)}} />}
        {save.percentile !== undefined && <NextSteps id={id} save={save} />}
        <Verdict id={id} save={save} shown={shown} />
        <section>
          <Fold title={t.extras}>
            <p class="save-name">
              <span class="muted">{t.dlcs}</span> {save.dlcs.join(", ") || t.none}
            </p>
            <p class="save-name">
              <span class="muted">{t.mods}</span> {save.mods.join(", ") || t.noneListed}
            </p>
          </Fold>
        </section>
      </aside>
      <section class="stage">
        <header class="stage-head seed-head">
          <div class="inline">
            <Copyable text={String(save.seed)} class="seed-number" />
            <span class="gap" />
            <IconButton icon="download" label={t.picture} onClick={savePicture} />
          </div>
          <MenuChoices game={save} whose={save} />
        </header>
        <GameOf.Provider value={{seed: save.seed, settings: {savegame: id}}}>
          <Worlds charts={charts} />
        </GameOf.Provider>
      </section>
    </main>
  );
}
