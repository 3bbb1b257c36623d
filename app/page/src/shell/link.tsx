// The link to what the page shows, on the web site. The program has one only where its build was told the address.
import type {JSX} from "preact";
import {useRef} from "preact/hooks";
import {link, param, params, view} from "../core/address";
import {site} from "../core/site";
import {start} from "../core/state";
import {words} from "../core/words";
import {Copyable} from "../parts/controls";
import {Dialog} from "../parts/dialog";
import {IconButton} from "../parts/icon";
import {Notice} from "../parts/notice";

const t = words("link");

export function SiteLink(): JSX.Element | null {
  const dialog = useRef<HTMLDialogElement>(null);
  const address = site?.address ?? start().site;
  if (!address) return null;
  const entries = [...params("compare"), param("game")].join();
  const needsFiles = params("list").length > 0 || param("savegame") !== undefined || entries.includes("savegame.");
  return (
    <>
      <IconButton icon="link" label={t.title} onClick={() => dialog.current?.showModal()} />
      <Dialog handle={dialog} title={t.title}>
        <p>{t.hint}</p>
        {needsFiles && <Notice kind="note">{t.lacksFiles}</Notice>}
        <Copyable text={address + link(view.value)} class="command" />
      </Dialog>
    </>
  );
}
