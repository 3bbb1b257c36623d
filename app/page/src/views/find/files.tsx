// Exports, imports, and the command that does the same as the page.
import type {JSX} from "preact";
import {useRef, useState} from "preact/hooks";
import {change} from "../../core/address";
import {ask, chosenFile, download, faultOf} from "../../core/server";
import {attempt, toast} from "../../core/toast";

import {words} from "../../core/words";
import {Copyable, Menu} from "../../parts/controls";
import {Dialog} from "../../parts/dialog";
import {Icon, type IconName} from "../../parts/icon";
import {Notice} from "../../parts/notice";
import {changeQuery, replacing, value} from "../../query/query";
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

async function openQuery(file: File): Promise<void> {
  const {fields, note} = await ask("import/query", file);
  change(replacing(fields));
  if (note) toast.value = {text: note};
}

async function openList(file: File): Promise<void> {
  changeQuery(await ask("import/list", file));
}

function PastedList({onDone}: {onDone: () => void}): JSX.Element {
  const [text, setText] = useState("");
  const [refusal, setRefusal] = useState<string>();
  const use = (): void => {
    setRefusal(undefined);
    openList(new File([text], t.pasted)).then(onDone, (error) => setRefusal(faultOf(error).text));
  };
  return (
    <>
      <textarea rows={10} aria-label={t.pasted} value={text} onInput={(event) => setText(event.currentTarget.value)} />
      {refusal && <Notice kind="error">{refusal}</Notice>}
      <button class="button primary" onClick={use}>
        {t.useList}
      </button>
    </>
  );
}

export function FilesMenu(): JSX.Element {
  const [showing, pasting] = [useRef<HTMLDialogElement>(null), useRef<HTMLDialogElement>(null)];
  const job = search.job.value;
  const command = search.check.value?.command;
  const hasNoRows = !job?.findings?.rows.length || job.state === "running";
  const saveResults = (name: string, call: "export/csv" | "export/report") => () =>
    attempt(download(name, call, {job: job?.id}));
  // A query file and the command name the list by its file, which goes with them.
  const list = value("list") && `${value("list")}.txt`;
  const saveList = async (): Promise<void> => void (list && (await download(list, "export/list", request())));
  const saveQuery = (): void => attempt(download("query.ini", "export/query", request()).then(saveList));
  return (
    <>
      <Menu icon="download" label={t.files}>
        <Item icon="download" label={t.csv} disabled={hasNoRows} onClick={saveResults("seeds.csv", "export/csv")} />
        <Item
          icon="download"
          label={t.report}
          disabled={hasNoRows}
          onClick={saveResults("report.html", "export/report")}
        />
        <Item icon="download" label={list ? t.queryAndList : t.query} disabled={!command} onClick={saveQuery} />
        <hr />
        <Item icon="upload" label={t.openQuery} onClick={() => attempt(chosenFile().then(openQuery))} />
        <Item icon="upload" label={t.openList} onClick={() => attempt(chosenFile().then(openList))} />
        <Item icon="copy" label={t.pasteList} onClick={() => pasting.current?.showModal()} />
        <hr />
        <Item icon="terminal" label={t.command} disabled={!command} onClick={() => showing.current?.showModal()} />
      </Menu>
      <Dialog handle={showing} title={t.same}>
        <Copyable text={command ?? ""} class="command" />
        {list && (
          <button class="link" onClick={() => attempt(saveList())}>
            {t.saveList(list)}
          </button>
        )}
      </Dialog>
      <Dialog handle={pasting} title={t.pasteTitle}>
        <PastedList onDone={() => pasting.current?.close()} />
      </Dialog>
    </>
  );
}
