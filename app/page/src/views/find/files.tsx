// Exports, imports, and the command that does the same as the page.
import type {JSX} from "preact";
import {useRef} from "preact/hooks";
import {change} from "../../core/address";
import {ask, download} from "../../core/server";
import {attempt, toast} from "../../core/toast";
import type {Fields} from "../../core/types";
import {common, words} from "../../core/words";
import {Copyable, Menu} from "../../parts/controls";
import {Icon, IconButton, type IconName} from "../../parts/icon";
import {changeQuery, replacing} from "../../query/query";
import {request, search} from "../../query/search";

const t = words("files");

function Item(props: {icon: IconName; label: string; onClick: () => void; disabled?: boolean}): JSX.Element {
  return (
    <button onClick={props.onClick} disabled={props.disabled}>
      <Icon name={props.icon} />
      {props.label}
    </button>
  );
}

function chooseFile(onFile: (file: File) => Promise<void>): void {
  const input = Object.assign(document.createElement("input"), {type: "file"});
  input.onchange = () => input.files?.[0] && attempt(onFile(input.files[0]));
  input.click();
}

function upload<Answer>(kind: string, file: File): Promise<Answer> {
  return ask<Answer>("POST", `/api/import/${kind}?name=${encodeURIComponent(file.name)}`, file);
}

async function openQuery(file: File): Promise<void> {
  const {fields, note} = await upload<{fields: Fields; note?: string}>("query", file);
  change(replacing(fields));
  toast.value = note;
}

async function openList(file: File): Promise<void> {
  changeQuery(await upload<Fields>("seeds", file));
}

export function FilesMenu(): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const job = search.job.value;
  const command = search.check.value?.command;
  const hasNoRows = !job?.findings?.rows.length || job.state === "running";
  const save = (name: string, kind: string) => () =>
    attempt(download(name, `/api/export/${kind}?job=${job?.id ?? ""}`, request()));
  return (
    <>
      <Menu icon="download" label={t.files}>
        <Item icon="download" label={t.csv} disabled={hasNoRows} onClick={save("seeds.csv", "csv")} />
        <Item icon="download" label={t.report} disabled={hasNoRows} onClick={save("report.html", "report")} />
        <Item icon="download" label={t.query} disabled={!command} onClick={save("query.ini", "query")} />
        <hr />
        <Item icon="upload" label={t.openQuery} onClick={() => chooseFile(openQuery)} />
        <Item icon="upload" label={t.openList} onClick={() => chooseFile(openList)} />
        <hr />
        <Item icon="terminal" label={t.command} disabled={!command} onClick={() => dialog.current?.showModal()} />
      </Menu>
      <dialog ref={dialog} aria-label={t.same}>
        <div class="stack">
          <div class="inline">
            <h2>{t.same}</h2>
            <IconButton icon="close" label={common.close} onClick={() => dialog.current?.close()} />
          </div>
          <Copyable text={command ?? ""} class="command" />
        </div>
      </dialog>
    </>
  );
}
