// The game's data as a file: the way from the program to the web site, or to another computer.
import type {JSX} from "preact";
import {useState} from "preact/hooks";
import {ask, faultOf} from "../../core/server";
import {site} from "../../core/site";
import {refresh} from "../../core/state";
import {words} from "../../core/words";
import {DropZone, useDroppedFile} from "../../parts/drop";
import {Notice} from "../../parts/notice";

const t = words("game");

export function GameFile(): JSX.Element {
  const [upload, setUpload] = useState<{pending?: boolean; error?: string}>({});
  const onFile = (file: File): void => {
    setUpload({pending: true});
    ask("import/pack", file).then(
      () => refresh().then(() => setUpload({})),
      (error) => setUpload({error: faultOf(error).text}),
    );
  };
  const isDropping = useDroppedFile(onFile);
  return (
    <section class="card">
      <h2>{t.fromFile}</h2>
      <p class="muted">{site ? t.takesProgram : t.fileHint}</p>
      <DropZone text={t.drop} accept=".pack" {...{isDropping, onFile}} />
      {upload.pending && <Notice kind="note">{t.reading}</Notice>}
      {upload.error && <Notice kind="error">{upload.error}</Notice>}
    </section>
  );
}
