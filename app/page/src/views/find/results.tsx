// The middle of the Find view: what was searched, how it goes, and what came of it.
import type {Findings, Job, Row} from "answers";
import type {JSX} from "preact";
import {report} from "../../core/report";
import {attempt} from "../../core/toast";
import {percent, words} from "../../core/words";
import {Fold} from "../../parts/controls";
import {Icon} from "../../parts/icon";
import {Blank, Notes, Notice, sentence} from "../../parts/notice";
import {Progress} from "../../parts/progress";
import {Forecast} from "../../query/odds";
import {changeQuery, value} from "../../query/query";
import {scan, search, stop} from "../../query/search";
import {FilesMenu} from "./files";
import {ResultTable} from "./table";

const t = words("results");

const headings: Record<string, string> = words("headings");

function NoHit({odds, advice}: Findings): JSX.Element {
  return (
    <Blank icon="search" title={t.none}>
      <p>{sentence(advice)}</p>
      {odds.length > 0 && <p>{t.loosen}</p>}
      <ul class="odds">
        {odds.map((each) => (
          <li class="row">
            <span>
              <b>{each.condition}</b>
              <small>{each.frequency}</small>
            </span>
            {!report && (
              <button class="button" onClick={() => changeQuery(each.without)}>
                {t.drop}
              </button>
            )}
          </li>
        ))}
      </ul>
    </Blank>
  );
}

function Unequal({text, on_all_maps: fields}: NonNullable<Findings["unequal"]>): JSX.Element {
  return (
    <Notice kind="note">
      {sentence(text)}.{" "}
      {fields && !report && (
        <button class="link" onClick={() => changeQuery(fields)}>
          {t.allMaps}
        </button>
      )}
    </Notice>
  );
}

function Status({job}: {job: Job}): JSX.Element | null {
  if (job.state === "running") return <Progress job={job} title={t.searching} onStop={() => attempt(stop())} />;
  if (job.state !== "stopped") return null;
  const share = job.done / Math.max(1, job.total);
  return (
    <div class="progress">
      <div>
        <b>{t.stopped(percent(100 * share))}</b>
        <p class="muted">{t.soFar}</p>
      </div>
      {!report && (
        <button class="button primary" onClick={scan}>
          {t.goOn}
        </button>
      )}
      <progress value={share} />
    </div>
  );
}

export function Results(props: {
  picked?: Row;
  onPick: (row: Row, how: "push" | "replace") => void;
  notes: string[];
}): JSX.Element {
  const {check, fault, job} = {check: search.check.value, fault: search.fault.value, job: search.job.value};
  const findings = job?.findings;
  const hasRows = findings !== undefined && findings.rows.length > 0;
  const unequal = job?.state === "done" ? findings?.unequal : undefined;
  const notes = [...new Set([...(check?.notes ?? []), ...(job?.notes ?? []), ...props.notes])].filter(
    (note) => note !== unequal?.text,
  );
  const opensNotes = !hasRows || value("list") !== undefined; // They say what became of the other seeds.
  return (
    <section class="results" aria-label={t.results} aria-busy={search.isStale.value}>
      <header class="stack tight">
        <div class="inline">
          <h2>{(hasRows && headings[findings.rank]) || t.results}</h2>
          {!report && <FilesMenu />}
        </div>
        {job && <Status job={job} />}
        {findings && job?.state === "done" && <p class="muted origin">{findings.origin}</p>}
        {hasRows && <p class="muted formula">{findings.formula}</p>}
        {unequal && <Unequal {...unequal} />}
        {report && (
          <Fold title={t.asked}>
            <span class="command">{check?.command}</span>
          </Fold>
        )}
        {notes.length > 0 && (
          <Fold key={opensNotes} title={t.notes(notes.length)} opens={opensNotes}>
            <Notes notes={notes} />
          </Fold>
        )}
      </header>
      {fault && (
        <Blank icon="ban" title={fault.field ? t.cannot : t.failed}>
          {fault.field ? <p>{sentence(fault.text)}</p> : <Notice kind="error">{fault.text}</Notice>}
        </Blank>
      )}
      {check && !job && (
        <Blank icon="compass" title={t.ready}>
          <p>{t.why}</p>
          {!search.isStale.value && <Forecast />}
          <button class="button primary large" onClick={scan}>
            <Icon name="search" />
            {t.scan}
          </button>
        </Blank>
      )}
      {hasRows && <ResultTable findings={findings} picked={props.picked} onPick={props.onPick} />}
      {findings && !hasRows && job?.state === "done" && <NoHit {...findings} />}
    </section>
  );
}
