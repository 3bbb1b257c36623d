// The player's savegames: their list, or the one that is open. A file may be dropped on either.
import "./saves.css";
import type {JSX} from "preact";
import {useEffect, useState} from "preact/hooks";
import {change, param} from "../../core/address";
import {ask, faultOf} from "../../core/server";
import {useAnswer} from "../../core/state";
import {words} from "../../core/words";
import {useDroppedFile} from "../../parts/drop";
import {Notice} from "../../parts/notice";
import {SaveListPage} from "./list";
import {OpenSavePage} from "./open";

const t = words("saves");

export function SavesView(): JSX.Element {
  const id = param("savegame");
  const opened = useAnswer("saves/open", id ? {id} : undefined);
  const [upload, setUpload] = useState<{pending?: boolean; error?: string}>({});
  const onFile = (file: File): void => {
    setUpload({pending: true});
    change({savegame: undefined}, "replace");
    ask("saves/upload", file).then(
      (answer) => {
        setUpload({});
        change({savegame: answer.id});
      },
      (error) => setUpload({error: faultOf(error).text}),
    );
  };
  const isDropping = useDroppedFile(onFile);
  useEffect(() => void (id && setUpload({})), [id]);
  // While another save is being read, the answer is still the last one's.
  const [shownId, setShownId] = useState<string>();
  useEffect(() => void (!opened.pending && setShownId(id)), [id, opened.pending]);

  if (id && opened.value && (!opened.pending || shownId === id)) return <OpenSavePage id={id} save={opened.value} />;
  const error = opened.error?.text ?? upload.error;
  return (
    <SaveListPage onFile={onFile} isDropping={isDropping}>
      {(opened.pending || upload.pending) && <Notice kind="note">{t.reading}</Notice>}
      {error && <Notice kind="error">{error}</Notice>}
    </SaveListPage>
  );
}
