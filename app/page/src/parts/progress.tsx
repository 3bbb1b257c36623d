import type {Job} from "answers";
import type {JSX} from "preact";
import {percent, words} from "../core/words";
import {Icon} from "./icon";

const t = words("progress");

function clock(seconds: number): string {
  const whole = Math.ceil(seconds);
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}

export function Progress({job, title, onStop}: {job: Job; title: string; onStop: () => void}): JSX.Element {
  const share = job.total > 0 ? job.done / job.total : 0;
  const facts = [percent(100 * share), job.seconds_left !== undefined && t.left(clock(job.seconds_left)), job.device];
  return (
    <div class="progress">
      <div>
        <b>{title}</b>
        <p class="muted">{facts.filter(Boolean).join(" · ")}</p>
      </div>
      <button class="button" onClick={onStop}>
        <Icon name="stop" />
        {t.stop}
      </button>
      <progress value={share} aria-label={title} />
    </div>
  );
}
