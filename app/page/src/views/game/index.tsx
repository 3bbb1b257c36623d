// The player's own install: read it, see what differs, and use it from then on.
import {signal, useSignal} from "@preact/signals";
import type {Game, Job} from "answers";
import type {JSX} from "preact";
import {useEffect, useState} from "preact/hooks";
import {ask, download, faultOf} from "../../core/server";
import {site} from "../../core/site";
import {looks, refresh, useAnswer} from "../../core/state";
import {attempt} from "../../core/toast";
import {number, words} from "../../core/words";
import {Fold} from "../../parts/controls";
import {Icon} from "../../parts/icon";
import {Notes, Notice} from "../../parts/notice";
import {Progress} from "../../parts/progress";
import {Mods} from "../mods";
import {GameFile} from "./file";
import {LooseTemplate} from "./template";

const t = words("game");

const reading = signal<Job | undefined>(undefined);

async function watch(id: string): Promise<void> {
  do reading.value = await ask("job", {job: id, wait: 400});
  while (reading.value.state === "running");
  await refresh();
}

function DataInUse({game}: {game: Game}): JSX.Element {
  return (
    <section class="card">
      <div class="inline wrap">
        <div class="gap">
          <small class="muted">{t.inUse}</small>
          <h2>{t[game.source]}</h2>
          {game.source !== "builtin" && <p class="muted">{t.counts(number(game.islands), number(game.terrains))}</p>}
        </div>
        {game.source !== "builtin" && (
          <button class="button" onClick={() => attempt(download("anno.pack", "export/pack"))}>
            <Icon name="download" />
            {t.save}
          </button>
        )}
        {game.source !== "builtin" && (
          <button class="button" onClick={() => attempt(ask("game/forget").then(() => refresh()))}>
            {t.forget}
          </button>
        )}
      </div>
      {game.source !== "builtin" && <p class="verdict">{game.verdict}</p>}
      {game.mods && <p>{game.mods}</p>}
      <Notes notes={game.notes} />
      {game.changes.length > 0 && (
        <Fold title={t.differs(number(game.changes.length))} opens={game.changes_seeds}>
          <div class="changes" tabIndex={0}>
            <table class="plain">
              {game.changes.map(({name, text, effect}) => (
                <tr>
                  <td>
                    <b>{name}</b>
                  </td>
                  <td>{text}</td>
                  <td class="muted">{effect}</td>
                </tr>
              ))}
            </table>
          </div>
        </Fold>
      )}
    </section>
  );
}

function Reader({game}: {game: Game}): JSX.Element {
  const [typed, setFolder] = useState<string>();
  const folder = typed ?? (game.folder || (game.installs[0] ?? ""));
  const [refusal, setRefusal] = useState<string>();
  const choice = useSignal(game.choice);
  const job = reading.value;
  const error = refusal ?? job?.error?.text;
  const read = (event: Event): void => {
    event.preventDefault();
    setRefusal(undefined);
    ask("game/extract", {...choice.value, folder})
      .then((started) => watch(started.job))
      .catch((failure) => setRefusal(faultOf(failure).text));
  };
  return (
    <section class="card">
      <h2>{t.folder}</h2>
      <p class="muted">{game.installs.length > 0 ? t.found : t.notFound}</p>
      {game.installs.map((install) => (
        <label class="tick">
          <input type="radio" name="install" checked={install === folder} onChange={() => setFolder(install)} />
          {install}
        </label>
      ))}
      <form id="game" onSubmit={read}>
        <input
          aria-label={t.folder}
          placeholder="C:\Program Files (x86)\Steam\steamapps\common\Anno 1800"
          spellcheck={false}
          value={folder}
          onInput={(event) => setFolder(event.currentTarget.value)}
        />
      </form>
      <Mods folder={folder} choice={choice} />
      {job?.state === "running" ? (
        <Progress job={job} title={t.reading} onStop={() => attempt(ask("job/stop", {job: job.id}))} />
      ) : (
        <div>
          <button class="button primary" form="game">
            <Icon name="folder" />
            {game.source === "extracted" ? t.again : t.read}
          </button>
        </div>
      )}
      {error && <Notice kind="error">{error}</Notice>}
      {job && job.notes.length > 0 && (
        <Fold title={t.warnings(job.notes.length)}>
          <Notes notes={job.notes} />
        </Fold>
      )}
    </section>
  );
}

export function GameView(): JSX.Element {
  const {value: game, error} = useAnswer("game", {}, looks.value);
  useEffect(() => void (game?.job && game.job !== reading.peek()?.id && attempt(watch(game.job))), [game?.job]);
  return (
    <main class="page">
      <h1>{t.title}</h1>
      <p class="muted">{site ? t.siteLead : t.lead}</p>
      {error && <Notice kind="error">{error.text}</Notice>}
      {game && <DataInUse game={game} />}
      {game && !site && <Reader game={game} />}
      {game && <GameFile />}
      <LooseTemplate />
    </main>
  );
}
