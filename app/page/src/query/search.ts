// Follows the query: has it checked, runs it where that takes no scan, and watches the job.
import {batch, computed, effect, signal, untracked} from "@preact/signals";
import type {Check, Fault, Job, Row} from "answers";
import {param, view} from "../core/address";
import {preference} from "../core/preference";
import {ask, faultOf} from "../core/server";
import {site} from "../core/site";
import {situation} from "../core/state";

import {query} from "./query";

export const usualTop = "100";

/** Only a field that repeats takes an array. */
export function request(): object {
  const fields = Object.entries<string[]>({top: [usualTop], ...query()});
  return Object.fromEntries(fields.map(([name, values]) => [name, values.length > 1 ? values : values[0]]));
}

export const search = {
  check: signal<Check | undefined>(undefined),
  fault: signal<Fault | undefined>(undefined),
  job: signal<Job | undefined>(undefined),
  /** The rest is still that of the query before. */
  isStale: signal(true),
};

/** Gives the result that the address names. */
export function namedRow(): Row | undefined {
  return search.job.value?.findings?.rows.find(
    ({seed, map}) => String(seed) === param("seed") && map === (param("on") ?? map),
  );
}

/** A reload ends the site's workers, but not the program's. So that a scan outlasts both, the tab notes its request. */
const scanning = preference<string>("scanning", null, "", "sessionStorage");
let interrupted = site && scanning.peek();

/** Counts up, so that a late answer to an earlier query is dropped. */
let turn = 0;

function show(state: {check?: Check; fault?: Fault; job?: Job}): void {
  batch(() => {
    search.check.value = state.check;
    search.fault.value = state.fault;
    search.job.value = state.job;
    search.isStale.value = false;
    scanning.value = state.job?.state === "running" ? JSON.stringify(request()) : "";
  });
}

async function watch(id: string, check: Check | undefined, own: number): Promise<void> {
  for (let job: Job | undefined; own === turn && (!job || job.state === "running"); ) {
    // Soon at first, then seldom: each drawing takes time from the scan.
    job = await ask("job", {job: id, rows: true, wait: job ? 1000 : 300});
    if (own === turn) show({check, fault: job.error, job});
  }
}

function inTurn(work: (own: number) => Promise<void>): void {
  const own = ++turn;
  work(own).catch((error) => own === turn && show({fault: faultOf(error)}));
}

async function launch(check: Check | undefined, own: number): Promise<void> {
  const {job} = await ask("find", request());
  if (own === turn) await watch(job, check, own);
}

/** Starts a scan, or goes on with one that was stopped. */
export function scan(): void {
  inTurn((own) => launch(search.check.peek(), own));
}

export async function stop(): Promise<void> {
  const job = search.job.peek();
  if (job?.state === "running") await ask("job/stop", {job: job.id});
}

async function follow(own: number): Promise<void> {
  search.isStale.value = true;
  const running = search.job.peek()?.id;
  const check = await ask("check", request()).catch(async (error: unknown) => {
    await stop();
    throw error;
  });
  if (own !== turn) return;
  if (check.job !== running) await stop();
  const goesOn = interrupted === JSON.stringify(request());
  interrupted = undefined;
  if (check.job && !goesOn) await watch(check.job, check, own);
  else if (!check.needs_scan || goesOn) await launch(check, own);
  else if (own === turn) show({check});
}

/** While another view is open, the last search goes on undisturbed. */
export function followQuery(): void {
  const asked = computed(() => situation.value && JSON.stringify([request(), situation.value]));
  let followed: string | undefined;
  effect(() => {
    if (asked.value && (view.value !== "find" || asked.value === followed)) return;
    followed = asked.value;
    if (followed) untracked(() => inTurn(follow));
  });
}
